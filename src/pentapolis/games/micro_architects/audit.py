"""Checks that nothing has been lost, doubled or misplaced."""

from collections.abc import Iterator

from pentapolis.games.micro_architects.names import BLOCK_NAMES, KIND_WORDS
from pentapolis.games.micro_architects.rules.actions import ACTING, CHOOSING
from pentapolis.games.micro_architects.rules.board import ANY, LANDMARK, block_spaces, members, size
from pentapolis.games.micro_architects.rules.requirements import OFFER
from pentapolis.games.micro_architects.rules.state import CityState
from pentapolis.games.micro_architects.rules.supply import BACKUP_PLANS, PILES


def faults(state: CityState) -> Iterator[str]:
    seats = range(state.setup.players)
    for kind, word in enumerate(KIND_WORDS):
        piled = [state.in_pile(pile, kind) for pile in range(PILES)]
        built = sum(size(state.spaces_with(seat, kind)) for seat in seats)
        if min(piled) < 0 or sum(piled) + built != state.setup.bag[kind]:
            yield f"the {word} buildings do not add up"
    shown = [state.service_offer, state.service_extras]
    services = [state.service_deck, state.service_discards, *shown, *state.services]
    if not _is_split(services, len(state.setup.services)):
        yield "a service is missing or in two places"
    requirements = [state.requirement_deck, state.requirement_discards, state.held, *state.sites]
    if not _is_split(requirements, len(state.setup.requirements)):
        yield "a requirement is missing or in two places"
    if len(set(state.goals)) != len(state.goals):
        yield "a goal was dealt twice"
    takeable = state.in_pile(state.row, LANDMARK) + state.in_pile(BACKUP_PLANS, LANDMARK)
    offered = size(state.sites[OFFER])
    can_deal = state.requirement_deck or state.requirement_discards
    if state.step == ACTING and (offered > takeable or (offered < takeable and can_deal)):
        yield f"{offered} requirements are offered for {takeable} landmarks"
    for seat in seats:
        yield from (f"seat {seat}: {fault}" for fault in _city_faults(state, seat))


def _is_split(masks: list[int], cards: int) -> bool:
    return sorted(card for mask in masks for card in members(mask)) == list(range(cards))


def _city_faults(state: CityState, seat: int) -> Iterator[str]:
    city = list(state.city(seat))
    if sorted(space for mask in city[:ANY] for space in members(mask)) != members(city[ANY]):
        yield "buildings overlap"
    if not 0 <= state.tokens[seat] <= sum(state.setup.tokens):
        yield "the tokens do not add up"
    paid = size(state.services[seat]) * state.setup.service_price
    if state.spent_boats[seat] & ~state.boats[seat] or size(state.spent_boats[seat]) != paid:
        yield "the spent boats do not match the services"
    for block, name in enumerate(BLOCK_NAMES):
        spaces = block_spaces(block)
        if city[ANY] & spaces == spaces and not state.boats[seat] >> block & 1:
            yield f"the full block {name} has no boat"
        surplus = size(state.requirements_at(seat, block)) - size(city[LANDMARK] & spaces)
        if surplus > 0 and state.step != CHOOSING:
            yield f"the block {name} has more requirements than landmarks"
