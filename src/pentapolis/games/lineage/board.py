"""The land: 6 by 4 squares in the Past, each of which is 2 by 2 cells afterwards.

Squares and cells are numbered row by row.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.kit import cells
from pentapolis.kit.cells import Cells

SQUARE_COLUMNS: Final = 6
SQUARES: Final = 24
COLUMNS: Final = 12
ROWS: Final = 8
CELLS: Final = 96
FARTHEST: Final = 18
"""The distance between opposite corners."""
FULL_GROUND: Final = 32
"""Six cells by six, less the city."""

CELL_NAMES: Final = [f"{x}{y}" for y in "12345678" for x in "ABCDEFGHIJKL"]
SQUARE_NAMES: Final = [f"{x}-{y}" for y in "1234" for x in "123456"]
"""A square is named for the two dice that roll it: its column, then its row."""

_WEST_EDGE: Final = cells.gathered(range(0, CELLS + 1, COLUMNS))
"""With the cell after the last, where a step east from there would land."""


def _sideways(area: Cells) -> Cells:
    east = cells.without(cells.forward(area, 1), _WEST_EDGE)
    west = cells.back(cells.without(area, _WEST_EDGE), 1)
    return cells.either(area, cells.either(east, west))


def _up_and_down(area: Cells) -> Cells:
    return cells.either(area, cells.either(cells.back(area, COLUMNS), cells.forward(area, COLUMNS)))


def around(area: Cells) -> Cells:
    """The cells and all that are adjacent to them, diagonals included."""
    return cells.both(_up_and_down(_sideways(area)), cells.below(CELLS))


def one_step(area: Cells) -> Cells:
    """The cells and all that are one step away. Travel is never diagonal."""
    return cells.both(cells.either(_sideways(area), _up_and_down(area)), cells.below(CELLS))


def block_of(cell: i64) -> Cells:
    """The cell and the eight round it."""
    return cells.at(_BLOCKS, cell)


def linked(start: Cells, links: Cells) -> Cells:
    """Those of `links` that a chain of adjacent ones joins to `start`."""
    reached = cells.both(around(start), links)
    while True:
        further = cells.both(around(reached), links)
        if cells.within(further, reached):
            return reached
        reached = further


def distance(cell: i64, other: i64) -> i64:
    return _DISTANCES[cell * CELLS + other]


def within(cell: i64, steps: i64) -> Cells:
    """The cells at most `steps` away, as a drone flies."""
    return cells.at(_WITHIN, min(steps, i64(FARTHEST)) * CELLS + cell)


def square_of(cell: i64) -> i64:
    return cell // (2 * COLUMNS) * SQUARE_COLUMNS + cell % COLUMNS // 2


def corner_of(square: i64) -> i64:
    """The square's north-western cell."""
    return square // SQUARE_COLUMNS * 2 * COLUMNS + square % SQUARE_COLUMNS * 2


def _four_from(corner: i64) -> Cells:
    north = cells.between(corner, corner + 2)
    return cells.either(north, cells.forward(north, COLUMNS))


def cells_of(square: i64) -> Cells:
    return _four_from(corner_of(square))


def off_the_edge(square: i64, margin: i64) -> Cells:
    """The square's cells, moved as little as leaves `margin` cells between them and every edge."""
    column = min(max(corner_of(square) % COLUMNS, margin), COLUMNS - 2 - margin)
    row = min(max(corner_of(square) // COLUMNS, margin), ROWS - 2 - margin)
    return _four_from(row * COLUMNS + column)


def neighbourhood(square: i64) -> Cells:
    """The cells of the square and of those that are adjacent to it."""
    return around(around(cells_of(square)))


def _measure_distances() -> vec[i64]:
    places = [divmod(cell, COLUMNS) for cell in range(CELLS)]
    return vec[i64]([abs(y - v) + abs(x - u) for y, x in places for v, u in places])


def _measure_blocks() -> vec[i64]:
    blocks = cells.row_of(CELLS)
    for cell in range(i64(CELLS)):
        cells.put(blocks, cell, around(cells.only(cell)))
    return blocks


def _measure_reaches() -> vec[i64]:
    reaches = cells.row_of((FARTHEST + 1) * CELLS)
    for cell in range(i64(CELLS)):
        reach = cells.only(cell)
        for steps in range(i64(FARTHEST + 1)):
            cells.put(reaches, steps * CELLS + cell, reach)
            reach = one_step(reach)
    return reaches


_DISTANCES: Final = _measure_distances()
_BLOCKS: Final = _measure_blocks()
_WITHIN: Final = _measure_reaches()
