"""The order of play: turns, rows, rounds, and the cleanup between them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from pentapolis.core.state import CHANCE, OVER
from pentapolis.games.micro_architects import log
from pentapolis.games.micro_architects.rules import building, scoring, selection, services, supply
from pentapolis.games.micro_architects.rules.actions import (
    ACTING,
    DEMANDING,
    GAME_DONE,
    PLACING,
    TAKING,
    TURN_DONE,
)
from pentapolis.games.micro_architects.rules.board import KINDS, lowest
from pentapolis.games.micro_architects.rules.requirements import OFFER
from pentapolis.games.micro_architects.rules.supply import BACKUP_PLANS, BAG, NOTHING

if TYPE_CHECKING:
    from pentapolis.games.micro_architects.rules.state import CityState


def proceed(state: CityState) -> None:
    """Play every forced step, until chance must deal, a seat must decide or the game is over."""
    while state.step != GAME_DONE:
        state.dealing = supply.prepare_deal(state)
        if state.dealing != NOTHING:
            state.player = CHANCE
            return
        if state.service_extras and state.step != DEMANDING:
            services.discard_extras(state)
        elif state.step == TURN_DONE or (state.step == ACTING and not _can_do_more(state)):
            _end_turn(state)
        elif not _make_only_choice(state):
            state.player = state.turn
            return
    state.player = OVER


def _make_only_choice(state: CityState) -> bool:
    """Take the only kind in the row, or name the only space, if there is no other."""
    if state.step == TAKING:
        kinds = building.kinds_on_offer(state)
        if kinds & (kinds - 1) == 0:
            selection.select(state, PLACING, lowest(kinds))
            return True
    elif selection.is_open(state.step):
        spaces = selection.targets(state, state.step, state.selected)
        if spaces & (spaces - 1) == 0:
            selection.complete(state, lowest(spaces))
            return True
    return False


def _can_do_more(state: CityState) -> bool:
    return state.tokens[state.turn] > 0 or (state.service_offer != 0 and services.can_afford(state))


def _end_turn(state: CityState) -> None:
    players = state.setup.players
    state.step = TAKING
    state.turn = (state.turn + 1) % players
    if state.pile_size(state.row) > 0:
        return
    if state.row + 1 < players:
        state.row += 1
        if state.setup.rotate_rows:
            state.turn = (first_player(state) + state.row) % players
        if state.listening:
            log.opened_row(state)
        return
    scoring.score_round(state)
    if state.round == state.setup.rounds:
        state.step = GAME_DONE
    else:
        _clean_up(state)
        start_round(state)


def first_player(state: CityState) -> i64:
    return (state.round - 1) % state.setup.players


def _clean_up(state: CityState) -> None:
    for kind in range(i64(KINDS)):
        copies = state.in_pile(BACKUP_PLANS, kind)
        state.add_to_pile(BACKUP_PLANS, kind, -copies)
        state.add_to_pile(BAG, kind, copies)
    state.requirement_discards |= state.sites[OFFER]
    state.sites[OFFER] = 0
    if state.listening:
        log.cleaned_up(state)


def start_round(state: CityState) -> None:
    setup = state.setup
    state.to_draw = setup.players * setup.row_lengths[state.round] + setup.backup_plans
    for seat in range(setup.players):
        state.tokens[seat] += setup.tokens[state.round]
    state.round += 1
    state.row = 0
    state.turn = first_player(state)
    if state.listening:
        log.started_round(state)


def builds_left(state: CityState, seat: i64) -> i64:
    """How many buildings the seat has yet to take in this round."""
    players = state.setup.players
    each_row = state.setup.row_lengths[state.round - 1] // players
    if state.to_draw > 0:
        return players * each_row
    next_to_build = state.turn + i64(state.step > PLACING)
    ahead = (seat - next_to_build) % players
    in_this_row = (state.pile_size(state.row) - ahead + players - 1) // players
    return in_this_row + (players - 1 - state.row) * each_row
