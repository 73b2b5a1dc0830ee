"""Beginning a round, stocking the market and passing the turn."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from pentapolis.games.empirebuilder.rules.hexes import bit, count_bits
from pentapolis.games.empirebuilder.rules.phases import ENDED, STOCKING, TURN
from pentapolis.games.empirebuilder.rules.scoring import begin_scoring
from pentapolis.games.empirebuilder.rules.setup import NONE

if TYPE_CHECKING:
    from pentapolis.games.empirebuilder.rules.state import EmpireState


def next_round(state: EmpireState) -> None:
    if state.round == state.setup.last_round:
        state.phase = ENDED
        return
    state.round += 1
    for empire in state.empires:
        empire.used = 0
        empire.exchanged = 0
        empire.passed = False
    state.bottom_row = state.top_row
    state.top_row = 0
    state.starter = state.after(state.starter)
    state.seat = state.starter
    if state.listening:
        state.tell("round", state.starter, "{who} starts round {round}", round=state.round)
    _stock_on(state)


def age_deck(state: EmpireState) -> i64:
    return state.setup.round(state.round).deck & ~state.offered


def offer(state: EmpireState, underling: i64) -> None:
    state.top_row |= bit(underling)
    state.offered |= bit(underling)
    if state.listening:
        name = state.setup.underlings[underling].name
        state.tell("offer", NONE, "The {card} comes to the market", card=name)
    _stock_on(state)


def next_turn(state: EmpireState) -> None:
    """Play goes round those who have not passed, until all have."""
    for _ in range(state.setup.players):
        state.seat = state.after(state.seat)
        if not state.acting().passed:
            state.phase = TURN
            return
    begin_scoring(state)


def _stock_on(state: EmpireState) -> None:
    has_room = count_bits(state.top_row) < state.setup.market_row
    state.phase = STOCKING if has_room and age_deck(state) else TURN
