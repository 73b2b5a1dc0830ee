"""The land: 6 by 4 squares in the Past, each of which is 2 by 2 cells afterwards.

Squares and cells are numbered row by row. A set of cells is two 48-bit masks, the northern half
and the southern, because one of 96 bits would not fit a machine word. Compiled, the pair is passed
by value and allocates nothing.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

SQUARE_COLUMNS: Final = 6
SQUARES: Final = 24
COLUMNS: Final = 12
ROWS: Final = 8
CELLS: Final = 96
HALF: Final = 48
FARTHEST: Final = 18
"""The distance between opposite corners."""
FULL_GROUND: Final = 32
"""The cells of the eight squares round one that is not on the edge."""
NONE: Final = -1
"""No square, no cell, no resource or no seat."""

Cells = tuple[i64, i64]

_WHOLE_HALF: Final = 0xFFF_FFF_FFF_FFF
_BUT_WEST_EDGE: Final = 0xFFE_FFE_FFE_FFE
_BUT_EAST_EDGE: Final = 0x7FF_7FF_7FF_7FF
_ROW: Final = 0xFFF
_TO_LAST_ROW: Final = 36


def nowhere() -> Cells:
    return 0, 0


def only(cell: i64) -> Cells:
    bit: i64 = 1
    if cell < HALF:
        return bit << cell, 0
    return 0, bit << (cell - HALF)


def has(cells: Cells, cell: i64) -> bool:
    if cell < HALF:
        return (cells[0] >> cell) & 1 != 0
    return (cells[1] >> (cell - HALF)) & 1 != 0


def either(one: Cells, other: Cells) -> Cells:
    return one[0] | other[0], one[1] | other[1]


def both(one: Cells, other: Cells) -> Cells:
    return one[0] & other[0], one[1] & other[1]


def without(cells: Cells, others: Cells) -> Cells:
    return cells[0] & ~others[0], cells[1] & ~others[1]


def is_empty(cells: Cells) -> bool:
    return cells[0] | cells[1] == 0


def overlap(one: Cells, other: Cells) -> bool:
    return (one[0] & other[0]) | (one[1] & other[1]) != 0


def count_bits(mask: i64) -> i64:
    mask -= (mask >> 1) & 0x5555_5555_5555
    mask = (mask & 0x3333_3333_3333) + ((mask >> 2) & 0x3333_3333_3333)
    mask = (mask + (mask >> 4)) & 0x0F0F_0F0F_0F0F
    mask += mask >> 24
    return (mask + (mask >> 8) + (mask >> 16)) & 0xFF


def size(cells: Cells) -> i64:
    return count_bits(cells[0]) + count_bits(cells[1])


def first(cells: Cells) -> i64:
    """The lowest cell of a set that is not empty."""
    if cells[0] != 0:
        return count_bits((cells[0] - 1) & ~cells[0])
    return HALF + count_bits((cells[1] - 1) & ~cells[1])


def but_first(cells: Cells) -> Cells:
    if cells[0] != 0:
        return cells[0] & (cells[0] - 1), cells[1]
    return 0, cells[1] & (cells[1] - 1)


def listed(cells: Cells) -> list[int]:
    """For views and pictures. The rules loop with `first` and `but_first`."""
    found: list[int] = []
    while not is_empty(cells):
        found.append(first(cells))
        cells = but_first(cells)
    return found


def _sideways(half: i64) -> i64:
    return half | ((half & _BUT_EAST_EDGE) << 1) | ((half & _BUT_WEST_EDGE) >> 1)


def _up_and_down(north: i64, south: i64) -> Cells:
    return (
        (north | north << COLUMNS | north >> COLUMNS | (south & _ROW) << _TO_LAST_ROW)
        & _WHOLE_HALF,
        (south | south << COLUMNS | south >> COLUMNS | north >> _TO_LAST_ROW) & _WHOLE_HALF,
    )


def around(cells: Cells) -> Cells:
    """The cells and all that are adjacent to them, diagonals included."""
    return _up_and_down(_sideways(cells[0]), _sideways(cells[1]))


def one_step(cells: Cells) -> Cells:
    """The cells and all that are one step away. Travel is never diagonal."""
    north, south = _up_and_down(cells[0], cells[1])
    return north | _sideways(cells[0]), south | _sideways(cells[1])


def linked(start: Cells, links: Cells) -> Cells:
    """Those of `links` that a chain of adjacent ones joins to `start`."""
    reached = both(around(start), links)
    while True:
        further = both(around(reached), links)
        if is_empty(without(further, reached)):
            return reached
        reached = further


def distance(cell: i64, other: i64) -> i64:
    return _DISTANCES[cell * CELLS + other]


def within(cell: i64, steps: i64) -> Cells:
    """The cells at most `steps` away, as a drone flies."""
    at = 2 * (cell * (FARTHEST + 1) + min(steps, i64(FARTHEST)))
    return _WITHIN[at], _WITHIN[at + 1]


def square_of(cell: i64) -> i64:
    return cell // (2 * COLUMNS) * SQUARE_COLUMNS + cell % COLUMNS // 2


def corner_of(square: i64) -> i64:
    """The square's north-western cell."""
    return square // SQUARE_COLUMNS * 2 * COLUMNS + square % SQUARE_COLUMNS * 2


def cells_of(square: i64) -> Cells:
    north, south = only(corner_of(square))
    block: i64 = 0b11 << COLUMNS | 0b11
    return north * block, south * block


def ground_of(square: i64) -> Cells:
    """The cells of the squares that are adjacent to this one."""
    return without(around(around(cells_of(square))), cells_of(square))


def _measure_distances() -> vec[i64]:
    places = [divmod(cell, COLUMNS) for cell in range(CELLS)]
    return vec[i64]([abs(y - v) + abs(x - u) for y, x in places for v, u in places])


def _measure_reaches() -> vec[i64]:
    masks: list[int] = []
    for cell in range(CELLS):
        reach = only(cell)
        for _ in range(FARTHEST + 1):
            masks += [reach[0], reach[1]]
            reach = one_step(reach)
    return vec[i64](masks)


_DISTANCES: Final = _measure_distances()
_WITHIN: Final = _measure_reaches()
