"""Where to found a village: ground wins the Future, and near resources win the Present."""

from mypy_extensions import i64

from pentapolis.core.advisor import Advice
from pentapolis.games.lineage.advisor.judgement import Judgement
from pentapolis.games.lineage.advisor.standing import claim
from pentapolis.games.lineage.rules.actions import VILLAGE
from pentapolis.games.lineage.rules.board import NONE, SQUARES, corner_of, distance, ground_of
from pentapolis.games.lineage.rules.past import resource_count
from pentapolis.games.lineage.rules.state import LineageState


def mean_distance(state: LineageState, square: i64) -> float:
    """From a square to the resources, in cells."""
    total: i64 = 0
    for other in range(i64(SQUARES)):
        if state.past[other] != NONE:
            total += distance(corner_of(square), corner_of(other))
    return float(total) / float(resource_count(state))


def advise_village(state: LineageState, judge: Judgement, out: Advice) -> None:
    legal = state.legal()
    for index in range(legal.count):
        square = legal.at(index) - VILLAGE
        worth = _appeal(state, judge, square)
        if state.theirs.village == NONE:
            worth -= judge.village_denial * _best_reply(state, judge, square)
        out.offer(VILLAGE + square, worth, "It has the best mix of ground and near resources.")


def _appeal(state: LineageState, judge: Judgement, square: i64) -> float:
    ground = claim(ground_of(square), state.theirs)
    return judge.village_ground * ground - judge.village_distance * mean_distance(state, square)


def _best_reply(state: LineageState, judge: Judgement, square: i64) -> float:
    """The appeal of the best square that this one leaves to the rival."""
    after = state.copy()
    after.mine.settle(square)
    after.give_turn(1 - state.turn)
    legal = after.legal()
    best = _appeal(after, judge, legal.at(0) - VILLAGE)
    for index in range(1, legal.count):
        best = max(best, _appeal(after, judge, legal.at(index) - VILLAGE))
    return best
