"""Taking a building from the open row, and the boat for filling a block."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from pentapolis.games.micro_architects import log
from pentapolis.games.micro_architects.rules import requirements
from pentapolis.games.micro_architects.rules.board import (
    ANY,
    KINDS,
    LANDMARK,
    bit,
    block_of,
    block_spaces,
)
from pentapolis.games.micro_architects.rules.requirements import OFFER, site_of

if TYPE_CHECKING:
    from pentapolis.games.micro_architects.rules.state import CityState


def kinds_on_offer(state: CityState) -> i64:
    """A bit for each kind of building in the open row."""
    kinds: i64 = 0
    for kind in range(i64(KINDS)):
        kinds |= i64(state.in_pile(state.row, kind) > 0) << kind
    return kinds


def build(state: CityState, kind: i64, space: i64) -> None:
    state.add_to_pile(state.row, kind, -1)
    state.toggle(state.turn, kind, space)
    if state.listening:
        log.built(state, kind, space)
    earn_boat(state, block_of(space))
    if kind == LANDMARK:
        requirements.send(state, OFFER, site_of(state.turn, space), False)


def earn_boat(state: CityState, block: i64) -> None:
    """A spent boat stays on its life ring, so a block pays once however often it is filled."""
    seat = state.turn
    is_full = block_spaces(block) & ~state.spaces_with(seat, ANY) == 0
    if is_full and not state.boats[seat] & bit(block):
        state.boats[seat] |= bit(block)
        if state.listening:
            log.earned_boat(state, block)
