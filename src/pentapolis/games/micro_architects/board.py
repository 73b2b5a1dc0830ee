"""The city board, and the names of what stands on it. Spaces are numbered in reading order.

A *city* is a vec of seven sets of spaces: where each kind of building stands, and where ANY does.
A *site* is where requirements lie: one of a city's blocks, or the OFFER.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.kit import sets
from pentapolis.kit.sets import Set

LANDMARK: Final = 5
ANY: Final = 6
COLOURS: Final = 5
KINDS: Final = 6
CITY_SETS: Final = 7
KIND_NAMES: Final = ("shop", "house", "office", "civic", "industry", "landmark")
KIND_NAMES_AND_ANY: Final = (*KIND_NAMES, "building")

ROWS: Final = 4
COLUMNS: Final = 8
SPACES: Final = 32
SPACE_NAMES: Final = tuple(column + row for row in "1234" for column in "ABCDEFGH")

BLOCKS: Final = 8
BLOCK_SIZE: Final = 4
BLOCK_NAMES: Final = ("A1-B2", "C1-D2", "E1-F2", "G1-H2", "A3-B4", "C3-D4", "E3-F4", "G3-H4")
OFFER: Final = 8

EVERYWHERE: Final = 0xFFFFFFFF
RIVER: Final = 0x00FFFF00
MOUNTAIN: Final = 0xFF0000FF
EDGE: Final = 0xFF8181FF
CORNERS: Final = 0x81000081
_FIRST_COLUMN: Final = 0x01010101
_LAST_COLUMN: Final = 0x80808080
_FIRST_BLOCK: Final = 0x00000303
_UPPER_ROWS: Final = 0x00FF00FF


def block_of(space: i64) -> i64:
    return ((space >> 4) << 2) + ((space & 7) >> 1)


def block_spaces(block: i64) -> Set:
    first: Set = _FIRST_BLOCK
    return first << (((block >> 2) << 4) + ((block & 3) << 1))


def beside(spaces: Set, least: i64) -> Set:
    """Where at least `least` of `spaces` are next door. Streets are crossed, the river is not."""
    east = (spaces & ~_LAST_COLUMN) << 1
    west = (spaces & ~_FIRST_COLUMN) >> 1
    facing = ((spaces & _UPPER_ROWS) << COLUMNS) | ((spaces >> COLUMNS) & _UPPER_ROWS)
    if least == 1:
        return east | west | facing
    if least == 2:
        return (east & west) | (facing & (east | west))
    return east & west & facing


def steps_between(one: i64, other: i64) -> i64:
    """Along rows and columns. A street or the river adds nothing."""
    down, across = one // COLUMNS - other // COLUMNS, one % COLUMNS - other % COLUMNS
    return max(down, -down) + max(across, -across)


def first_group(spaces: Set) -> Set:
    """The lowest of `spaces`, with all of them that are joined to it."""
    group = sets.without(spaces, sets.rest(spaces))
    while True:
        grown = sets.either(group, sets.both(beside(group, 1), spaces))
        if grown == group:
            return group
        group = grown


def elsewhere(spaces: Set) -> Set:
    return sets.without(EVERYWHERE, spaces)


def toggle(city: vec[i64], kind: i64, space: i64) -> None:
    """Put a space into one of the city's sets, or take it out again."""
    city[kind] ^= sets.only(space)


# What events call places, which are also the keys under which the scene draws them.


def space_key(seat: int, space: int) -> str:
    return f"{SPACE_NAMES[space]}.{seat}"


def ring_key(seat: int, block: int) -> str:
    return f"ring{block}.{seat}"
