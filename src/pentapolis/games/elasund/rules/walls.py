"""The city wall, which grows from both sides of both gates."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from pentapolis.games.elasund.rules import cards
from pentapolis.games.elasund.rules.setup import EAST_SPACES, NONE, Setup

if TYPE_CHECKING:
    from pentapolis.games.elasund.rules.state import City

NORTH: Final = 0
SOUTH: Final = 1
EAST_FROM_NORTH: Final = 2
EAST_FROM_SOUTH: Final = 3
ENDS: Final = 4


def space_at(setup: Setup, end: i64, length: i64) -> i64:
    """The space that follows `length` walls from a gate."""
    if end == EAST_FROM_SOUTH:
        return 2 * setup.side_spaces + EAST_SPACES - 1 - length
    return end * setup.side_spaces + length


def next_space(city: City, end: i64) -> i64:
    return space_at(city.setup, end, city.wall_lengths[end])


def is_open(city: City, end: i64) -> bool:
    setup = city.setup
    lengths = city.wall_lengths
    if end <= SOUTH:
        return lengths[end] < setup.side_spaces
    if setup.east_wall_waits and lengths[NORTH] + lengths[SOUTH] < 2 * setup.side_spaces:
        return False
    # Both ends reach the last east space, and one action for it is enough.
    gap = EAST_SPACES - lengths[EAST_FROM_NORTH] - lengths[EAST_FROM_SOUTH]
    return gap > (0 if end == EAST_FROM_NORTH else 1)


def price(setup: Setup, end: i64) -> i64:
    return setup.side_wall_gold if end <= SOUTH else setup.east_wall_gold


def can_build(city: City, seat: i64, end: i64) -> bool:
    return (
        city.gold(seat) >= price(city.setup, end)
        and city.walls_built[seat] < len(city.setup.wall_towers)
        and is_open(city, end)
    )


def build(city: City, end: i64) -> None:
    setup = city.setup
    seat = city.turn
    number = city.walls_built[seat]
    space = next_space(city, end)
    cards.pay(city, seat, price(setup, end))
    city.walls[space] = number << 2 | seat
    city.wall_lengths[end] += 1
    city.walls_built[seat] += 1
    city.owed[seat] = setup.wall_influence[number]
    cubes = city.add_cubes(seat, setup.wall_towers[number])
    if city.listening:
        city.tell(
            "wall",
            seat,
            "{who} builds wall {wall}" + (", a tower," if cubes > 0 else "") + " for {gold} gold",
            wall=number + 1,
            place=setup.wall_names[space],
            gold=price(setup, end),
            points=cubes,
            source="towers",
        )


def towers(city: City, seat: i64) -> i64:
    count: i64 = 0
    for number in range(city.walls_built[seat]):
        count += city.setup.wall_towers[number]
    return count


def tower_beside(city: City, row: i64) -> i64:
    """The owner of the east wall's tower at the end of this row, or NONE."""
    if row < 1 or row > EAST_SPACES:
        return NONE
    wall = city.walls[space_at(city.setup, EAST_FROM_NORTH, row - 1)]
    return wall & 3 if wall != NONE and city.setup.wall_towers[wall >> 2] > 0 else NONE
