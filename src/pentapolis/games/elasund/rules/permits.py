"""Placing, moving and upgrading building permits."""

from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.games.elasund.position import City
from pentapolis.games.elasund.rules import cards
from pentapolis.kit import cells
from pentapolis.kit.cells import Cells
from pentapolis.kit.sets import NONE


def room_by_row(city: City, row: i64) -> Cells:
    """The squares open to a permit with the ship there: its row, or if full its neighbours."""
    in_row = cells.both(city.empty_squares(), city.setup.rows(row, row))
    if cells.some(in_row):
        return in_row
    return cells.both(city.empty_squares(), city.setup.rows(row - 1, row + 1))


def can_afford_one(city: City, seat: i64) -> bool:
    for value in range(min(city.setup.permits, city.gold[seat] + 1)):
        if city.permit_square(seat, value) == NONE:
            return True
    return False


def can_place_anywhere(city: City) -> bool:
    return can_afford_one(city, city.turn) and cells.some(city.empty_squares())


def list_placements(city: City, out: Actions, squares: Cells) -> None:
    for value in range(min(city.setup.permits, city.gold[city.turn] + 1)):
        if city.permit_square(city.turn, value) == NONE:
            cells.add_each(out, city.verbs.place_permit.on(value), squares)


def can_upgrade(city: City, low: i64, high: i64) -> bool:
    seat = city.turn
    return (
        city.permit_square(seat, low) != NONE
        and city.permit_square(seat, high) == NONE
        and high - low <= city.gold[seat]
    )


def can_change_one(city: City) -> bool:
    if cells.some(city.permits_of(city.turn)) and cells.some(city.empty_squares()):
        return True
    for high in range(city.setup.permits):
        for low in range(high):
            if can_upgrade(city, low, high):
                return True
    return False


def list_changes(city: City, out: Actions) -> None:
    for value in range(city.setup.permits):
        if city.permit_square(city.turn, value) != NONE:
            cells.add_each(out, city.verbs.move_permit.on(value), city.empty_squares())
    for high in range(city.setup.permits):
        for low in range(high):
            if can_upgrade(city, low, high):
                out.add(city.verbs.upgrade(low, high))


def place(city: City, value: i64, square: i64) -> None:
    cards.pay(city, city.turn, value)
    _lay(city, value, square, "permit", "places-permit")


def move(city: City, value: i64, square: i64) -> None:
    city.lift_permit(city.permit_square(city.turn, value))
    _lay(city, value, square, "move", "moves-permit")


def upgrade(city: City, low: i64, high: i64) -> None:
    square = city.permit_square(city.turn, low)
    cards.pay(city, city.turn, high - low)
    city.lift_permit(square)
    _lay(city, high, square, "upgrade", "raises-permit")


def _lay(city: City, value: i64, square: i64, kind: str, message: str) -> None:
    city.lay_permit(city.turn, value, square)
    if city.listening:
        city.tell(kind, city.turn, message, value=value, place=city.setup.square_names[square])
