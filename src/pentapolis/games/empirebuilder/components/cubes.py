"""So much wood, stone and gold. A `Pile` would not do, since the supply has no limit."""

from typing import Final

from mypy_extensions import i64

Cubes = tuple[i64, i64, i64]

CUBE_NAMES: Final = ("wood", "stone", "gold")
KINDS: Final = 3


def none() -> Cubes:
    return 0, 0, 0


def one(kind: i64) -> Cubes:
    return i64(kind == 0), i64(kind == 1), i64(kind == 2)


def plus(held: Cubes, more: Cubes) -> Cubes:
    return held[0] + more[0], held[1] + more[1], held[2] + more[2]


def minus(held: Cubes, cost: Cubes) -> Cubes:
    return held[0] - cost[0], held[1] - cost[1], held[2] - cost[2]


def times(each: Cubes, number: i64) -> Cubes:
    return each[0] * number, each[1] * number, each[2] * number


def count(held: Cubes, kind: i64) -> i64:
    return held[0] if kind == 0 else held[1] if kind == 1 else held[2]


def total(held: Cubes) -> i64:
    return held[0] + held[1] + held[2]


def cover(held: Cubes, cost: Cubes) -> bool:
    return held[0] >= cost[0] and held[1] >= cost[1] and held[2] >= cost[2]


def by_name(held: Cubes) -> dict[str, int]:
    """As a message's fact: each kind of which there is more than none."""
    return {name: count(held, at) for at, name in enumerate(CUBE_NAMES) if count(held, at) > 0}
