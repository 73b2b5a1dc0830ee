"""The church: nine pieces of one picture, whose place the first buyer fixes."""

from typing import Final

from mypy_extensions import i64

from pentapolis.games.elasund import phases
from pentapolis.games.elasund.board import PIECE_NAMES, PIECES, owner_of, tile_of
from pentapolis.games.elasund.position import City
from pentapolis.games.elasund.rules import abilities, buildings, cards, cubes
from pentapolis.games.elasund.setup import CHURCH
from pentapolis.kit import cells, sets
from pentapolis.kit.sets import NONE, Set

PEEKS: Final = 2


def stack(city: City) -> Set:
    return sets.without(sets.below(PIECES), city.church_pieces)


def top_of_stack(city: City) -> Set:
    """Any piece may be on top, except that one which the founder put back comes last."""
    unseen = sets.without(stack(city), city.peeked)
    return unseen if unseen != 0 else city.peeked


def price(city: City, seat: i64) -> i64:
    saved = abilities.discount(city, seat, abilities.BUILD, tile_of(seat, CHURCH, 0))
    return max(0, city.setup.church_gold - saved)


def can_buy(city: City, seat: i64) -> bool:
    return city.gold[seat] >= price(city, seat) and stack(city) != 0


def buy(city: City) -> None:
    gold = price(city, city.turn)
    abilities.claim_discounts(city, abilities.BUILD, tile_of(city.turn, CHURCH, 0))
    cards.pay(city, city.turn, gold)
    if city.founder == NONE:
        city.founder = city.turn
        city.phase = phases.PEEK
    else:
        city.phase = phases.TURN_UP
    if city.listening:
        city.tell("buy", city.turn, "gives-to-church", gold=gold)


def peek(city: City, piece: i64) -> None:
    city.peeked = sets.adding(city.peeked, piece)
    if sets.size(city.peeked) == PEEKS:
        city.phase = phases.FOUND
    if city.listening:
        city.tell("peek", city.turn, "peeks", "peeks-unseen", True, piece=PIECE_NAMES[piece])


def found(city: City, piece: i64) -> None:
    foundation = city.setup.foundation
    city.church_corner = foundation - city.setup.piece_offset(piece)
    city.lift_tile(city.tiles[foundation])
    lay(city, piece)
    if city.listening:
        other = PIECE_NAMES[sets.first(city.peeked)]
        city.tell("bury", city.turn, "buries", "buries-unseen", piece=other)


def lay(city: City, piece: i64) -> None:
    """A piece needs no permit, pays for none, earns no trade, and clears its square."""
    square = city.church_corner + city.setup.piece_offset(piece)
    place = city.setup.square_names[square]
    razed = city.buildings_on(cells.only(square))
    for tile in razed:
        buildings.remove(city, tile)
    if city.permit_on[square] != NONE:
        if city.listening:
            owner = owner_of(city.permit_on[square])
            city.tell("send home", owner, "permit-goes-home", square=place)
        city.lift_permit(square)
    city.lay_tile(city.setup.buildings[CHURCH], city.turn, square)
    city.church_pieces = sets.adding(city.church_pieces, piece)
    city.peeked = sets.dropping(city.peeked, piece)
    placed = cubes.place(city, city.turn, 1)
    if city.listening:
        city.tell(
            "church",
            city.turn,
            "lays-piece",
            piece=PIECE_NAMES[piece],
            place=place,
            points=placed,
            source="church",
        )
    if city.setup.has_abilities:
        abilities.after_building(city, city.tiles[square], razed)
