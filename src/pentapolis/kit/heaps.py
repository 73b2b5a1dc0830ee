"""A pile with room for a designer's kinds: up to 63 of each of seven, and 15 of five more.

As with `piles`, the empty heap is 0, and heaps are joined with `+` and parted with `-`.
"""

from collections.abc import Iterable
from typing import Final

from mypy_extensions import i64

from pentapolis.kit import Heap as Heap

WIDE_KINDS: Final = 7
MOST_KINDS: Final = 12

_WIDE: Final = 6
_NARROW: Final = 4
_ABOVE_EACH_COUNT: Final = 0x4444_4410_4104_1040


def _shift(kind: i64) -> i64:
    return kind * _WIDE if kind < WIDE_KINDS else kind * _NARROW + WIDE_KINDS * (_WIDE - _NARROW)


def most(kind: i64) -> i64:
    return i64(63) if kind < WIDE_KINDS else i64(15)


def of(kind: i64, number: i64) -> Heap:
    return number << _shift(kind)


def one(kind: i64) -> Heap:
    return of(kind, 1)


def gathered(kinds: Iterable[int]) -> Heap:
    """One of each kind named, for each time that it is."""
    heap: Heap = 0
    for kind in kinds:
        heap += one(kind)
    return heap


def sieve(kinds: Iterable[int]) -> Heap:
    """The most of each of these kinds, to `sift` by."""
    return sum([of(kind, most(kind)) for kind in kinds])


def sift(heap: Heap, kinds: Heap) -> Heap:
    return heap & kinds


def count(heap: Heap, kind: i64) -> i64:
    return (heap >> _shift(kind)) & most(kind)


def without(heap: Heap, kind: i64) -> Heap:
    return heap - of(kind, count(heap, kind))


def has_from(heap: Heap, kind: i64) -> bool:
    """Whether it has any of this kind or of a later one."""
    return heap >> _shift(kind) != 0


def total(heap: Heap) -> i64:
    found: i64 = 0
    kind: i64 = 0
    while has_from(heap, kind):
        found += count(heap, kind)
        kind += 1
    return found


def first(heap: Heap) -> i64:
    """The lowest kind in a heap that is not empty."""
    kind: i64 = 0
    while count(heap, kind) == 0:
        kind += 1
    return kind


def common(heap: Heap, other: Heap) -> Heap:
    """Of each kind, as many as both have."""
    both: Heap = 0
    kind: i64 = 0
    while has_from(heap, kind) and has_from(other, kind):
        both += of(kind, min(count(heap, kind), count(other, kind)))
        kind += 1
    return both


def covers(heap: Heap, price: Heap) -> bool:
    """Whether there is enough of every kind: a shortfall would borrow from the count above."""
    return (heap ^ price ^ (heap - price)) & _ABOVE_EACH_COUNT == 0


def tally(heap: Heap) -> list[tuple[int, int]]:
    """Each kind that it has, with its count."""
    found: list[tuple[int, int]] = []
    while heap != 0:
        kind = first(heap)
        found.append((int(kind), int(count(heap, kind))))
        heap = without(heap, kind)
    return found


def members(heap: Heap) -> list[int]:
    """The kind of each token."""
    return [kind for kind, number in tally(heap) for _ in range(number)]
