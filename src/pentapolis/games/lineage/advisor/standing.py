"""Who is ahead. The game is a race: each side's drones against the other's inner ring."""

from math import sqrt

from mypy_extensions import i64

from pentapolis.games.lineage.advisor.guards import one_covers, open_ring, two_cover
from pentapolis.games.lineage.advisor.judgement import Judgement, inner_ring
from pentapolis.games.lineage.rules.board import (
    NONE,
    Cells,
    both,
    but_first,
    either,
    first,
    is_empty,
    linked,
    overlap,
    size,
)
from pentapolis.games.lineage.rules.drones import exposed
from pentapolis.games.lineage.rules.expansions import unbuilt_ground
from pentapolis.games.lineage.rules.family import Family
from pentapolis.games.lineage.rules.piles import height
from pentapolis.games.lineage.rules.state import LineageState
from pentapolis.games.lineage.rules.steps import FUTURE, ROLLING_TO_FLY, age_of


def lead(state: LineageState, judge: Judgement) -> float:
    """The log odds that the player whose turn it is will win."""
    mine, theirs = state.mine, state.theirs
    if mine.village == NONE or theirs.village == NONE:
        return 0.0
    i_last = _turns_to_make(state, judge, theirs, mine, _endurance(state, judge, mine, theirs))
    they_last = _turns_to_make(state, judge, mine, theirs, _endurance(state, judge, theirs, mine))
    margin = i_last - they_last
    if age_of(state.step) == FUTURE:
        margin += _initiative(state, judge)
    return judge.lead * margin / sqrt(i_last + they_last)


def claim(cells: Cells, rival: Family) -> float:
    """How many of these cells a player can expect, if the rival gets half of those it shares."""
    return float(size(cells)) - 0.5 * float(size(both(cells, rival.ground)))


def _initiative(state: LineageState, judge: Judgement) -> float:
    """In turns: the attacks that come next, for the player or, once all have flown, the rival."""
    mine, theirs = state.mine, state.theirs
    to_fly = 1.0 if state.step < ROLLING_TO_FLY else 0.0
    is_open = overlap(exposed(mine), inner_ring(mine))
    if state.drone != NONE:
        to_fly = 1.0 - float(state.drone) / float(len(mine.drones))
        is_open = not is_empty(open_ring(state))
    turns = judge.tempo * (2.0 * to_fly - 1.0)
    if _is_shielded(theirs, overlap(exposed(theirs), inner_ring(theirs))):
        turns -= judge.shielded * to_fly
    if to_fly < 1.0 and _is_shielded(mine, is_open):
        turns += judge.shielded
    return turns


def _is_shielded(family: Family, is_open: bool) -> bool:
    return not is_open and not is_empty(family.expansions)


def _endurance(state: LineageState, judge: Judgement, family: Family, rival: Family) -> float:
    """The attacks that it will take to clear the inner ring for good."""
    ring = inner_ring(family)
    unbuilt = claim(both(ring, unbuilt_ground(state, family)), rival)
    attacks = judge.last_stand + unbuilt * judge.attacks_to_ruin[state.setup.expansion_tokens]
    standing = both(ring, family.expansions)
    drones = _drones(state, family)
    if not is_empty(standing) and drones > 0:
        if one_covers(standing):
            attacks += judge.one_guard_covers
        elif drones > 1 and two_cover(standing):
            attacks += judge.two_guards_cover
    while not is_empty(standing):
        attacks += judge.attacks_to_ruin[height(state.stacks[first(standing)])]
        standing = but_first(standing)
    return attacks


def _turns_to_make(
    state: LineageState, judge: Judgement, family: Family, rival: Family, attacks: float
) -> float:
    """How long a family needs for these attacks. Each drone to come helps from when it is due."""
    setup = state.setup
    unbuilt = unbuilt_ground(state, family)
    room = both(unbuilt, linked(family.home, either(unbuilt, family.expansions)))
    most_builds = size(room)
    shared = size(both(room, rival.ground))
    tokens = _tokens(state, family)
    drones = judge.spare_drone + float(_drones(state, family))
    builds: i64 = setup.expansions_per_drone - family.built % setup.expansions_per_drone
    while builds <= most_builds:
        lacking = max(0.0, float(builds * setup.expansion_tokens) - tokens)
        due = float(builds) * judge.turns_a_build + lacking * judge.turns_a_token
        if due * drones >= attacks:
            break
        likelihood = min(1.0, float(most_builds - builds + 1) / float(shared + 1))
        attacks += likelihood * due
        drones += likelihood
        builds += setup.expansions_per_drone
    return attacks / drones


def _drones(state: LineageState, family: Family) -> i64:
    """Counted from the builds, so that one that awaits its launch is not missed."""
    return family.built // state.setup.expansions_per_drone


def _tokens(state: LineageState, family: Family) -> float:
    """What the family has to build with, or can expect when the Future begins."""
    setup = state.setup
    if age_of(state.step) == FUTURE:
        return float(height(family.stockpile) + size(family.time_stacks) * setup.time_stack_tokens)
    to_collect = 0.5 * float(size(state.tokens))
    return (float(height(family.haul)) + to_collect) * float(setup.multiplier)
