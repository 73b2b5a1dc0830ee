"""The parts of a view that are not simply a field. Unseen cards stand in as red ones."""

from collections.abc import Mapping, Sequence
from typing import Any

from pentapolis.games.elasund.board import (
    PIECE_NAMES,
    PIECES,
    RED,
    ROLLS,
    WALL_ENDS,
    corner_of,
    kind_of,
    number_of,
    owner_of,
)
from pentapolis.games.elasund.position import City
from pentapolis.games.elasund.setup import CHURCH, FIRST_BUILDING, FOUNDATION, SHARED
from pentapolis.kit import piles, sets
from pentapolis.kit.sets import NONE
from pentapolis.kit.views import Entry, OnlyIf

_OF_ABILITIES = ("abilities", "players.*.to_draw", "players.*.to_discard", "players.*.cubes_gained")


def _dice(city: City, _: int) -> list[int] | None:
    return None if city.last_roll == NONE else list(ROLLS[city.last_roll])


def _read_dice(city: City, _: int, dice: Any) -> None:
    city.last_roll = NONE if dice is None else ROLLS.index(tuple(dice))


def _read_influence(city: City, seat: int, cards: int) -> None:
    city.hands[seat] = city.hands[seat] or piles.of(RED, cards)


def _read_deck(city: City, _: int, cards: int) -> None:
    city.deck = piles.of(RED, cards)


def _permits(city: City, seat: int) -> list[str | None]:
    squares = [city.permit_square(seat, value) for value in range(city.setup.permits)]
    return [None if square == NONE else city.setup.square_names[square] for square in squares]


def _read_permits(city: City, seat: int, squares: Sequence[str | None]) -> None:
    for value, square in enumerate(squares):
        if square is not None:
            city.lay_permit(seat, value, city.setup.square_names.index(square))


def _own_supply(city: City, seat: int) -> dict[str, int]:
    own = (b for b in city.setup.buildings if b.supply != SHARED)
    return {b.name: left for b in own if (left := city.in_supply(b, seat))}


def _shared_supply(city: City, _: int) -> dict[str, int]:
    return {b.name: city.in_supply(b, 0) for b in city.setup.for_sale if b.supply == SHARED}


def _read_supply(city: City, seat: int, supply: Mapping[str, int]) -> None:
    for name, left in supply.items():
        city.supply[city.supply_slot(city.setup.by_name[name], seat)] = left


def _buildings(city: City, _: int) -> dict[str, list[object]]:
    return {
        city.setup.square_names[corner_of(tile)]: [city.building_of(tile).name, owner_of(tile)]
        for tile in city.standing_tiles()
        if kind_of(tile) >= FIRST_BUILDING
    }


def _read_buildings(city: City, _: int, buildings: Mapping[str, Any]) -> None:
    for square, (name, owner) in buildings.items():
        city.lay_tile(city.setup.by_name[name], owner, city.setup.square_names.index(square))


def _walls(city: City, _: int) -> dict[str, list[list[int]]]:
    def built(end: int) -> list[list[int]]:
        spaces = (city.setup.wall_space(end, length) for length in range(city.wall_length(end)))
        return [[number_of(city.walls[space]) + 1, owner_of(city.walls[space])] for space in spaces]

    return {name: built(end) for end, name in enumerate(WALL_ENDS)}


def _read_walls(city: City, _: int, walls: Mapping[str, Any]) -> None:
    for end, name in enumerate(WALL_ENDS):
        for number, owner in walls[name]:
            city.lay_wall(owner, number - 1, end)


def _church(city: City, _: int) -> dict[str, int]:
    corner, offset = city.church_corner, city.setup.piece_offset
    laid = sets.members(city.church_pieces)
    return {PIECE_NAMES[piece]: owner_of(city.tiles[corner + offset(piece)]) for piece in laid}


def _read_church(city: City, _: int, pieces: Mapping[str, int]) -> None:
    setup = city.setup
    if city.church_corner == NONE:
        city.lay_tile(setup.buildings[FOUNDATION], 0, setup.foundation)
    for name, owner in pieces.items():
        piece = PIECE_NAMES.index(name)
        square = city.church_corner + setup.piece_offset(piece)
        city.lay_tile(setup.buildings[CHURCH], owner, square)
        city.church_pieces = sets.adding(city.church_pieces, piece)


def _peeked(city: City, viewer: int) -> list[str | None]:
    peeked = sets.members(city.peeked)
    return [PIECE_NAMES[piece] if viewer == city.founder else None for piece in peeked]


def _read_peeked(city: City, _: int, names: Sequence[str | None]) -> None:
    stack = iter(sets.members(sets.without(sets.below(PIECES), city.church_pieces)))
    city.peeked = sets.gathered(PIECE_NAMES.index(name) if name else next(stack) for name in names)


def _by_seat(key: str, field: str, after: str = "") -> Entry:
    def read(city: City, seat: int, count: int) -> None:
        setattr(city, field, getattr(city, field) + piles.of(seat, count))

    def write(city: City, seat: int) -> int:
        return piles.count(getattr(city, field), seat)

    return Entry(f"players.*.{key}", write, read, after)


BY_HAND: tuple[Entry | OnlyIf, ...] = (
    Entry("dice", _dice, _read_dice),
    Entry("players.*.influence", City.influence, _read_influence, after="gold"),
    _by_seat("owed", "owed"),
    Entry("players.*.permits", _permits, _read_permits),
    Entry("players.*.supply", _own_supply, _read_supply),
    Entry("buildings", _buildings, _read_buildings),
    Entry("supply", _shared_supply, _read_supply, after="buildings"),
    Entry("walls", _walls, _read_walls),
    Entry("church.pieces", _church, _read_church),
    Entry("church.peeked", _peeked, _read_peeked, after="founder"),
    Entry("bank.influence", lambda city, _: piles.total(city.deck), _read_deck, after="gold"),
    _by_seat("to_draw", "due", after="owed"),
    _by_seat("to_discard", "forfeit", after="to_draw"),
    _by_seat("cubes_gained", "cubes_gained", after="cubes"),
    *(OnlyIf(at, lambda city: city.setup.has_abilities, at_all=True) for at in _OF_ABILITIES),
)
