"""A quick and rough way to play the building step, for the games that search plays out."""

from librt.random import Random
from mypy_extensions import i64

from pentapolis.games.elasund.advisor import building
from pentapolis.games.elasund.advisor.outlook import Outlook
from pentapolis.games.elasund.board import ROWS, owner_of
from pentapolis.kit import cells
from pentapolis.kit.sets import NONE


def quick_step(outlook: Outlook, rng: Random) -> i64:
    """The best build that pays, or else a cheap permit beside one's own, or else gold."""
    city = outlook.city
    legal = city.legal()
    best_build: i64 = NONE
    build_worth = 0.0
    best: i64 = legal.at(0)
    may_take_gold = best == city.verbs.take_gold.action
    permit_worth = float(city.setup.gold_instead_of_permit) if may_take_gold else -99.0
    cheapest: i64 = NONE
    eagerness = outlook.idle_gold(city.setup.church_gold)
    backlog = outlook.weights.quick_backlog * float(cells.size(city.permits_of(city.turn)))
    for index in range(legal.count):
        action = legal.at(index)
        if building.is_build(city, action):
            worth = building.worth_of(outlook, action) + eagerness
            if worth > build_worth:
                best_build, build_worth = action, worth
        elif city.verbs.place_permit.covers(action):
            value, square = city.verbs.targets[action], city.verbs.seconds[action]
            if cheapest == NONE or value == cheapest:
                cheapest = value
                worth = _appeal(outlook, square) - float(value) - backlog + rng.random()
                if worth > permit_worth:
                    best, permit_worth = action, worth
    return best if best_build == NONE else best_build


def _appeal(outlook: Outlook, square: i64) -> float:
    city, setup, weights = outlook.city, outlook.city.setup, outlook.weights
    worth = weights.quick_permit + weights.quick_windmill * float(setup.windmills[square])
    row, column = square // setup.columns, square % setup.columns
    for y in range(max(row - 1, 0), min(row + 2, ROWS)):
        for x in range(max(column - 1, 0), min(column + 2, setup.columns)):
            permit = city.permit_on[y * setup.columns + x]
            if permit != NONE and owner_of(permit) == city.turn:
                return worth + weights.quick_beside_own
    return worth
