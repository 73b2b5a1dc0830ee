"""The numbers of the actions. Each name is the first of a block, by pip, square, cell or kind."""

from typing import Final

from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.games.lineage.rules.board import CELLS, HALF, SQUARES, Cells

MOST_PIPS: Final = 12

ROLL: Final = 0
ROLL_SQUARE: Final = ROLL + MOST_PIPS
VILLAGE: Final = ROLL_SQUARE + SQUARES
START: Final = VILLAGE + SQUARES
WALK: Final = START + CELLS
STOP_WALKING: Final = WALK + CELLS
BUILD: Final = STOP_WALKING + 1
STOP_BUILDING: Final = BUILD + CELLS
LAUNCH: Final = STOP_BUILDING + 1
FLY: Final = LAUNCH + CELLS
END_TURN: Final = FLY + CELLS
REMOVE: Final = END_TURN + 1
ADD: Final = REMOVE + SQUARES
"""The blocks from here on depend on the content, so `Setup` knows where the others begin."""


def list_cells(out: Actions, block: i64, cells: Cells) -> None:
    out.add_each(block, cells[0])
    out.add_each(block + HALF, cells[1])


def list_pips(out: Actions, sides: i64) -> None:
    for face in range(sides):
        out.add_chance(ROLL + face, 1)


def die(sides: i64) -> Actions:
    faces = Actions()
    list_pips(faces, sides)
    return faces
