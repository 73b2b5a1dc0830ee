"""The bag and the decks. Whatever the table lacks, chance deals next."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from librt.vecs import append
from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.games.micro_architects import log
from pentapolis.games.micro_architects.rules.actions import DEMANDING, DRAW, TAKING
from pentapolis.games.micro_architects.rules.board import KINDS, LANDMARK, bit, lowest, size
from pentapolis.games.micro_architects.rules.requirements import OFFER
from pentapolis.games.micro_architects.rules.setup import GOALS, REQUIREMENTS, SERVICES

if TYPE_CHECKING:
    from pentapolis.games.micro_architects.rules.state import CityState

# The piles of buildings that follow the rows, which are piles 0 to 3.
BACKUP_PLANS: Final = 4
BAG: Final = 5
PILES: Final = 6

NOTHING: Final = 0
PLAN: Final = 1
GOAL: Final = 2
SERVICE: Final = 3
EXTRA_SERVICE: Final = 4
REQUIREMENT: Final = 5


def prepare_deal(state: CityState) -> i64:
    """What is to be dealt next. If its deck is empty, the discards become the deck."""
    setup = state.setup
    if state.to_draw > 0:
        return PLAN
    if len(state.goals) < setup.rounds * setup.goals_a_round:
        return GOAL
    if size(state.service_offer) < setup.services_offered and _has_a_service(state):
        return SERVICE
    if state.step == DEMANDING:
        if size(state.service_extras) < setup.services_demanded and _has_a_service(state):
            return EXTRA_SERVICE
    elif state.step == TAKING:
        landmarks = state.in_pile(state.row, LANDMARK) + state.in_pile(BACKUP_PLANS, LANDMARK)
        if size(state.sites[OFFER]) < landmarks and _has_a_requirement(state):
            return REQUIREMENT
    return NOTHING


def _has_a_service(state: CityState) -> bool:
    if state.service_deck == 0 and state.service_discards:
        state.service_deck = state.service_discards
        state.service_discards = 0
        if state.listening:
            log.reshuffled(state, SERVICES)
    return state.service_deck != 0


def _has_a_requirement(state: CityState) -> bool:
    if state.requirement_deck == 0 and state.requirement_discards:
        state.requirement_deck = state.requirement_discards
        state.requirement_discards = 0
        if state.listening:
            log.reshuffled(state, REQUIREMENTS)
    return state.requirement_deck != 0


def list_deals(state: CityState, out: Actions) -> None:
    setup = state.setup
    if state.dealing == PLAN:
        for kind in range(i64(KINDS)):
            out.add_chance(DRAW + kind, state.in_pile(BAG, kind))
    elif state.dealing == GOAL:
        deck = bit(len(setup.goals)) - 1
        for goal in state.goals:
            deck ^= bit(goal)
        _list_cards(out, setup.deal_goal, deck)
    elif state.dealing == REQUIREMENT:
        _list_cards(out, setup.deal_requirement, state.requirement_deck)
    else:
        _list_cards(out, setup.deal_service, state.service_deck)


def _list_cards(out: Actions, first_action: i64, deck: i64) -> None:
    while deck:
        out.add_chance(first_action + lowest(deck), 1)
        deck &= deck - 1


def deal(state: CityState, action: i64) -> None:
    setup = state.setup
    if state.dealing == PLAN:
        _draw_plan(state, action - DRAW)
        return
    if state.dealing == GOAL:
        deck: i64 = GOALS
        card = action - setup.deal_goal
        state.goals = append(state.goals[:], card)
    elif state.dealing == REQUIREMENT:
        deck = REQUIREMENTS
        card = action - setup.deal_requirement
        state.requirement_deck ^= bit(card)
        state.sites[OFFER] |= bit(card)
    else:
        deck = SERVICES
        card = action - setup.deal_service
        state.service_deck ^= bit(card)
        if state.dealing == EXTRA_SERVICE:
            state.service_extras |= bit(card)
        else:
            state.service_offer |= bit(card)
    if state.listening:
        log.dealt(state, deck, card)


def _draw_plan(state: CityState, kind: i64) -> None:
    """The rows are filled from the top, and then the backup plans."""
    setup = state.setup
    length = setup.row_lengths[state.round - 1]
    state.to_draw -= 1
    still_for_rows = state.to_draw - setup.backup_plans
    pile: i64 = BACKUP_PLANS
    if still_for_rows >= 0:
        pile = setup.players - 1 - still_for_rows // length
    state.add_to_pile(BAG, kind, -1)
    state.add_to_pile(pile, kind, 1)
    if state.listening and state.pile_size(pile) == length and pile != BACKUP_PLANS:
        log.drew_row(state, pile)
    elif state.listening and state.to_draw == 0:
        log.drew_backup_plans(state, pile)
