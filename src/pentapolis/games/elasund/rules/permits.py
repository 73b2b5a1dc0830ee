"""Placing, moving and upgrading building permits."""

from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.games.elasund.position import City
from pentapolis.games.elasund.rules import abilities, cards
from pentapolis.kit import cells, sets
from pentapolis.kit.cells import Cells
from pentapolis.kit.sets import NONE, Set
from pentapolis.kit.verbs import Verb


def room_by_row(city: City, row: i64) -> Cells:
    """The squares open to a permit with the ship there: its row, or if full its neighbours."""
    in_row = cells.both(city.empty_squares(), city.setup.rows(row, row))
    if cells.some(in_row):
        return in_row
    return cells.both(city.empty_squares(), city.setup.rows(row - 1, row + 1))


def discount(city: City, seat: i64) -> i64:
    return abilities.discount(city, seat, abilities.PERMIT, NONE)


def price(city: City, value: i64) -> i64:
    return max(0, value - discount(city, city.turn))


def affordable(city: City, seat: i64) -> Set:
    """The values in the seat's hand that it could pay for."""
    cheap = sets.below(min(city.setup.permits, city.gold[seat] + discount(city, seat) + 1))
    return sets.without(cheap, city.values_placed(seat))


def can_place_anywhere(city: City) -> bool:
    return affordable(city, city.turn) != 0 and cells.some(city.empty_squares())


def list_placements(city: City, out: Actions, squares: Cells) -> None:
    _list_each(out, city.verbs.place_permit, affordable(city, city.turn), squares)


def _list_each(out: Actions, verb: Verb, values: Set, squares: Cells) -> None:
    while values != 0:
        cells.add_each(out, verb.on(sets.first(values)), squares)
        values = sets.rest(values)


def upgradable_to(city: City, high: i64) -> Set:
    """The placed values that the active player could swap for this one, paying the difference."""
    placed = city.values_placed(city.turn)
    near = sets.without(sets.below(high), sets.below(max(0, high - city.gold[city.turn])))
    return i64(0) if sets.has(placed, high) else sets.both(placed, near)


def can_change_one(city: City) -> bool:
    if city.values_placed(city.turn) != 0 and cells.some(city.empty_squares()):
        return True
    for high in range(city.setup.permits):
        if upgradable_to(city, high) != 0:
            return True
    return False


def list_changes(city: City, out: Actions) -> None:
    _list_each(out, city.verbs.move_permit, city.values_placed(city.turn), city.empty_squares())
    for high in range(city.setup.permits):
        out.add_each(city.verbs.upgrade(0, high), upgradable_to(city, high))


def place(city: City, value: i64, square: i64) -> None:
    gold = price(city, value)
    if gold < value:
        abilities.claim_discounts(city, abilities.PERMIT, NONE)
    cards.pay(city, city.turn, gold)
    _lay(city, value, square, "permit", "places-permit")
    abilities.fire(city, abilities.PERMIT, city.turn)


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
