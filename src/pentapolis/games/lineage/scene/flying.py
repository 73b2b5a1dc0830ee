"""The decisions of a drone: where it flies, and what it takes."""

from functools import lru_cache

from markupsafe import Markup

from pentapolis.drawing.pieces import pill
from pentapolis.drawing.svg import define, group, join, line, use
from pentapolis.drawing.theme import GOLD
from pentapolis.games.lineage.board import CELL_NAMES, block_of, distance, within
from pentapolis.games.lineage.position import Land
from pentapolis.games.lineage.rules import drones, expansions, routine
from pentapolis.games.lineage.scene import pieces
from pentapolis.games.lineage.scene.layout import centre
from pentapolis.games.lineage.scene.offers import block, offer_kind, trail
from pentapolis.games.lineage.scene.viewing import At, rival, stack_keys
from pentapolis.games.lineage.setup import Setup
from pentapolis.games.lineage.words import say
from pentapolis.kit import cells, piles
from pentapolis.kit.cells import Cells
from pentapolis.kit.scenes import sentences


def attack_odds(setup: Setup) -> str:
    """The results of an attack roll, in a sentence."""
    steal, raze, most = setup.steal_roll, setup.raze_roll, setup.attack_die
    steal_to = min(raze - 1, most)
    steals, razes = steal_to + 1 - steal, max(0, most + 1 - raze)
    return say(
        "odds", steal=steal, steal_to=steal_to, steals=steals, raze=raze, most=most, razes=razes
    )


def _chance_to_hit(setup: Setup) -> int:
    return round(100 * int(setup.attack_die - setup.steal_roll + 1) / int(setup.attack_die))


def add_flights(at: At) -> None:
    _add_shortcuts(at)
    targets = drones.exposed(at.position.theirs)
    for action, cell, _ in at.legal_for(at.position.verbs.fly):
        _add_flight(at, action, cell, targets)
    _explain_refusals(at)


def overlay(land: Land) -> Markup:
    """The drone that previews show, and the odds on each expansion that it can attack."""
    odds = say("percent", percent=_chance_to_hit(land.setup))
    targets = cells.members(cells.both(drones.destinations(land), drones.exposed(land.theirs)))
    flier = define("lineage-flier", pieces.drone(land.turn))
    return join(flier, (_odds_tag(cell, odds) for cell in targets))


def _add_shortcuts(at: At) -> None:
    """The routine flight, and staying put. Guarding is left to the player."""
    land, fly = at.position, at.position.verbs.fly
    here, plain = land.flying_from(), land.verbs.targets[routine.step(land)]
    for cell in dict.fromkeys((plain, here)):
        if cells.has(land.theirs.home, cell):
            message = "land"
        elif cells.has(drones.exposed(land.theirs), cell):
            message = "attack-again" if cell == here else "attack-at"
        else:
            message = "stay" if cell == here else "fly-to"
        if fly.on(cell) in at.legal:
            ghost = "" if cell == here else trail([here, cell], [cell])
            at.offer(fly.on(cell), say(message, place=CELL_NAMES[cell]), ghost=ghost)


@lru_cache(maxsize=4096)
def _ghost(start: int, cell: int) -> Markup:
    way = line(centre(start), centre(cell), stroke=GOLD, stroke_width=4)
    return join(way, use("lineage-flier", *centre(cell)))


@lru_cache(maxsize=1024)
def _odds_tag(cell: int, odds: str) -> Markup:
    """In a corner, since a move's badge would hide how tall the stack is."""
    x, y = centre(cell)
    return group(pill(x + 8, y + 18, odds, 13), pointer_events="none")


def _add_flight(at: At, action: int, cell: int, targets: Cells) -> None:
    land, setup, theirs = at.position, at.position.setup, at.position.theirs
    here, marked = land.flying_from(), cells.both(block_of(cell), land.mine.expansions)
    label, badge = say("stay" if cell == here else "fly"), ""
    preview = say("fly.guards", count=cells.size(marked)) if cells.some(marked) else ""
    if cells.has(theirs.home, cell):
        label, badge, preview = say("land"), say("land.badge"), say("land.preview")
    elif cells.has(targets, cell):
        hanging = expansions.hanging_on(theirs, cell)
        label, marked = say("attack", percent=_chance_to_hit(setup)), cells.either(marked, hanging)
        preview = sentences(
            attack_odds(setup)
            if land.height(cell) > 1
            else say("odds-last", steal=setup.steal_roll),
            cells.some(hanging) and say("brings-down", count=cells.size(hanging)),
            preview,
        )
    elif cells.has(theirs.expansions, cell):
        preview = sentences(say("fly.guarded"), preview)
    at.offer(
        action,
        label,
        CELL_NAMES[cell],
        preview=preview or say("fly.idle"),
        ghost=_ghost(here, cell),
        marks=stack_keys(marked),
        badge=badge,
    )


def _explain_refusals(at: At) -> None:
    land, theirs = at.position, at.position.theirs
    here = land.flying_from()
    reach = within(here, land.allowance)
    if standing := cells.size(theirs.expansions):
        block(at, theirs.home, say("no-landing", rival=rival(at), count=standing))
    for cell in cells.members(cells.without(cells.either(theirs.expansions, theirs.home), reach)):
        reason = say("no-range", cells=distance(here, cell), range=land.allowance)
        at.block(CELL_NAMES[cell], reason=reason)
    block(at, cells.both(reach, theirs.drone_cells()), say("no-drone", rival=rival(at)))
    block(at, cells.without(reach, drones.destinations(land)), say("no-guarding"))


def add_loot(at: At) -> None:
    land = at.position
    labels = {}
    for action, kind, _ in at.legal_for(land.verbs.take):
        labels[action] = say("take", card=land.setup.names[kind])
        held = say("take.held", tokens=piles.count(land.mine.stockpile, kind))
        offer_kind(at, action, f"take-{kind}", labels[action], held)
    for action in list(dict.fromkeys((routine.step(land), *at.legal)))[:2]:
        at.offer(action, labels[action])
