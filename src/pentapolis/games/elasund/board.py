"""The names of things on the board, and how a piece that lies there is kept.

Squares are numbered row by row from the north-west. A tile's *corner* is its north-west square.
A piece is one number, and a bare place has NONE.
"""

from typing import Final

from mypy_extensions import i64

ROWS: Final = 10
ROW_NAMES: Final = ("2", "3", "4", "5", "6", "8", "9", "10", "11", "12")
COLUMN_NAMES: Final = "ABCDEFGHI"

GOLD: Final = 0
RED: Final = 1
BLUE: Final = 2
GREEN: Final = 3
GOODS: Final = 4
GOOD_NAMES: Final = ("gold", "red", "blue", "green")
COLOUR_NAMES: Final = GOOD_NAMES[1:]
INFLUENCE: Final = 1
"""What a building produces, if not GOLD: a card of any colour."""

ROLLS: Final = [(low, high) for high in range(1, 7) for low in range(1, high + 1)]

WALL_ENDS: Final = ("north", "south", "east from north", "east from south")
NORTH: Final = 0
SOUTH: Final = 1
EAST_FROM_NORTH: Final = 2
EAST_FROM_SOUTH: Final = 3
EAST_SPACES: Final = 8

CHURCH_SIDE: Final = 3
PIECES: Final = 9
PIECE_NAMES: Final = (
    *("north-west", "north", "north-east"),
    *("west", "centre", "east"),
    *("south-west", "south", "south-east"),
)


def piece_of(owner: i64, number: i64) -> i64:
    """A permit of that value, or a wall, of which a seat's first is number 0."""
    return number << 2 | owner


def tile_of(owner: i64, kind: i64, corner: i64) -> i64:
    """Every square under a tile holds this."""
    return corner << 8 | piece_of(owner, kind)


def owner_of(piece: i64) -> i64:
    return piece & 3


def number_of(piece: i64) -> i64:
    return piece >> 2


def kind_of(tile: i64) -> i64:
    return tile >> 2 & 63


def corner_of(tile: i64) -> i64:
    return tile >> 8
