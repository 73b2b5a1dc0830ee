"""So many of each of up to seven kinds, such as cards by colour, in one integer.

The empty pile is 0. Piles are joined with `+`, parted with `-` and multiplied as numbers are.
"""

from collections.abc import Iterable
from typing import Final

from librt.random import Random
from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.kit import Pile as Pile
from pentapolis.kit.sets import Set

MOST_KINDS: Final = 7
MOST_OF_A_KIND: Final = 511
MOST_TO_COVER: Final = 255
"""`covers` needs the top bit of each count to spare."""

_BITS: Final = 9
_TOP_BITS: Final = 0x4020_1008_0402_0100


def of(kind: i64, number: i64) -> Pile:
    return number << (kind * _BITS)


def one(kind: i64) -> Pile:
    return of(kind, 1)


def gathered(kinds: Iterable[int]) -> Pile:
    """One of each kind named, for each time that it is."""
    pile: Pile = 0
    for kind in kinds:
        pile += one(kind)
    return pile


def count(pile: Pile, kind: i64) -> i64:
    return (pile >> (kind * _BITS)) & MOST_OF_A_KIND


def without(pile: Pile, kind: i64) -> Pile:
    return pile - of(kind, count(pile, kind))


def total(pile: Pile) -> i64:
    found: i64 = 0
    while pile != 0:
        found += pile & MOST_OF_A_KIND
        pile >>= _BITS
    return found


def kinds(pile: Pile) -> Set:
    """The kinds that it has any of."""
    found: Set = 0
    kind: i64 = 0
    while pile != 0:
        found |= i64(pile & MOST_OF_A_KIND != 0) << kind
        kind += 1
        pile >>= _BITS
    return found


def kinds_with(pile: Pile, least: i64) -> i64:
    """How many kinds the pile has at least `least` of, which is 1 or more."""
    found: i64 = 0
    while pile != 0:
        found += i64(pile & MOST_OF_A_KIND >= least)
        pile >>= _BITS
    return found


def covers(pile: Pile, price: Pile) -> bool:
    """Whether there is enough of every kind: a shortfall would borrow its count's top bit."""
    return ((pile | _TOP_BITS) - price) & _TOP_BITS == _TOP_BITS


def kind_at(pile: Pile, index: i64) -> i64:
    """The kind of the pile's token of that number, counting through the kinds in order."""
    kind: i64 = 0
    while index >= count(pile, kind):
        index -= count(pile, kind)
        kind += 1
    return kind


def sample(pile: Pile, number: i64, rng: Random) -> Pile:
    """So many of its tokens, at random."""
    taken: Pile = 0
    left = total(pile)
    for _ in range(number):
        taken += one(kind_at(pile - taken, rng.randrange(left)))
        left -= 1
    return taken


def members(pile: Pile) -> list[int]:
    """The kind of each token."""
    return [kind_at(pile, index) for index in range(total(pile))]


def add_draws(out: Actions, first_action: i64, pile: Pile) -> None:
    """List `first_action + kind` for chance, each kind as likely as it is common."""
    while pile != 0:
        out.add_chance(first_action, pile & MOST_OF_A_KIND)
        first_action += 1
        pile >>= _BITS
