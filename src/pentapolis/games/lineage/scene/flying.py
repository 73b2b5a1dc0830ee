"""The decisions of a drone: where it flies, and what it takes."""

from functools import lru_cache

from markupsafe import Markup

from pentapolis.drawing.svg import define, group, join, line, use
from pentapolis.drawing.theme import GOLD
from pentapolis.games.lineage.board import CELL_NAMES, block_of, distance, within
from pentapolis.games.lineage.position import Land
from pentapolis.games.lineage.rules import drones, expansions, routine, time_travel
from pentapolis.games.lineage.scene import designs, pieces
from pentapolis.games.lineage.scene.layout import centre
from pentapolis.games.lineage.scene.offers import FLIGHTS, block, offer_kind, trail
from pentapolis.games.lineage.scene.viewing import At, rival, stack_keys
from pentapolis.games.lineage.setup import LOOT, Setup
from pentapolis.games.lineage.words import say
from pentapolis.kit import cells, piles
from pentapolis.kit.cells import Cells
from pentapolis.kit.scenes import sentences


def attack_odds(setup: Setup, bonus: int = 0) -> str:
    """The results of an attack roll, in a sentence."""
    steal, raze = max(1, setup.steal_roll - bonus), max(1, setup.raze_roll - bonus)
    most, steal_to = setup.attack_die, min(raze - 1, setup.attack_die)
    steals, razes = steal_to + 1 - steal, max(0, most + 1 - raze)
    return say(
        "odds", steal=steal, steal_to=steal_to, steals=steals, raze=raze, most=most, razes=razes
    )


def _attack(at: At, action: int, cell: int) -> tuple[str, str]:
    """Its label and its odds, with all that the designs would add to the roll."""
    land, setup = at.position, at.position.setup
    after = at.after(action) if setup.designs else land
    bonus, loot = after.attack_bonus, after.boost(land.turn, LOOT)
    steal = max(1, setup.steal_roll - bonus)
    hits = max(0, int(setup.attack_die) + 1 - int(steal))
    label = say("attack", percent=round(100 * hits / int(setup.attack_die)))
    if not hits or not after.stacks[cell]:
        return label, ""
    if loot:
        boosts = ", ".join(designs.boosts(after, land.turn))
        return label, f"{attack_odds(setup, bonus)} ({boosts})"
    if after.height(cell) == 1:
        return label, say("odds-last", steal=steal)
    return label, attack_odds(setup, bonus)


def add_flights(at: At) -> None:
    _add_shortcuts(at)
    targets = drones.exposed(at.position.theirs)
    for action, cell, _ in at.legal_for(at.position.verbs.fly):
        _add_flight(at, action, cell, targets)
    _explain_refusals(at)


def overlay(land: Land) -> Markup:
    """The drone that previews show, and a sight on each expansion that it can attack."""
    targets = cells.members(cells.both(drones.destinations(land), drones.exposed(land.theirs)))
    sights = (group(pieces.sight(), at=centre(cell), pointer_events="none") for cell in targets)
    return join(define("lineage-flier", pieces.drone(land.turn)), sights)


def _add_shortcuts(at: At) -> None:
    """The routine flight, for all the drones or for this one. Guarding is left to the player."""
    land, action = at.position, routine.step(at.position)
    here, cell = land.flying_from(), land.verbs.targets[action]
    ghost = "" if cell == here else trail([here, cell], [cell])
    if cells.has(land.theirs.city, cell):
        at.offer(action, say("land"), ghost=ghost, run=FLIGHTS)
        return
    label = say("fly-the-rest", flown=land.drone, left=len(land.mine.drones) - land.drone)
    at.offer(action, label, ghost=ghost, **_as_a_run(land))
    if cells.has(drones.exposed(land.theirs), cell):
        message = "attack-again" if cell == here else "attack-at"
    else:
        message = "stay" if cell == here else "fly-to"
    at.offer(action, say(message, place=CELL_NAMES[cell]))


def _as_a_run(land: Land) -> dict[str, str]:
    """A run surely ends the turn only if no trip in time can follow."""
    return {"run": FLIGHTS, "ends": "" if time_travel.trips_left(land, land.mine) else "turn"}


@lru_cache(maxsize=4096)
def _ghost(start: int, cell: int) -> Markup:
    way = line(centre(start), centre(cell), stroke=GOLD, stroke_width=4)
    return join(way, use("lineage-flier", *centre(cell)))


def _add_flight(at: At, action: int, cell: int, targets: Cells) -> None:
    land, theirs = at.position, at.position.theirs
    here, guarded = land.flying_from(), cells.both(block_of(cell), land.mine.expansions)
    label, badge, hanging = say("stay" if cell == here else "fly"), "", cells.nowhere()
    preview = say("fly.guards", count=cells.size(guarded)) if cells.some(guarded) else ""
    if cells.has(theirs.city, cell):
        label, badge, preview = say("land"), say("land.badge"), say("land.preview")
    elif cells.has(targets, cell):
        hanging = expansions.hanging_on(theirs, cell)
        label, odds = _attack(at, action, cell)
        preview = sentences(
            odds,
            cells.some(hanging) and say("brings-down", count=cells.size(hanging)),
            preview,
        )
    elif cells.has(theirs.expansions, cell):
        preview = sentences(say("fly.guarded"), preview)
    at.offer(
        action,
        label,
        CELL_NAMES[cell],
        preview=preview if preview or cells.has(targets, cell) else say("fly.idle"),
        ghost=_ghost(here, cell),
        marks=stack_keys(guarded),
        harms=stack_keys(hanging),
        badge=badge,
    )


def _explain_refusals(at: At) -> None:
    land, theirs = at.position, at.position.theirs
    here = land.flying_from()
    reach = within(here, land.allowance)
    if standing := cells.size(theirs.expansions):
        block(at, theirs.city, say("no-landing", rival=rival(at), count=standing))
    for cell in cells.members(cells.without(cells.either(theirs.expansions, theirs.city), reach)):
        reason = say("no-range", cells=distance(here, cell), range=land.allowance)
        at.block(CELL_NAMES[cell], reason=reason)
    block(at, cells.both(reach, theirs.drone_cells()), say("no-drone", rival=rival(at)))
    block(at, cells.without(reach, drones.destinations(land)), say("no-guarding"))


def add_loot(at: At) -> None:
    land, plain = at.position, routine.step(at.position)
    label = say("take", card=land.setup.names[land.verbs.targets[plain]])
    if land.drone + 1 < len(land.mine.drones):
        at.offer(plain, label)
        at.offer(plain, say("take.then-fly"), **_as_a_run(land))
    else:
        at.offer(plain, label, run=FLIGHTS)
    for action, kind, _ in at.legal_for(land.verbs.take):
        held = say("take.held", tokens=piles.count(land.mine.stockpile, kind))
        offer_kind(at, action, f"take-{kind}", say("take", card=land.setup.names[kind]), held)
