"""Where to found a village: among resources, and with as much room as the rival."""

from mypy_extensions import i64

from pentapolis.core.advisor import Advice
from pentapolis.games.lineage.advisor.standing import claim
from pentapolis.games.lineage.advisor.weights import Weights
from pentapolis.games.lineage.board import SQUARES, corner_of, distance
from pentapolis.games.lineage.position import Family, Land
from pentapolis.games.lineage.rules.past import resources_beside
from pentapolis.kit.sets import NONE


def advise_village(land: Land, weights: Weights, out: Advice) -> None:
    legal = land.legal()
    for index in range(legal.count):
        worth = _lead_after(land, weights, land.verbs.targets[legal.at(index)])
        out.offer(legal.at(index), worth, "why-village")


def _lead_after(land: Land, weights: Weights, square: i64) -> float:
    """How much better this village is than the rival's, or than the best that it leaves."""
    after = land.copy()
    after.found_village(land.turn, square)
    mine, theirs = after.mine, after.theirs
    if theirs.village != NONE:
        return _appeal(after, weights, mine, theirs) - _appeal(after, weights, theirs, mine)
    after.give_turn(1 - land.turn)
    replies = Advice()
    advise_village(after, weights, replies)
    return -replies.worths[replies.ranking(1)[0]]


def _appeal(land: Land, weights: Weights, family: Family, rival: Family) -> float:
    return (
        weights.village_resource * float(resources_beside(land, family.village))
        + weights.village_ground * claim(family.ground, rival)
        - weights.village_distance * mean_distance(land, family.village)
    )


def mean_distance(land: Land, square: i64) -> float:
    """From a square to the resources, in cells."""
    total: i64 = 0
    for other in range(i64(SQUARES)):
        if land.past[other] != NONE:
            total += distance(corner_of(square), corner_of(other))
    return float(total) / float(land.resources())
