"""What stands on which squares, as bit masks, so that a rule can ask about many squares at once.

The city has too many squares for one mask, so each *layer* has one for each half. The north mask
runs on into the next two rows, which is as far as a tile with its corner in the north can reach.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from pentapolis.games.elasund.rules.bits import MASK_BITS, bit
from pentapolis.games.elasund.rules.setup import UNCOVERABLE

if TYPE_CHECKING:
    from pentapolis.games.elasund.rules.state import City

NORTH: Final = 0
SOUTH: Final = 1
HALVES: Final = 2

PERMITS_OF: Final = 0  # + seat
PERMITS: Final = 4
LARGER_THAN: Final = 5  # + size: the tiles that are larger than that
TILES: Final = LARGER_THAN
LAYERS: Final = LARGER_THAN + UNCOVERABLE


def flip(city: City, layer: i64, square: i64) -> None:
    """Add a square to a layer, or take it out again."""
    if square < MASK_BITS:
        city.layers[layer * HALVES + NORTH] ^= bit(square)
    if square >= city.setup.half:
        city.layers[layer * HALVES + SOUTH] ^= bit(square - city.setup.half)


def mask(city: City, layer: i64, half: i64) -> i64:
    return city.layers[layer * HALVES + half]


def taken(city: City, half: i64) -> i64:
    return mask(city, TILES, half) | mask(city, PERMITS, half)


def empty_squares(city: City, start: i64, count: i64) -> i64:
    """Those of a run, counted from its start. It is up to three rows, or one whole half."""
    south = city.setup.half
    full = taken(city, NORTH) >> start if start < south else taken(city, SOUTH) >> start - south
    return ~full & bit(count) - 1


def any_empty(city: City) -> bool:
    half = city.setup.half
    return empty_squares(city, 0, half) != 0 or empty_squares(city, half, half) != 0
