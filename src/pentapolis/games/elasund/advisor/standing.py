"""How well a seat stands.

The weights come from a logistic fit to the winners of greedy games, evened out so that gold keeps
its price in cubes: search would exploit a fit that thought it worthless.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.games.elasund.advisor.outlook import cubes_to_go, odds
from pentapolis.games.elasund.board import GOLD, corner_of, owner_of
from pentapolis.games.elasund.position import City
from pentapolis.kit import cells
from pentapolis.kit.sets import NONE

# What each of `assets` counts for at the start, and when the leader has no cube left.
_EARLY: Final = vec[float]([0.3, 0.06, 0.05, 0.2, 0.08, 0.11, 1.6, 1.5, 0.2])
_LATE: Final = vec[float]([1.2, 0.12, 0.08, 0.45, 0.03, 0.1, 0.7, 0.1, 0.7])
_USEFUL_GOLD: Final = 16
_USEFUL_INFLUENCE: Final = 8


def assets(city: City, seat: i64) -> vec[float]:
    """Cubes, gold, influence, permits placed, trade, walls, the two incomes, and the turn."""
    setup = city.setup
    found = vec[float]([0.0] * len(_EARLY))
    found[0] = float(city.cubes[seat])
    found[1] = float(min(city.gold[seat], _USEFUL_GOLD))
    found[2] = float(min(city.influence(seat), _USEFUL_INFLUENCE))
    found[3] = float(cells.size(city.permits_of(seat)))
    found[4] = float(city.trade[seat])
    found[5] = float(city.walls_built(seat))
    for square in range(setup.squares):
        tile = city.tiles[square]
        if tile != NONE and owner_of(tile) == seat and corner_of(tile) == square:
            building = city.building_of(tile)
            if building.produces != NONE:
                found[6 if building.produces == GOLD else 7] += odds(city, building, square)
    found[8] = _turn_to_come(city, seat)
    return found


def _turn_to_come(city: City, seat: i64) -> float:
    """From 1 for the seat that is about to build to 0 for one that has just finished."""
    players = city.setup.players
    wait = (seat - city.turn + players) % players
    if city.builds_left == 0:
        wait = (wait + players - 1) % players
    return 1.0 - float(wait) / float(players)


def lateness(city: City) -> float:
    progress = 1.0 - float(cubes_to_go(city)) / float(city.setup.cubes)
    return progress * progress


def standing(city: City, seat: i64) -> float:
    late = lateness(city)
    found = assets(city, seat)
    total = 0.0
    for index in range(len(found)):
        total += found[index] * (_EARLY[index] * (1.0 - late) + _LATE[index] * late)
    return total
