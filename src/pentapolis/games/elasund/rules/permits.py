"""Placing, moving and upgrading building permits."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.games.elasund.rules import cards, layers
from pentapolis.games.elasund.rules.setup import NONE, ROWS

if TYPE_CHECKING:
    from pentapolis.games.elasund.rules.state import City


def ships_squares(city: City) -> tuple[i64, i64]:
    """The run of squares open to the turn's permit: the ship's row, or if full its neighbours."""
    columns = city.setup.columns
    start = city.ship * columns
    if layers.empty_squares(city, start, columns) != 0:
        return start, start + columns
    return max(start - columns, 0), min(start + 2 * columns, ROWS * columns)


def has_room_by_the_ship(city: City) -> bool:
    start, end = ships_squares(city)
    return layers.empty_squares(city, start, end - start) != 0


def can_afford_one(city: City, seat: i64) -> bool:
    for value in range(min(city.setup.permits, city.gold(seat) + 1)):
        if city.permit_square(seat, value) == NONE:
            return True
    return False


def can_place_anywhere(city: City) -> bool:
    return can_afford_one(city, city.turn) and layers.any_empty(city)


def list_placements(city: City, out: Actions, start: i64, end: i64) -> None:
    """On the ship's squares, or on all."""
    for value in range(min(city.setup.permits, city.gold(city.turn) + 1)):
        if city.permit_square(city.turn, value) == NONE:
            _add_empty_squares(city, out, city.layout.place_permit(value, 0), start, end)


def _add_empty_squares(city: City, out: Actions, first: i64, start: i64, end: i64) -> None:
    while start < end:
        count = min(end - start, city.setup.half)
        out.add_each(first + start, layers.empty_squares(city, start, count))
        start += count


def can_upgrade(city: City, low: i64, high: i64) -> bool:
    seat = city.turn
    return (
        city.permit_square(seat, low) != NONE
        and city.permit_square(seat, high) == NONE
        and high - low <= city.gold(seat)
    )


def can_change_one(city: City) -> bool:
    setup = city.setup
    for low in range(setup.permits):
        if city.permit_square(city.turn, low) != NONE:
            if layers.any_empty(city):
                return True
            for high in range(low + 1, setup.permits):
                if can_upgrade(city, low, high):
                    return True
    return False


def list_changes(city: City, out: Actions) -> None:
    setup = city.setup
    for value in range(setup.permits):
        if city.permit_square(city.turn, value) != NONE:
            _add_empty_squares(city, out, city.layout.move_permit(value, 0), 0, setup.squares)
    for high in range(setup.permits):
        for low in range(high):
            if can_upgrade(city, low, high):
                out.add(city.layout.upgrade(low, high))


def put_down(city: City, seat: i64, value: i64, square: i64) -> None:
    city.permits[seat * city.setup.permits + value] = square
    city.permit_on[square] = value << 2 | seat
    _flip(city, seat, square)


def send_home(city: City, square: i64) -> None:
    permit = city.permit_on[square]
    city.permits[(permit & 3) * city.setup.permits + (permit >> 2)] = NONE
    city.permit_on[square] = NONE
    _flip(city, permit & 3, square)


def _flip(city: City, seat: i64, square: i64) -> None:
    layers.flip(city, layers.PERMITS, square)
    layers.flip(city, layers.PERMITS_OF + seat, square)


def place(city: City, value: i64, square: i64) -> None:
    cards.pay(city, city.turn, value)
    put_down(city, city.turn, value, square)
    if city.listening:
        phrase = "{who} places permit {value} on {place}"
        city.tell("permit", city.turn, phrase, value=value, place=city.setup.square_names[square])


def move(city: City, value: i64, square: i64) -> None:
    send_home(city, city.permit_square(city.turn, value))
    put_down(city, city.turn, value, square)
    if city.listening:
        phrase = "{who} moves permit {value} to {place}"
        city.tell("move", city.turn, phrase, value=value, place=city.setup.square_names[square])


def upgrade(city: City, low: i64, high: i64) -> None:
    square = city.permit_square(city.turn, low)
    cards.pay(city, city.turn, high - low)
    send_home(city, square)
    put_down(city, city.turn, high, square)
    if city.listening:
        phrase = "{who} raises the permit on {place} to {value}"
        city.tell("upgrade", city.turn, phrase, value=high, place=city.setup.square_names[square])
