"""Sets of small numbers, held as the bits of one integer."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

MASK_BITS: Final = 63

# Every power of two below 2**63 leaves a different remainder by 67.
_POWER_BY_REMAINDER: Final = {2**power % 67: power for power in range(63)}
_POWERS: Final = vec[i64]([_POWER_BY_REMAINDER.get(remainder, 0) for remainder in range(67)])


def bit(index: i64) -> i64:
    one: i64 = 1
    return one << index


def has_bit(mask: i64, index: i64) -> bool:
    return mask >> index & 1 != 0


def lowest_bit(mask: i64) -> i64:
    return _POWERS[(mask & -mask) % 67]


def count_bits(mask: i64) -> i64:
    count: i64 = 0
    while mask != 0:
        mask &= mask - 1
        count += 1
    return count
