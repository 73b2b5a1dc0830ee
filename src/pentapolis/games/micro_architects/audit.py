"""Checks that nothing has been lost, doubled or misplaced."""

from collections.abc import Iterator

from pentapolis.games.micro_architects.board import (
    ANY,
    BLOCK_NAMES,
    KIND_NAMES,
    LANDMARK,
    block_spaces,
)
from pentapolis.games.micro_architects.phases import ACTING, CHOOSING
from pentapolis.games.micro_architects.position import Cities
from pentapolis.games.micro_architects.rules.nouns import MOST_HELD
from pentapolis.games.micro_architects.rules.supply import landmarks_on_offer
from pentapolis.kit import cardsets, piles, sets


def faults(position: Cities) -> Iterator[str]:
    seats = range(position.setup.players)
    for kind, name in enumerate(KIND_NAMES):
        planned = sum(piles.count(pile, kind) for pile in (*position.rows, position.backup_plans))
        built = sum(sets.size(position.spaces_with(seat, kind)) for seat in seats)
        if not 0 <= position.bag[kind] == position.setup.bag[kind] - planned - built:
            yield f"the {name} buildings do not add up"
    shown = position.service_offer, position.service_extras
    if cardsets.overlap([position.service_discards, *shown, *position.services]):
        yield "a service is in two places"
    shown = position.requirement_offer, position.held
    if cardsets.overlap([position.requirement_discards, *shown, *position.requirements]):
        yield "a requirement is in two places"
    if len(set(position.goals)) != len(position.goals):
        yield "a goal was dealt twice"
    offered, takeable = sets.size(position.requirement_offer), landmarks_on_offer(position)
    can_deal = position.requirement_deck() or position.requirement_discards
    if position.phase == ACTING and (offered > takeable or (offered < takeable and can_deal)):
        yield f"{offered} requirements are offered for {takeable} landmarks"
    for seat in seats:
        yield from (f"seat {seat}: {fault}" for fault in _city_faults(position, seat))


def _city_faults(position: Cities, seat: int) -> Iterator[str]:
    *kinds, built = position.city(seat)
    if cardsets.overlap(kinds) or sum(kinds) != built:
        yield "buildings overlap"
    is_plain = not position.setup.has_abilities
    earned = sum(position.setup.tokens) + (0 if is_plain else MOST_HELD)
    if not 0 <= position.spare_boats[seat] <= (0 if is_plain else MOST_HELD):
        yield "the spare boats do not add up"
    if not 0 <= position.tokens[seat] <= earned:
        yield "the tokens do not add up"
    paid = sets.size(position.services[seat]) * position.setup.service_price
    spent = position.spent_boats[seat]
    if sets.meet(spent, position.boats[seat]) or (is_plain and sets.size(spent) != paid):
        yield "the spent boats do not match the services"
    # Only once the deck has run out can a landmark be left without a requirement.
    can_lack = len(position.setup.requirements) < position.setup.bag[LANDMARK]
    for block, name in enumerate(BLOCK_NAMES):
        spaces = block_spaces(block)
        is_full = sets.within(spaces, position.spaces_with(seat, ANY))
        if is_full and not sets.has(position.paid_blocks(seat), block):
            yield f"the full block {name} has no boat"
        cards = sets.size(position.requirements_at(seat, block))
        surplus = cards - sets.size(sets.both(kinds[LANDMARK], spaces))
        if position.phase != CHOOSING and (surplus > 0 or (surplus < 0 and not can_lack)):
            yield f"the block {name} has not one requirement for each landmark"
