"""The kinds of token, and the *bundle*: a count of each kind, packed a byte apiece into one int.

Bundles add and subtract as numbers do.
"""

from typing import Final

from mypy_extensions import i64

FOOD: Final = 0
WATER: Final = 1
MATERIAL: Final = 2
TECHNOLOGY: Final = 3
STRUCTURE: Final = 4
SURVIVOR: Final = 5
THREAT: Final = 6
BLANK: Final = -1

RESOURCES: Final = 3
"""Food, water and material come first."""
GOODS: Final = 4
"""With technology they are the goods, which can be bartered or paid against a threat."""
KINDS: Final = 7

MOST_OF_A_KIND: Final = 127
_TOP_BITS: Final = 0x80808080808080


def one(token: i64) -> i64:
    unit: i64 = 1
    return unit << (token << 3)


def count(bundle: i64, token: i64) -> i64:
    return (bundle >> (token << 3)) & 255


def without(bundle: i64, token: i64) -> i64:
    return bundle - count(bundle, token) * one(token)


def covers(bundle: i64, cost: i64) -> bool:
    """Whether there is enough of every kind: a shortfall would borrow its byte's top bit."""
    return ((bundle | _TOP_BITS) - cost) & _TOP_BITS == _TOP_BITS


def goods_in(bundle: i64) -> i64:
    total: i64 = 0
    for good in range(i64(GOODS)):
        total += count(bundle, good)
    return total
