"""The city wall, which grows from both sides of both gates."""

from typing import Final

from mypy_extensions import i64

from pentapolis.games.elasund.board import (
    EAST_FROM_NORTH,
    EAST_FROM_SOUTH,
    EAST_SPACES,
    NORTH,
    SOUTH,
    number_of,
    owner_of,
)
from pentapolis.games.elasund.position import City
from pentapolis.games.elasund.rules import abilities, cards, cubes
from pentapolis.games.elasund.setup import Setup
from pentapolis.kit import piles, sets
from pentapolis.kit.sets import NONE, Set

_SIDES: Final = sets.below(EAST_FROM_NORTH)


def open_ends(city: City) -> Set:
    setup = city.setup
    ends: Set = 0
    for side in range(i64(EAST_FROM_NORTH)):
        if city.wall_length(side) < setup.side_spaces:
            ends = sets.adding(ends, side)
    if setup.east_wall_waits and ends != 0:
        return ends
    # Both ends reach the last east space, and one action for it is enough.
    gap = EAST_SPACES - city.wall_length(EAST_FROM_NORTH) - city.wall_length(EAST_FROM_SOUTH)
    return sets.either(ends, sets.without(sets.below(EAST_FROM_NORTH + min(gap, 2)), _SIDES))


def _next_wall(city: City, seat: i64) -> i64:
    """As abilities tell builds apart."""
    number, towers = city.walls_built(seat), city.setup.wall_towers
    return abilities.TOWER if number < len(towers) and towers[number] > 0 else abilities.WALL


def price(city: City, seat: i64, end: i64) -> i64:
    gold = city.setup.side_wall_gold if end <= SOUTH else city.setup.east_wall_gold
    if not city.setup.has_discounts:
        return gold
    return max(0, gold - abilities.discount(city, seat, abilities.BUILD, _next_wall(city, seat)))


def lowest_price(city: City, seat: i64) -> i64:
    """Of a wall anywhere, or NONE if the wall is complete."""
    return min([price(city, seat, end) for end in sets.members(open_ends(city))], default=NONE)


def buildable_ends(city: City, seat: i64) -> Set:
    ends, gold = open_ends(city), city.gold[seat]
    if ends == 0 or city.walls_built(seat) == len(city.setup.wall_towers):
        return 0
    if gold < price(city, seat, NORTH):
        ends = sets.without(ends, _SIDES)
    return ends if gold >= price(city, seat, EAST_FROM_NORTH) else sets.both(ends, _SIDES)


def build(city: City, end: i64) -> None:
    setup, seat = city.setup, city.turn
    number, space = city.walls_built(seat), city.next_wall_space(end)
    wall, gold = _next_wall(city, seat), price(city, seat, end)
    abilities.claim_discounts(city, abilities.BUILD, wall)
    cards.pay(city, seat, gold)
    city.lay_wall(seat, number, end)
    city.owed = piles.of(seat, setup.wall_influence[number])
    placed = cubes.place(city, seat, setup.wall_towers[number])
    if city.listening:
        city.tell(
            "wall",
            seat,
            "builds-tower" if placed > 0 else "builds-wall",
            wall=number + 1,
            place=setup.wall_names[space],
            gold=gold,
            points=placed,
            source="towers",
        )
    abilities.fire(city, abilities.BUILD, seat, wall)


def towers(city: City, seat: i64) -> i64:
    count: i64 = 0
    for number in range(city.walls_built(seat)):
        count += city.setup.wall_towers[number]
    return count


def is_tower(setup: Setup, wall: i64) -> bool:
    return wall != NONE and setup.wall_towers[number_of(wall)] > 0


def tower_beside(city: City, row: i64) -> i64:
    """The owner of the east wall's tower at the end of this row, or NONE."""
    if row < 1 or row > EAST_SPACES:
        return NONE
    wall = city.walls[city.setup.wall_space(EAST_FROM_NORTH, row - 1)]
    return owner_of(wall) if is_tower(city.setup, wall) else i64(NONE)
