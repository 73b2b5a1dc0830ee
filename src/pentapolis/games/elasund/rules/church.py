"""The church: nine pieces of one picture, whose place the first buyer fixes."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.games.elasund.rules import actions, buildings, cards, permits, stages
from pentapolis.games.elasund.rules.bits import bit, count_bits, has_bit, lowest_bit
from pentapolis.games.elasund.rules.setup import CHURCH, FOUNDATION, NONE, Setup

if TYPE_CHECKING:
    from pentapolis.games.elasund.rules.state import City

SIDE: Final = 3
PIECES: Final = 9
WHOLE: Final = 511
PEEKS: Final = 2
PIECE_NAMES: Final = (
    "north-west",
    "north",
    "north-east",
    "west",
    "centre",
    "east",
    "south-west",
    "south",
    "south-east",
)


def offset_of(setup: Setup, piece: i64) -> i64:
    return piece // SIDE * setup.columns + piece % SIDE


def can_buy(city: City, seat: i64) -> bool:
    return city.gold(seat) >= city.setup.church_gold and city.church_pieces != WHOLE


def buy(city: City) -> None:
    gold = city.setup.church_gold
    cards.pay(city, city.turn, gold)
    if city.founder == NONE:
        city.founder = city.turn
        city.stage = stages.PEEK
    else:
        city.stage = stages.TURN_UP
    if city.listening:
        city.tell("buy", city.turn, "{who} gives {gold} gold to the church", gold=gold)


def list_stack(city: City, out: Actions, first: i64) -> None:
    """Any piece may be on top, except that one which the founder put back comes last."""
    unseen = WHOLE & ~city.church_pieces & ~city.peeked
    for piece in range(PIECES):
        if has_bit(unseen if unseen != 0 else city.peeked, piece):
            out.add_chance(first + piece, 1)


def peek(city: City, piece: i64) -> None:
    city.peeked |= bit(piece)
    if count_bits(city.peeked) == PEEKS:
        city.stage = stages.FOUND
    if city.listening:
        phrase, cover = "{who} looks at the {piece} piece", "{who} looks at a church piece"
        city.tell("peek", city.turn, phrase, cover, True, piece=PIECE_NAMES[piece])


def list_peeked(city: City, out: Actions) -> None:
    for piece in range(PIECES):
        if has_bit(city.peeked, piece):
            out.add(actions.LAY + piece)


def found(city: City, piece: i64) -> None:
    setup = city.setup
    city.church_corner = setup.foundation - offset_of(setup, piece)
    buildings.cover(city, setup.buildings[FOUNDATION], setup.foundation, NONE)
    lay(city, piece)
    if city.listening:
        phrase = "{who} puts the {piece} piece under the stack"
        cover = "{who} puts the other piece under the stack"
        city.tell("bury", city.turn, phrase, cover, piece=PIECE_NAMES[lowest_bit(city.peeked)])


def lay(city: City, piece: i64) -> None:
    """A piece needs no permit, pays for none, earns no trade, and clears its square."""
    square = city.church_corner + offset_of(city.setup, piece)
    place = city.setup.square_names[square]
    if city.tiles[square] != NONE:
        buildings.remove(city, city.tiles[square])
    if city.permit_on[square] != NONE:
        if city.listening:
            phrase = "{who}'s permit on {square} goes home unpaid"
            city.tell("send home", city.permit_on[square] & 3, phrase, square=place)
        permits.send_home(city, square)
    buildings.fix(city, CHURCH, city.turn, square)
    city.church_pieces |= bit(piece)
    city.peeked &= ~bit(piece)
    cubes = city.add_cubes(city.turn, 1)
    if city.listening:
        city.tell(
            "church",
            city.turn,
            "{who} lays the church's {piece} piece on {place}",
            piece=PIECE_NAMES[piece],
            place=place,
            points=cubes,
            source="church",
        )
