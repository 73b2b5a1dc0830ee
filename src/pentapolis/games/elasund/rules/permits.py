"""Placing, moving and upgrading building permits."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.games.elasund.rules import cards
from pentapolis.games.elasund.rules.bits import MASK_BITS, bit
from pentapolis.games.elasund.rules.setup import NONE, ROWS

if TYPE_CHECKING:
    from pentapolis.games.elasund.rules.state import City


def any_empty(city: City, start: i64, end: i64) -> bool:
    for square in range(start, end):
        if city.is_empty(square):
            return True
    return False


def ships_squares(city: City) -> tuple[i64, i64]:
    """The run of squares open to the turn's permit: the ship's row, or if full its neighbours."""
    columns = city.setup.columns
    start = city.ship * columns
    if any_empty(city, start, start + columns):
        return start, start + columns
    return max(start - columns, 0), min(start + 2 * columns, ROWS * columns)


def can_afford_one(city: City, seat: i64) -> bool:
    for value in range(min(city.setup.permits, city.gold(seat) + 1)):
        if city.permit_square(seat, value) == NONE:
            return True
    return False


def can_place_anywhere(city: City) -> bool:
    return can_afford_one(city, city.turn) and any_empty(city, 0, city.setup.squares)


def list_placements(city: City, out: Actions, start: i64, end: i64) -> None:
    near, far = _empty_masks(city, start, end)
    for value in range(min(city.setup.permits, city.gold(city.turn) + 1)):
        if city.permit_square(city.turn, value) == NONE:
            _add_squares(out, city.layout.place_permit(value, start), near, far)


def _empty_masks(city: City, start: i64, end: i64) -> tuple[i64, i64]:
    """The empty squares of a run, counted from its start, in two masks."""
    tiles, permit_on = city.tiles, city.permit_on
    near: i64 = 0
    far: i64 = 0
    for index in range(end - start):
        if tiles[start + index] == NONE and permit_on[start + index] == NONE:
            if index < MASK_BITS:
                near |= bit(index)
            else:
                far |= bit(index - MASK_BITS)
    return near, far


def _add_squares(out: Actions, first: i64, near: i64, far: i64) -> None:
    out.add_each(first, near)
    if far != 0:
        out.add_each(first + MASK_BITS, far)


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
            if any_empty(city, 0, setup.squares):
                return True
            for high in range(low + 1, setup.permits):
                if can_upgrade(city, low, high):
                    return True
    return False


def list_changes(city: City, out: Actions) -> None:
    setup = city.setup
    near, far = _empty_masks(city, 0, setup.squares)
    for value in range(setup.permits):
        if city.permit_square(city.turn, value) != NONE:
            _add_squares(out, city.layout.move_permit(value, 0), near, far)
    for high in range(setup.permits):
        for low in range(high):
            if can_upgrade(city, low, high):
                out.add(city.layout.upgrade(low, high))


def put_down(city: City, seat: i64, value: i64, square: i64) -> None:
    city.permits[seat * city.setup.permits + value] = square
    city.permit_on[square] = value << 2 | seat


def send_home(city: City, square: i64) -> None:
    permit = city.permit_on[square]
    city.permits[(permit & 3) * city.setup.permits + (permit >> 2)] = NONE
    city.permit_on[square] = NONE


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
