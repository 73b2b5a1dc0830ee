"""The parts of a view that are not simply a field."""

from collections.abc import Mapping
from typing import Any

from pentapolis.games.lineage.board import CELL_NAMES, CELLS, SQUARE_NAMES
from pentapolis.games.lineage.phases import AGES
from pentapolis.games.lineage.position import Land, drone_piece
from pentapolis.games.lineage.setup import BOOST_NAMES
from pentapolis.kit import cells, piles, sets
from pentapolis.kit.sets import NONE
from pentapolis.kit.views import Entry, OnlyIf

_CELLS = {name: cell for cell, name in enumerate(CELL_NAMES)}


def _village(land: Land, seat: int) -> str | None:
    square = land.families[seat].village
    return None if square == NONE else SQUARE_NAMES[square]


def _read_village(land: Land, seat: int, square: str | None) -> None:
    if square is not None:
        land.found_village(seat, SQUARE_NAMES.index(square))


def _stacks(field: str) -> Entry:
    """The cells of a family's field, each with its pile."""

    def write(land: Land, seat: int) -> dict[str, dict[str, int]]:
        stacked, stacks = cells.members(getattr(land.families[seat], field)), land.stacks
        return {CELL_NAMES[cell]: land.setup.by_name(stacks[cell]) for cell in stacked}

    def read(land: Land, seat: int, seen: Mapping[str, Mapping[str, int]]) -> None:
        setattr(land.families[seat], field, cells.gathered([_CELLS[name] for name in seen]))
        kind_of, stacks = land.setup.names.index, land.stacks
        for cell, pile in seen.items():
            stacks[_CELLS[cell]] = sum(piles.of(kind_of(name), pile[name]) for name in pile)

    return Entry(f"families.*.{field}", write, read)


def _designs(land: Land, _: int) -> dict[str, Any]:
    def piece(number: int) -> dict[str, Any] | None:
        design, spent = land.designs[number], sets.members(land.spent[number])
        return None if design == NONE else {"name": land.setup.designs[design].name, "spent": spent}

    return {
        "expansions": {CELL_NAMES[cell]: seen for cell in range(CELLS) if (seen := piece(cell))},
        "drones": [
            [piece(drone_piece(seat, drone)) for drone in range(len(family.drones))]
            for seat, family in enumerate(land.families)
        ],
        "boosts": [
            {name: land.boost(seat, boost) for boost, name in enumerate(BOOST_NAMES)}
            for seat in range(2)
        ],
        "attack_bonus": land.attack_bonus,
    }


def _read_designs(land: Land, _: int, seen: Mapping[str, Any]) -> None:
    names = [design.name for design in land.setup.designs]
    pieces = {_CELLS[cell]: piece for cell, piece in seen["expansions"].items()}
    for seat in range(2):
        pieces |= {drone_piece(seat, n): piece for n, piece in enumerate(seen["drones"][seat])}
        for boost, name in enumerate(BOOST_NAMES):
            land.set_boost(seat, boost, seen["boosts"][seat][name])
    for number, piece in pieces.items():
        if piece is not None:
            land.set_design(number, names.index(piece["name"]))
            land.set_spent(number, sets.gathered(piece["spent"]))
    land.attack_bonus = seen["attack_bonus"]


BY_HAND = (
    Entry("age", lambda land, _: AGES[land.age]),
    Entry("families.*.village", _village, _read_village),
    _stacks("expansions"),
    _stacks("time_stacks"),
    Entry("designs", _designs, _read_designs, after="families"),
    OnlyIf("designs", lambda land: land.setup.designs, at_all=True),
)
