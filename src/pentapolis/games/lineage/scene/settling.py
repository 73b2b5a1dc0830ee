"""The decisions of the Past and the Present: the village, the start and each walk."""

from pentapolis.drawing.pieces import pawn
from pentapolis.drawing.svg import group, join
from pentapolis.games.lineage import phases
from pentapolis.games.lineage.board import CELL_NAMES, SQUARE_NAMES, one_step
from pentapolis.games.lineage.position import Land
from pentapolis.games.lineage.rules import past, present
from pentapolis.games.lineage.scene.board import ground_tint
from pentapolis.games.lineage.scene.homes import home
from pentapolis.games.lineage.scene.layout import centre, square_centre
from pentapolis.games.lineage.scene.offers import block, by_routine, trail
from pentapolis.games.lineage.scene.viewing import At, rival
from pentapolis.games.lineage.words import say
from pentapolis.kit import cells, piles
from pentapolis.kit.scenes import sentences
from pentapolis.kit.sets import NONE

_MOST_BADGES = 12


def add_villages(at: At) -> None:
    land = at.position
    for action, square, _ in at.legal_for(land.verbs.settle):
        after = land.copy()
        after.found_village(land.turn, square)
        ground, resources = after.mine.ground, past.resources_beside(land, square)
        preview = say(
            "settle.preview",
            cells=cells.size(ground),
            shared=cells.size(cells.both(ground, land.theirs.ground)),
            resources=resources,
            inland=land.setup.rules > 1 or past.is_inland(square),
        )
        village = group(home(phases.PAST, land.turn), at=square_centre(square))
        key, ghost = SQUARE_NAMES[square], join(ground_tint(land.turn, ground, 0.4), village)
        badge = resources if land.setup.rules > 1 else cells.size(ground)
        at.offer(action, say("settle"), key, preview=preview, ghost=ghost, badge=str(badge))
    for square, key in enumerate(SQUARE_NAMES):
        if past.is_vacant(land, square):
            reason = "no-crowding" if past.may_hold_village(land, square) else "no-resource-near"
            if past.is_beside_rival(land, square):
                reason = "no-village-near"
            at.block(key, reason=say(reason, rival=rival(at)))


def add_starts(at: At) -> None:
    for action, cell, _ in at.legal_for(at.position.verbs.start):
        at.offer(action, say("start"), CELL_NAMES[cell])


def add_walks(at: At) -> None:
    land, theirs = at.position, at.position.theirs
    _add_route(at)
    warning = say("stop-walking.warning", moves=land.allowance) if at.moves else ""
    at.offer(land.verbs.stop_walking.action, say("stop-walking"), gives_up=True, warning=warning)
    tokens = cells.members(cells.both(land.tokens, present.in_reach(land)))
    nearest = sorted(tokens, key=lambda cell: present.steps_to(land, cell))[:_MOST_BADGES]
    for action, cell, _ in at.legal_for(land.verbs.walk):
        _add_walk(at, action, cell, cell in nearest)
    block(at, theirs.settlement, say("no-settlement", rival=rival(at)))
    block(at, cells.only(theirs.walker), say("no-walker", rival=rival(at)))
    for cell in cells.members(cells.without(land.tokens, present.in_reach(land))):
        steps = present.steps_to(land, cell)
        message = "no-way" if steps == NONE else "no-moves"
        reason = say(message, rival=rival(at), steps=steps, moves=land.allowance)
        at.block(CELL_NAMES[cell], reason=reason)


def _add_route(at: At) -> None:
    land, verbs = at.position, at.position.verbs
    actions, after = by_routine(land, phases.WALKING)
    stops = [verbs.targets[action] for action in actions if verbs.walk.covers(action)]
    if not stops:
        return
    gained = piles.total(after.families[land.turn].haul - land.mine.haul)
    message = "collect" if gained else "extract-at" if cells.has(land.tokens, stops[-1]) else "walk"
    way = [land.mine.walker]
    for stop in stops:
        way += _way(land, way[-1], stop)[1:]
    label = say(message, tokens=gained, place=CELL_NAMES[stops[-1]])
    at.offer(actions, label, ghost=trail(way, stops))


def _way(land: Land, start: int, goal: int) -> list[int]:
    """A shortest way between two cells that have one."""
    rings = [cells.only(goal)]
    while not cells.has(rings[-1], start):
        rings.append(cells.without(one_step(rings[-1]), present.obstacles(land)))
    way = [start]
    for ring in reversed(rings[:-1]):
        way.append(cells.first(cells.both(one_step(cells.only(way[-1])), ring)))
    return way


def _add_walk(at: At, action: int, cell: int, is_badged: bool) -> None:
    land, after, key = at.position, at.after(action), CELL_NAMES[cell]
    way = _way(land, land.mine.walker, cell)
    steps, work = len(way) - 1, 0
    label, cost = say("walk", place=key), say("walk.cost", steps=steps)
    if cells.has(land.tokens, cell):
        work = present.extraction(land, cell)
        label = say("extract", card=land.setup.names[land.kind_at(cell)])
        cost = say("extract.cost", steps=steps, moves=work)
    family = after.families[land.turn]
    gained = land.setup.by_name(family.haul - land.mine.haul)
    preview = sentences(
        cost,
        family.owed > 0 and say("walk.owed", moves=family.owed),
        after.phase == phases.WALKING and say("walk.left", moves=after.allowance),
        after.age == phases.FUTURE and say("walk.last"),
    )
    at.offer(
        action,
        label,
        key,
        preview=preview,
        ghost=join(trail(way, []), pawn(land.turn, *centre(cell), 50)),
        gains=(say("pile", pile=gained),) if gained else (),
        badge=(f"{steps}+{work}" if work else str(steps)) if is_badged else "",
    )
