"""How requirements follow landmarks between *sites*: each seat's blocks, and the offer."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from pentapolis.games.micro_architects import log
from pentapolis.games.micro_architects.rules.actions import ACTING, CHOOSING
from pentapolis.games.micro_architects.rules.board import BLOCKS, bit, block_of, lowest, size

if TYPE_CHECKING:
    from pentapolis.games.micro_architects.rules.state import CityState

OFFER: Final = 32
"""The site after the eight blocks of four seats."""


def site_of(seat: i64, space: i64) -> i64:
    return seat * BLOCKS + block_of(space)


def send(state: CityState, origin: i64, destination: i64, both_ways: bool) -> None:
    """A landmark has gone from one site to another, so a requirement must be chosen to follow.

    If a second landmark went the other way, the first choice is `held` until the second is made.
    So it cannot be sent straight back.
    """
    state.step = CHOOSING
    state.origin = origin
    state.destination = destination
    state.both_ways = both_ways
    choices = state.sites[origin]
    if choices == 0:
        _carry(state, 0)
    elif size(choices) == 1:
        choose(state, lowest(choices))


def follow_swap(
    state: CityState, one: i64, other: i64, leaves_one: bool, leaves_other: bool
) -> None:
    """Two sites have swapped buildings. The flags say from which of them a landmark left."""
    if one == other:
        return
    if leaves_one:
        send(state, one, other, leaves_other)
    elif leaves_other:
        send(state, other, one, False)


def choose(state: CityState, card: i64) -> None:
    if state.listening:
        log.chose_requirement(state, card, state.origin == OFFER, state.destination == OFFER)
    _carry(state, bit(card))


def _carry(state: CityState, chosen: i64) -> None:
    """`chosen` is 0 only where the deck ran out and left a landmark with no requirement."""
    state.sites[state.origin] ^= chosen
    if state.both_ways:
        state.held = chosen
        send(state, state.destination, state.origin, False)
        return
    state.sites[state.destination] |= chosen
    state.sites[state.origin] |= state.held
    state.origin = 0
    state.destination = 0
    state.held = 0
    state.step = ACTING
