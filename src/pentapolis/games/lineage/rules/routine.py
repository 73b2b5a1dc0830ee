"""A plain way to take each repetitive step, by rules of thumb that have no weights.

The table's shortcuts are these, so tuning a bot never moves a button. Playouts borrow some.
"""

from math import sqrt
from typing import Final

from mypy_extensions import i64

from pentapolis.games.lineage import phases
from pentapolis.games.lineage.board import distance, one_step
from pentapolis.games.lineage.position import Land
from pentapolis.games.lineage.rules import drones, expansions, present, time_travel
from pentapolis.kit import cells, piles
from pentapolis.kit.cells import Cells
from pentapolis.kit.sets import NONE

_SAFE_RING: Final = 4


def step(land: Land) -> i64:
    """The action for a seat that walks, builds, flies, takes a token or places a time stack."""
    phase, verbs = land.phase, land.verbs
    if phase == phases.WALKING:
        return walk(land)
    if phase == phases.BUILDING:
        return verbs.build.on(_site(land))
    if phase == phases.STACKING:
        return stack(land)
    if phase == phases.LAUNCHING:
        return verbs.launch.on(_nearest(land.mine.city, land.theirs.city))
    if phase == phases.FLYING:
        return verbs.fly.on(flight(land, drones.destinations(land)))
    return _loot(land) if phase == phases.STEALING else time_stack(land)


def _prefer(options: Cells, liked: Cells) -> Cells:
    return cells.both(options, liked) if cells.meet(options, liked) else options


def _avoid(options: Cells, disliked: Cells) -> Cells:
    return _prefer(options, cells.without(options, disliked))


def _nearest(options: Cells, goals: Cells) -> i64:
    while not cells.meet(goals, options):
        goals = one_step(goals)
    return cells.first(cells.both(goals, options))


# Walking


def walk(land: Land) -> i64:
    """To the cheapest token in reach, or else towards the nearest."""
    reach = present.in_reach(land)
    if cells.meet(reach, land.tokens):
        return land.verbs.walk.on(cheapest(land, land.mine.walker, cells.both(reach, land.tokens)))
    cell = heading_for(land, reach, cells.without(land.tokens, present.obstacles(land)))
    return land.verbs.stop_walking.action if cell == NONE else land.verbs.walk.on(cell)


def cheapest(land: Land, start: i64, tokens: Cells) -> i64:
    """The token that takes the fewest moves to reach and extract, if nothing is in the way."""
    best: i64 = NONE
    least: i64 = 0
    while cells.some(tokens):
        token, tokens = cells.first(tokens), cells.rest(tokens)
        cost = distance(start, token) + present.extraction(land, token)
        if best == NONE or cost < least:
            best, least = token, cost
    return best


def heading_for(land: Land, reach: Cells, goals: Cells) -> i64:
    """The cell in reach that is nearest to a goal, or NONE if there is no way to one."""
    barred = present.obstacles(land)
    while not cells.meet(goals, reach):
        wider = cells.without(one_step(goals), barred)
        if cells.within(wider, goals):
            return NONE
        goals = wider
    return cells.first(cells.both(goals, reach))


# Building


def ring_is_thin(land: Land) -> bool:
    """So few expansions stand beside the city that one turn's raids might clear them all."""
    return cells.size(cells.both(land.mine.inner_ring, land.mine.expansions)) < _SAFE_RING


def _contested(land: Land, options: Cells) -> Cells:
    return _prefer(_prefer(options, land.theirs.inner_ring), land.theirs.ground)


def _site(land: Land) -> i64:
    """Ground that the rival wants too comes first. A safe inner ring is kept for later."""
    options, ring = _contested(land, expansions.sites(land)), land.mine.inner_ring
    options = _prefer(options, ring) if ring_is_thin(land) else _avoid(options, ring)
    near = land.theirs.city
    while cells.some(cells.without(options, one_step(near))):
        near = one_step(near)
    return cells.first(_avoid(options, near))


def stack(land: Land) -> i64:
    """The one that leaves the stockpile most even, and a design only for want of a plain one."""
    legal = land.legal()
    best, most = legal.at(0), 0.0
    for index in range(legal.count):
        evenness = evenness_after(land, legal.at(index))
        if evenness > most and land.verbs.stack.covers(legal.at(index)):
            best, most = legal.at(index), evenness
    return best


def evenness_after(land: Land, stacking: i64) -> float:
    left = land.mine.stockpile - expansions.price_of(land, stacking)
    evenness = 0.0
    for kind in range(land.setup.kinds):
        evenness += sqrt(float(piles.count(left, kind)))
    return evenness


def time_stack(land: Land) -> i64:
    """Of the first kind that will do, and if it can be, where the rival then cannot build."""
    legal = land.legal()
    kind = land.verbs.targets[legal.at(i64(legal.at(0) == land.verbs.end_turn.action))]
    cell = cells.first(_contested(land, time_travel.time_stack_sites(land)))
    return land.verbs.time_stack.on(kind) + cell


# Flying


def flight(land: Land, ends: Cells) -> i64:
    """The cell that wins, or else raids the inner ring, or else raids, or else closes in."""
    theirs, posts = land.theirs, drones.guard_posts(land.mine)
    if cells.meet(ends, theirs.city):
        return cells.first(cells.both(ends, theirs.city))
    targets = _prefer(cells.both(ends, drones.exposed(theirs)), theirs.inner_ring)
    if not cells.some(targets):
        return _nearest(_avoid(ends, posts), theirs.city)
    if not cells.meet(drones.flown(land), posts):  # a first guard would force a recharge
        targets = _avoid(targets, posts)
    return expansions.lowest(land, targets)


def _loot(land: Land) -> i64:
    """The kind that the player has least of."""
    legal, kinds, stockpile = land.legal(), land.verbs.targets, land.mine.stockpile
    best = legal.at(0)
    for index in range(legal.count):
        if piles.count(stockpile, kinds[legal.at(index)]) < piles.count(stockpile, kinds[best]):
            best = legal.at(index)
    return best
