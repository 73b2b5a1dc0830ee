"""The parts of a view that are not simply a field."""

from collections.abc import Mapping

from pentapolis.games.lineage.board import CELL_NAMES, SQUARE_NAMES
from pentapolis.games.lineage.phases import AGES
from pentapolis.games.lineage.position import Land
from pentapolis.kit import cells, piles
from pentapolis.kit.sets import NONE
from pentapolis.kit.views import Entry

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


BY_HAND = (
    Entry("age", lambda land, _: AGES[land.age]),
    Entry("families.*.village", _village, _read_village),
    _stacks("expansions"),
    _stacks("time_stacks"),
)
