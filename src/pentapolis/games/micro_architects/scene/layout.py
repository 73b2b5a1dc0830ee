"""Where things are on a city board. The trays lie above and to the right of the city."""

from pentapolis.drawing.svg import Point
from pentapolis.games.micro_architects.board import COLUMNS, block_of

# With its trays, a board just fits a small phone at 32 pixels a space.
WIDTH = 700
HEIGHT = 448
UPPER_TRAY = 110
SIDE_TRAY = 84

PLOT_WIDTH = 76
PLOT_HEIGHT = 74
STREET = 16
MOUNTAINS = 48
RIVER = 56
RIVER_TOP = MOUNTAINS + 2 * PLOT_HEIGHT
_MARGIN = 22


def is_north(block: int) -> bool:
    return block < 4


def block_corner(block: int) -> Point:
    left = _MARGIN + block % 4 * (2 * PLOT_WIDTH + STREET)
    return left, MOUNTAINS if is_north(block) else RIVER_TOP + RIVER


def centre(space: int) -> Point:
    left, top = block_corner(block_of(space))
    return left + (space % 2 + 0.5) * PLOT_WIDTH, top + (space // COLUMNS % 2 + 0.5) * PLOT_HEIGHT


def mooring(block: int) -> Point:
    """The life ring: each bank has its own half of the water in front of a block."""
    left, _ = block_corner(block)
    if is_north(block):
        return left + 30, RIVER_TOP + 25
    return left + 104, RIVER_TOP + RIVER - 25


def signpost(block: int) -> Point:
    """The middle of the strip of mountain where a block's requirements stand."""
    left, _ = block_corner(block)
    return left + PLOT_WIDTH, 20 if is_north(block) else HEIGHT - 23
