"""A set of up to 63 small numbers, such as cards, seats or spaces, in one integer.

The empty set is 0. Compiled, none of this allocates. To go through a set quickly:

    while left:
        card, left = sets.first(left), sets.rest(left)
"""

from collections.abc import Iterable
from typing import Final

from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.kit import Set as Set

MOST: Final = 63
NONE: Final = -1
"""No card, no place, no seat: what stands where one of them could."""


def only(member: i64) -> Set:
    one: i64 = 1
    return one << member


def below(count: i64) -> Set:
    """The numbers from 0 to `count - 1`."""
    everything: i64 = 0x7FFF_FFFF_FFFF_FFFF
    return everything >> (MOST - count)


def gathered(numbers: Iterable[int]) -> Set:
    found: Set = 0
    for number in numbers:
        found |= only(number)
    return found


def has(group: Set, member: i64) -> bool:
    return (group >> member) & 1 != 0


def adding(group: Set, member: i64) -> Set:
    return group | only(member)


def dropping(group: Set, member: i64) -> Set:
    return group & ~only(member)


def either(one: Set, other: Set) -> Set:
    return one | other


def both(one: Set, other: Set) -> Set:
    return one & other


def without(group: Set, others: Set) -> Set:
    return group & ~others


def meet(one: Set, other: Set) -> bool:
    return one & other != 0


def within(part: Set, whole: Set) -> bool:
    return part & ~whole == 0


def size(group: Set) -> i64:
    group -= (group >> 1) & 0x5555_5555_5555_5555
    group = (group & 0x3333_3333_3333_3333) + ((group >> 2) & 0x3333_3333_3333_3333)
    group = (group + (group >> 4)) & 0x0F0F_0F0F_0F0F_0F0F
    group += group >> 8
    group += group >> 16
    return (group + (group >> 32)) & 127


def several(group: Set) -> bool:
    return rest(group) != 0


def first(group: Set) -> i64:
    """The lowest member of a set that is not empty."""
    return size((group - 1) & ~group)


def rest(group: Set) -> Set:
    """All but the `first`."""
    return group & (group - 1)


def members(group: Set) -> list[int]:
    found: list[int] = []
    while group:
        found.append(first(group))
        group = rest(group)
    return found


def add_draws(out: Actions, first_action: i64, group: Set) -> None:
    """List `first_action + member` for chance, each as likely as the others."""
    while group:
        out.add_chance(first_action + first(group), 1)
        group = rest(group)
