"""Where to found a village: ground wins the Future, and near resources win the Present."""

from mypy_extensions import i64

from pentapolis.core.advisor import Advice
from pentapolis.games.lineage.advisor.standing import claim
from pentapolis.games.lineage.advisor.weights import Weights
from pentapolis.games.lineage.board import SQUARES, corner_of, distance, ground_of
from pentapolis.games.lineage.position import Land
from pentapolis.kit.sets import NONE


def mean_distance(land: Land, square: i64) -> float:
    """From a square to the resources, in cells."""
    total: i64 = 0
    for other in range(i64(SQUARES)):
        if land.past[other] != NONE:
            total += distance(corner_of(square), corner_of(other))
    return float(total) / float(land.resources())


def advise_village(land: Land, weights: Weights, out: Advice) -> None:
    legal = land.legal()
    for index in range(legal.count):
        square = land.verbs.targets[legal.at(index)]
        worth = _appeal(land, weights, square)
        if land.theirs.village == NONE:
            worth -= weights.village_denial * _best_reply(land, weights, square)
        out.offer(legal.at(index), worth, "why-village")


def _appeal(land: Land, weights: Weights, square: i64) -> float:
    ground = claim(ground_of(square), land.theirs)
    return weights.village_ground * ground - weights.village_distance * mean_distance(land, square)


def _best_reply(land: Land, weights: Weights, square: i64) -> float:
    """The appeal of the best square that this one leaves to the rival."""
    after = land.copy()
    after.mine.settle(square)
    after.give_turn(1 - land.turn)
    legal, squares = after.legal(), land.verbs.targets
    best = _appeal(after, weights, squares[legal.at(0)])
    for index in range(1, legal.count):
        best = max(best, _appeal(after, weights, squares[legal.at(index)]))
    return best
