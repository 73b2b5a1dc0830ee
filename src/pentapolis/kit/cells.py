"""A set of up to 126 places on a board: squares, hexes or cells, by their numbers.

It is two `Set`s. Compiled, the pair is passed by value and allocates nothing.
"""

from collections.abc import Iterable
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.kit import sets

Cells = tuple[i64, i64]

_WORD: Final = 63
_WHOLE_WORD: Final = 0x7FFF_FFFF_FFFF_FFFF
MOST: Final = 2 * _WORD


def nowhere() -> Cells:
    return 0, 0


def only(cell: i64) -> Cells:
    if cell < _WORD:
        return sets.only(cell), 0
    return 0, sets.only(cell - _WORD)


def below(count: i64) -> Cells:
    """The cells from 0 to `count - 1`."""
    if count <= _WORD:
        return sets.below(count), 0
    return sets.below(_WORD), sets.below(count - _WORD)


def between(start: i64, stop: i64) -> Cells:
    return without(below(stop), below(start))


def gathered(numbers: Iterable[int]) -> Cells:
    found = nowhere()
    for number in numbers:
        found = adding(found, number)
    return found


def some(cells: Cells) -> bool:
    return cells[0] | cells[1] != 0


def has(cells: Cells, cell: i64) -> bool:
    if cell < _WORD:
        return sets.has(cells[0], cell)
    return sets.has(cells[1], cell - _WORD)


def adding(cells: Cells, cell: i64) -> Cells:
    return either(cells, only(cell))


def dropping(cells: Cells, cell: i64) -> Cells:
    return without(cells, only(cell))


def either(one: Cells, other: Cells) -> Cells:
    return one[0] | other[0], one[1] | other[1]


def both(one: Cells, other: Cells) -> Cells:
    return one[0] & other[0], one[1] & other[1]


def without(cells: Cells, others: Cells) -> Cells:
    return cells[0] & ~others[0], cells[1] & ~others[1]


def meet(one: Cells, other: Cells) -> bool:
    return some(both(one, other))


def within(part: Cells, whole: Cells) -> bool:
    return not some(without(part, whole))


def size(cells: Cells) -> i64:
    return sets.size(cells[0]) + sets.size(cells[1])


def first(cells: Cells) -> i64:
    """The lowest cell of a set that is not empty."""
    if cells[0] != 0:
        return sets.first(cells[0])
    return _WORD + sets.first(cells[1])


def rest(cells: Cells) -> Cells:
    """All but the `first`."""
    if cells[0] != 0:
        return sets.rest(cells[0]), cells[1]
    return 0, sets.rest(cells[1])


def members(cells: Cells) -> list[int]:
    found: list[int] = []
    while some(cells):
        found.append(first(cells))
        cells = rest(cells)
    return found


def back(cells: Cells, steps: i64) -> Cells:
    """Each cell's number less `steps`, from 0 to 62: on a grid, a row's length is a step north."""
    carried = (cells[1] << (_WORD - steps)) & _WHOLE_WORD
    return cells[0] >> steps | carried, cells[1] >> steps


def forward(cells: Cells, steps: i64) -> Cells:
    """Each cell's number plus `steps`, from 0 to 62."""
    carried = cells[0] >> (_WORD - steps)
    return (cells[0] << steps) & _WHOLE_WORD, (cells[1] << steps) & _WHOLE_WORD | carried


def add_each(out: Actions, first_action: i64, cells: Cells) -> None:
    """List `first_action + cell` for each cell."""
    if cells[0] != 0:
        skipped = sets.first(cells[0])
        out.add_each(first_action + skipped, cells[0] >> skipped)
    out.add_each(first_action + _WORD, cells[1])


# A vec holds only integers, so a row of such sets takes two places for each.


def row_of(count: i64) -> vec[i64]:
    return vec[i64]([0] * (2 * count))


def at(row: vec[i64], index: i64) -> Cells:
    return row[2 * index], row[2 * index + 1]


def put(row: vec[i64], index: i64, cells: Cells) -> None:
    row[2 * index] = cells[0]
    row[2 * index + 1] = cells[1]
