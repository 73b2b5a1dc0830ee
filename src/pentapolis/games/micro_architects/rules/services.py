"""Buying services with boats, and the Demanding Residents action."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.games.micro_architects import log
from pentapolis.games.micro_architects.rules.actions import ACTING, DEMANDING, TURN_DONE
from pentapolis.games.micro_architects.rules.board import bit

if TYPE_CHECKING:
    from pentapolis.games.micro_architects.rules.state import CityState


def can_afford(state: CityState) -> bool:
    return state.unspent_boats(state.turn) >= state.setup.service_price


def list_purchases(state: CityState, out: Actions) -> None:
    if can_afford(state):
        out.add_each(state.setup.buy, state.service_offer | state.service_extras)


def buy(state: CityState, card: i64) -> None:
    """The turn's own purchase ends it. One made for Demanding Residents is extra."""
    seat = state.turn
    for _ in range(state.setup.service_price):
        unspent = state.boats[seat] & ~state.spent_boats[seat]
        state.spent_boats[seat] |= unspent & -unspent
    state.services[seat] |= bit(card)
    state.service_offer &= ~bit(card)
    state.service_extras &= ~bit(card)
    state.step = ACTING if state.step == DEMANDING else TURN_DONE
    if state.listening:
        log.bought(state, card)


def can_demand(state: CityState) -> bool:
    unowned = state.service_deck | state.service_discards | state.service_offer
    return state.tokens[state.turn] > 0 and can_afford(state) and unowned != 0


def demand(state: CityState) -> None:
    state.tokens[state.turn] -= 1
    state.step = DEMANDING
    if state.listening:
        log.demanded(state)


def decline(state: CityState) -> None:
    state.step = ACTING
    if state.listening:
        log.declined(state)


def discard_extras(state: CityState) -> None:
    if state.listening:
        log.discarded_services(state, state.service_extras)
    state.service_discards |= state.service_extras
    state.service_extras = 0
