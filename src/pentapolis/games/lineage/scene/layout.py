"""Where things are on the board. The land's north-western corner is the origin."""

from typing import Final

from pentapolis.drawing.svg import Point
from pentapolis.games.lineage.board import COLUMNS, ROWS, SQUARE_COLUMNS

CELL: Final = 60
SQUARE: Final = 2 * CELL
WIDTH: Final = COLUMNS * CELL
HEIGHT: Final = ROWS * CELL
RIM: Final = 20
SKY: Final = 96
BOARD_CORNER: Final = (-RIM, -SKY - 8)
BOARD_SIZE: Final = (WIDTH + 2 * RIM, HEIGHT + SKY + RIM + 10)


def centre(cell: int) -> Point:
    return cell % COLUMNS * CELL + CELL // 2, cell // COLUMNS * CELL + CELL // 2


def square_centre(square: int) -> Point:
    return square % SQUARE_COLUMNS * SQUARE + CELL, square // SQUARE_COLUMNS * SQUARE + CELL
