"""Who is ahead. The game is a race: each side's drones against the other's inner ring."""

from math import sqrt

from pentapolis.games.lineage.advisor.judgement import Judgement, inner_ring
from pentapolis.games.lineage.rules.board import (
    NONE,
    Cells,
    both,
    but_first,
    first,
    is_empty,
    size,
)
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
    my_builds = _builds_to_come(state, judge, mine, theirs)
    their_builds = _builds_to_come(state, judge, theirs, mine)
    my_fire = _firepower(state, judge, mine, my_builds)
    their_fire = _firepower(state, judge, theirs, their_builds)
    i_last = _endurance(state, judge, mine, theirs, my_builds) / their_fire
    they_last = _endurance(state, judge, theirs, mine, their_builds) / my_fire
    margin = i_last - they_last + judge.tempo * _share_of_turn_left(state)
    return judge.lead * margin / sqrt(i_last / their_fire + they_last / my_fire)


def _share_of_turn_left(state: LineageState) -> float:
    """From 1, before any drone has flown, to -1 once they all have."""
    if age_of(state.step) != FUTURE:
        return 0.0
    if state.drone != NONE:
        return 1.0 - 2.0 * float(state.drone) / float(len(state.mine.drones))
    return 1.0 if state.step < ROLLING_TO_FLY else -1.0


def claim(cells: Cells, rival: Family) -> float:
    """How many of these cells a player can expect, if the rival gets half of those it shares."""
    return float(size(cells)) - 0.5 * float(size(both(cells, rival.ground)))


def _builds_to_come(state: LineageState, judge: Judgement, family: Family, rival: Family) -> float:
    setup = state.setup
    if age_of(state.step) == FUTURE:
        tokens = float(
            height(family.stockpile) + size(family.time_stacks) * setup.time_stack_tokens
        )
    else:
        to_collect = 0.5 * float(size(state.tokens))
        tokens = (float(height(family.haul)) + to_collect) * float(setup.multiplier)
    affordable = (tokens + judge.future_loot) / float(setup.expansion_tokens)
    return min(affordable, claim(unbuilt_ground(state, family), rival))


def _firepower(state: LineageState, judge: Judgement, family: Family, builds: float) -> float:
    per_drone = state.setup.expansions_per_drone
    progress = float(family.built % per_drone) + builds
    to_come = progress / float(per_drone) if progress >= float(per_drone) else 0.0
    return 0.25 + float(len(family.drones)) + judge.future_drones * to_come


def _endurance(
    state: LineageState, judge: Judgement, family: Family, rival: Family, builds: float
) -> float:
    """The attacks that it will take to clear the inner ring for good."""
    ring = inner_ring(family)
    unbuilt = min(claim(both(ring, unbuilt_ground(state, family)), rival), builds)
    attacks = unbuilt * judge.attacks_to_ruin[state.setup.expansion_tokens]
    standing = both(ring, family.expansions)
    while not is_empty(standing):
        attacks += judge.attacks_to_ruin[height(state.stacks[first(standing)])]
        standing = but_first(standing)
    return attacks + judge.last_stand
