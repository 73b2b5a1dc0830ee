"""A set of cards from a deck of any size, with the functions of `sets`.

Compiled, a Python integer is a machine word until it outgrows one, so a small deck pays only a
test or two for the room.
"""

from collections.abc import Iterable
from typing import Final

from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.kit import sets

Cards = int

_ONE_WORD: Final = 0x3FFF_FFFF_FFFF_FFFF


def only(card: i64) -> Cards:
    return 1 << int(card)


def below(count: i64) -> Cards:
    return only(count) - 1


def gathered(numbers: Iterable[int]) -> Cards:
    return sum([only(number) for number in set(numbers)])


def has(group: Cards, card: i64) -> bool:
    return (group >> int(card)) & 1 != 0


def adding(group: Cards, card: i64) -> Cards:
    return group | only(card)


def dropping(group: Cards, card: i64) -> Cards:
    return without(group, only(card))


def either(one: Cards, other: Cards) -> Cards:
    return one | other


def both(one: Cards, other: Cards) -> Cards:
    return one & other


def without(group: Cards, others: Cards) -> Cards:
    return group ^ (group & others)


def meet(one: Cards, other: Cards) -> bool:
    return one & other != 0


def within(part: Cards, whole: Cards) -> bool:
    return part & whole == part


def overlap(groups: Iterable[Cards]) -> bool:
    """Whether any card is in two of them."""
    found = [card for group in groups for card in members(group)]
    return len(set(found)) < len(found)


def size(group: Cards) -> i64:
    if group <= _ONE_WORD:
        return sets.size(group)
    return group.bit_count()


def first(group: Cards) -> i64:
    if group <= _ONE_WORD:
        return sets.first(group)
    return (group & -group).bit_length() - 1


def rest(group: Cards) -> Cards:
    return group & (group - 1)


def members(group: Cards) -> list[int]:
    found: list[int] = []
    while group:
        found.append(first(group))
        group = rest(group)
    return found


def add_draws(out: Actions, first_action: i64, group: Cards) -> None:
    while group:
        out.add_chance(first_action + first(group), 1)
        group = rest(group)
