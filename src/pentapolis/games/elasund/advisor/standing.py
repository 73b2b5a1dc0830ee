"""How well a seat stands. Each asset has one weight for the start, and one for the end."""

from mypy_extensions import i64

from pentapolis.games.elasund.advisor.appraiser import CityAppraiser
from pentapolis.games.elasund.advisor.outlook import cubes_to_go, odds
from pentapolis.games.elasund.advisor.weights import Weights
from pentapolis.games.elasund.board import GOLD, corner_of, owner_of
from pentapolis.games.elasund.position import City
from pentapolis.games.elasund.rules import abilities
from pentapolis.kit import cells
from pentapolis.kit.sets import NONE


def standing(city: City, weights: Weights, seat: i64) -> float:
    progress = 1.0 - float(cubes_to_go(city)) / float(city.setup.cubes)
    late = progress * progress
    gold = min(float(city.gold[seat]), weights.useful_gold)
    influence = min(float(city.influence(seat)), weights.useful_influence)
    if city.setup.has_abilities:
        gold += _abilities(city, weights, seat)
    permits = float(cells.size(city.permits_of(seat)))
    earned, drawn = _incomes(city, seat)
    return (
        float(city.cubes[seat]) * _between(weights.early_cube, weights.late_cube, late)
        + gold * _between(weights.early_gold, weights.late_gold, late)
        + influence * _between(weights.early_influence, weights.late_influence, late)
        + permits * _between(weights.early_permit, weights.late_permit, late)
        + float(city.trade[seat]) * _between(weights.early_trade, weights.late_trade, late)
        + float(city.walls_built(seat)) * _between(weights.early_wall, weights.late_wall, late)
        + earned * _between(weights.early_gold_income, weights.late_gold_income, late)
        + drawn * _between(weights.early_influence_income, weights.late_influence_income, late)
        + _turn_to_come(city, seat) * _between(weights.early_turn, weights.late_turn, late)
    )


def _between(first: float, last: float, late: float) -> float:
    return first * (1.0 - late) + last * late


def _abilities(city: City, weights: Weights, seat: i64) -> float:
    """The gold that they are still worth."""
    rolls = float(city.setup.players * cubes_to_go(city)) * weights.rounds_per_cube
    appraiser, worth = CityAppraiser(city, weights, seat, rolls), 0.0
    for tile in abilities.tiles_of(city, seat):
        building = city.building_of(tile)
        worth += appraiser.of(building, odds(city, building, corner_of(tile)), True)
    return worth


def _incomes(city: City, seat: i64) -> tuple[float, float]:
    """The gold and the influence to expect from a roll."""
    gold = influence = 0.0
    for square in range(city.setup.squares):
        tile = city.tiles[square]
        if tile != NONE and owner_of(tile) == seat and corner_of(tile) == square:
            building = city.building_of(tile)
            if building.produces == GOLD:
                gold += odds(city, building, square)
            elif building.produces != NONE:
                influence += odds(city, building, square)
    return gold, influence


def _turn_to_come(city: City, seat: i64) -> float:
    """From 1 for the seat that is about to build to 0 for one that has just finished."""
    players = city.setup.players
    wait = (seat - city.turn + players) % players
    if city.builds_left == 0:
        wait = (wait + players - 1) % players
    return 1.0 - float(wait) / float(players)
