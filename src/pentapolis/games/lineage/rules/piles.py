"""A pile of tokens is one integer, with ten bits for the count of each kind.

Stockpiles, hauls and stacks are all piles, so they are joined with `+` and parted with `-`.
"""

from typing import Final

from mypy_extensions import i64

MOST_KINDS: Final = 6
MOST_OF_A_KIND: Final = 511

_BITS: Final = 10
_SPARE_BITS: Final = 0x802_0080_2008_0200
"""The top bit of every count, which a subtraction borrows if there are too few."""


def pile_of(kind: i64, tokens: i64) -> i64:
    return tokens << (kind * _BITS)


def count(pile: i64, kind: i64) -> i64:
    return (pile >> (kind * _BITS)) & MOST_OF_A_KIND


def height(pile: i64) -> i64:
    tokens: i64 = 0
    while pile != 0:
        tokens += pile & MOST_OF_A_KIND
        pile >>= _BITS
    return tokens


def kinds_in(pile: i64, least: i64) -> i64:
    """How many kinds the pile has at least `least` of."""
    kinds: i64 = 0
    while pile != 0:
        if pile & MOST_OF_A_KIND >= least:
            kinds += 1
        pile >>= _BITS
    return kinds


def covers(pile: i64, price: i64) -> bool:
    return ((pile | _SPARE_BITS) - price) & _SPARE_BITS == _SPARE_BITS
