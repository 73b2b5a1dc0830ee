"""The city board. A set of spaces is a mask, with bit `8 * row + column` for each.

A *city* is seven masks: where each kind of building stands, and last where any does.
"""

from typing import Final

from mypy_extensions import i64

SHOP: Final = 0
HOUSE: Final = 1
OFFICE: Final = 2
CIVIC: Final = 3
INDUSTRY: Final = 4
LANDMARK: Final = 5
ANY: Final = 6
COLOURS: Final = 5
KINDS: Final = 6
CITY_MASKS: Final = 7

ROWS: Final = 4
COLUMNS: Final = 8
SPACES: Final = 32
BLOCKS: Final = 8
BLOCK_SIZE: Final = 4

EVERYWHERE: Final = 0xFFFFFFFF
RIVER: Final = 0x00FFFF00
MOUNTAIN: Final = 0xFF0000FF
FIRST_ROW: Final = 0x000000FF
FIRST_COLUMN: Final = 0x01010101
_LAST_COLUMN: Final = 0x80808080
_FIRST_BLOCK: Final = 0x00000303
_UPPER_ROWS: Final = 0x00FF00FF


def bit(index: i64) -> i64:
    one: i64 = 1
    return one << index


def lowest(mask: i64) -> i64:
    """The index of the lowest bit. Loops take it, and then clear it with `mask &= mask - 1`."""
    return int(mask & -mask).bit_length() - 1


def size(mask: i64) -> i64:
    """How many bits a mask has, be it of spaces or of cards."""
    mask -= (mask >> 1) & 0x1555555555555555
    mask = (mask & 0x3333333333333333) + ((mask >> 2) & 0x3333333333333333)
    mask = (mask + (mask >> 4)) & 0x0F0F0F0F0F0F0F0F
    mask += mask >> 8
    mask += mask >> 16
    return (mask + (mask >> 32)) & 0x7F


def members(mask: i64) -> list[int]:
    found: list[int] = []
    while mask:
        found.append(lowest(mask))
        mask &= mask - 1
    return found


def block_of(space: i64) -> i64:
    return ((space >> 4) << 2) + ((space & 7) >> 1)


def block_spaces(block: i64) -> i64:
    first: i64 = _FIRST_BLOCK
    return first << (((block >> 2) << 4) + ((block & 3) << 1))


def beside(spaces: i64, least: i64 = 1) -> i64:
    """Where at least `least` of `spaces` are next door. Streets are crossed, the river is not."""
    east = (spaces & ~_LAST_COLUMN) << 1
    west = (spaces & ~FIRST_COLUMN) >> 1
    facing = ((spaces & _UPPER_ROWS) << COLUMNS) | ((spaces >> COLUMNS) & _UPPER_ROWS)
    if least == 1:
        return east | west | facing
    if least == 2:
        return (east & west) | (facing & (east | west))
    return east & west & facing


def first_group(spaces: i64) -> i64:
    """The lowest of `spaces`, with all of them that are joined to it."""
    group = spaces & -spaces
    while True:
        grown = group | (beside(group, 1) & spaces)
        if grown == group:
            return group
        group = grown
