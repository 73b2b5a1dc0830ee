"""Who is ahead. The game is a race: each side's drones against the other's inner ring."""

from math import sqrt

from mypy_extensions import i64

from pentapolis.games.lineage import phases
from pentapolis.games.lineage.advisor.guards import one_covers, open_ring, two_cover
from pentapolis.games.lineage.advisor.weights import Weights
from pentapolis.games.lineage.board import linked
from pentapolis.games.lineage.position import Family, Land
from pentapolis.games.lineage.rules.drones import exposed
from pentapolis.games.lineage.rules.expansions import builds_to_next_drone, unbuilt_ground
from pentapolis.kit import cells, piles
from pentapolis.kit.cells import Cells
from pentapolis.kit.sets import NONE


def lead(land: Land, weights: Weights) -> float:
    """The log odds that the player whose turn it is will win."""
    mine, theirs = land.mine, land.theirs
    if mine.village == NONE or theirs.village == NONE:
        return 0.0
    i_last = _turns_to_make(land, weights, theirs, mine, _endurance(land, weights, mine, theirs))
    they_last = _turns_to_make(land, weights, mine, theirs, _endurance(land, weights, theirs, mine))
    margin = i_last - they_last
    if land.age == phases.FUTURE:
        margin += _initiative(land, weights)
    if land.setup.designs:
        margin += _designs(land, weights, land.turn) - _designs(land, weights, 1 - land.turn)
    return weights.lead * margin / sqrt(i_last + they_last)


def claim(area: Cells, rival: Family) -> float:
    """How many of these cells a player can expect, if the rival gets half of those it shares."""
    return float(cells.size(area)) - 0.5 * float(cells.size(cells.both(area, rival.ground)))


def _initiative(land: Land, weights: Weights) -> float:
    """In turns: the attacks that come next, for the player or, once all have flown, the rival."""
    mine, theirs = land.mine, land.theirs
    to_fly = 1.0 if land.phase < phases.ROLLING_TO_FLY else 0.0
    is_open = cells.meet(exposed(mine), mine.inner_ring)
    if land.drone != NONE:
        to_fly = 1.0 - float(land.drone) / float(len(mine.drones))
        is_open = cells.some(open_ring(land))
    turns = weights.tempo * (2.0 * to_fly - 1.0)
    if _is_shielded(theirs, cells.meet(exposed(theirs), theirs.inner_ring)):
        turns -= weights.shielded * to_fly
    if to_fly < 1.0 and _is_shielded(mine, is_open):
        turns += weights.shielded
    return turns


def _designs(land: Land, weights: Weights, seat: i64) -> float:
    worths = [weights.designs[land.designs[piece]] for piece in land.special_pieces(seat)]
    return weights.design_turns * sum(worths, 0.0)


def _is_shielded(family: Family, is_open: bool) -> bool:
    return not is_open and cells.some(family.expansions)


def _endurance(land: Land, weights: Weights, family: Family, rival: Family) -> float:
    """The attacks that it will take to clear the inner ring for good."""
    ring = family.inner_ring
    unbuilt = claim(cells.both(ring, unbuilt_ground(land, family)), rival)
    attacks = weights.last_stand + unbuilt * weights.attacks_to_ruin[land.setup.expansion_tokens]
    standing = cells.both(ring, family.expansions)
    drones = _drones(land, family)
    if cells.some(standing) and drones > 0:
        if one_covers(standing):
            attacks += weights.one_guard_covers
        elif drones > 1 and two_cover(standing):
            attacks += weights.two_guards_cover
    while cells.some(standing):
        attacks += weights.attacks_to_ruin[land.height(cells.first(standing))]
        standing = cells.rest(standing)
    return attacks


def _turns_to_make(
    land: Land, weights: Weights, family: Family, rival: Family, attacks: float
) -> float:
    """How long a family needs for these attacks. Each drone to come helps from when it is due."""
    setup = land.setup
    unbuilt = unbuilt_ground(land, family)
    room = cells.both(unbuilt, linked(family.city, cells.either(unbuilt, family.expansions)))
    most_builds = cells.size(room)
    shared = cells.size(cells.both(room, rival.ground))
    tokens = _tokens(land, family)
    drones = weights.spare_drone + float(_drones(land, family))
    builds = builds_to_next_drone(land, family)
    while builds <= most_builds:
        lacking = max(0.0, float(builds * setup.expansion_tokens) - tokens)
        due = float(builds) * weights.turns_a_build + lacking * weights.turns_a_token
        if due * drones >= attacks:
            break
        likelihood = min(1.0, float(most_builds - builds + 1) / float(shared + 1))
        attacks += likelihood * due
        drones += likelihood
        builds += setup.expansions_per_drone
    return attacks / drones


def _drones(land: Land, family: Family) -> i64:
    """Counted from the builds, so that one that awaits its launch is not missed."""
    return family.built // land.setup.expansions_per_drone


def _tokens(land: Land, family: Family) -> float:
    """What the family has to build with, or can expect when the Future begins."""
    setup = land.setup
    if land.age == phases.FUTURE:
        return float(
            piles.total(family.stockpile) + cells.size(family.time_stacks) * setup.time_stack_tokens
        )
    to_collect = 0.5 * float(cells.size(land.tokens))
    return (float(piles.total(family.haul)) + to_collect) * float(setup.multiplier)
