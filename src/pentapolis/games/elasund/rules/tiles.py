"""A tile on the board is one number, which every square under it holds. An empty one has NONE."""

from mypy_extensions import i64


def tile_of(kind: i64, owner: i64, corner: i64) -> i64:
    return corner << 8 | kind << 2 | owner


def owner_of(tile: i64) -> i64:
    return tile & 3


def kind_of(tile: i64) -> i64:
    return tile >> 2 & 63


def corner_of(tile: i64) -> i64:
    return tile >> 8
