"""Where everything lies on the board, and the keys by which it is tapped."""

from dataclasses import dataclass

from pentapolis.drawing.svg import Point
from pentapolis.games.elasund.board import ROW_NAMES, ROWS
from pentapolis.games.elasund.scene.art.buildings import SQUARE

WEST = 132
NORTH = 56
SOUTH = NORTH + ROWS * SQUARE
HEIGHT = SOUTH + 50
QUAY = WEST - 38
WALL = 18
"""From the city's edge to the middle of its wall."""
NEXT_WALL = "next-wall"


@dataclass(frozen=True)
class Geography:
    columns: int

    @property
    def east(self) -> int:
        return WEST + self.columns * SQUARE

    @property
    def width(self) -> int:
        return self.east + 154

    def corner(self, square: int) -> Point:
        row, column = divmod(square, self.columns)
        return WEST + column * SQUARE, NORTH + row * SQUARE

    def centre(self, square: int) -> Point:
        x, y = self.corner(square)
        return x + SQUARE / 2, y + SQUARE / 2

    def berth(self, row: int) -> Point:
        return 48, NORTH + (row + 0.5) * SQUARE

    def is_upright(self, space: int) -> bool:
        return space >= 2 * (self.columns - 3)

    def wall_space(self, space: int) -> Point:
        side = self.columns - 3
        if self.is_upright(space):
            return self.east + WALL, NORTH + (space - 2 * side + 1.5) * SQUARE
        x = self.east - (space % side + 1.5) * SQUARE
        return x, NORTH - WALL if space < side else SOUTH + WALL

    def trade_spot(self, points: int, last: int) -> Point:
        bottom, top = SOUTH - 22, NORTH + 84
        return self.east + 88, bottom + (top - bottom) * min(points, last) / max(last, 1)


def row_key(row: int) -> str:
    return f"row-{ROW_NAMES[row]}"


def tile_key(tile: int) -> str:
    return f"tile-{tile}"


def supply_key(kind: int) -> str:
    return f"supply-{kind}"


def permit_key(seat: int, value: int) -> str:
    return f"permit-{seat}-{value}"


def card_key(good: str) -> str:
    return f"card-{good}"


def piece_key(piece: int) -> str:
    return f"piece-{piece}"
