"""The scoring phase: goals, then landmarks, then services."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from librt.vecs import append, vec
from mypy_extensions import i64

from pentapolis.games.micro_architects import log
from pentapolis.games.micro_architects.rules.board import BLOCKS, members
from pentapolis.games.micro_architects.rules.patterns import count, is_met
from pentapolis.games.micro_architects.rules.setup import DECKS, GOALS, REQUIREMENTS, SERVICES, Card

if TYPE_CHECKING:
    from pentapolis.games.micro_architects.rules.state import CityState

ENTRY: Final = 4
"""The numbers in each entry of `last_scoring`."""


def score_round(state: CityState) -> None:
    setup = state.setup
    state.last_scoring = vec[i64](capacity=ENTRY * 8 * setup.players)
    for slot in range((state.round - 1) * setup.goals_a_round, state.round * setup.goals_a_round):
        for seat in range(setup.players):
            card = state.goals[slot]
            _award(state, seat, GOALS, card, points_for(setup.goals[card], state.city(seat)))
    for seat in range(setup.players):
        city = state.city(seat)
        for block in range(i64(BLOCKS)):
            for card in members(state.requirements_at(seat, block)):
                points = points_at(setup.requirements[card], city, block)
                _award(state, seat, REQUIREMENTS, card, points)
    for seat in range(setup.players):
        city = state.city(seat)
        for card in members(state.services[seat]):
            _award(state, seat, SERVICES, card, points_for(setup.services[card], city))


def points_for(card: Card, city: vec[i64]) -> i64:
    return card.points * count(card.pattern, city)


def points_at(requirement: Card, city: vec[i64], block: i64) -> i64:
    return requirement.points if is_met(requirement.pattern, city, block) else 0


def _award(state: CityState, seat: i64, deck: i64, card: i64, points: i64) -> None:
    state.points[seat * DECKS + deck] += points
    entries = append(append(state.last_scoring, seat), deck)
    state.last_scoring = append(append(entries, card), points)
    if state.listening:
        log.scored(state, seat, deck, card, points)


def forecast(state: CityState, seat: i64) -> list[int]:
    """The deck, number and points of each card still to score, for the city as it is."""
    setup = state.setup
    city = state.city(seat)
    entries: list[int] = []
    for slot in range((state.round - 1) * setup.goals_a_round, i64(len(state.goals))):
        _enter(entries, GOALS, state.goals[slot], points_for(setup.goals[state.goals[slot]], city))
    for block in range(i64(BLOCKS)):
        if state.requirements_at(seat, block):
            for card in members(state.requirements_at(seat, block)):
                _enter(
                    entries, REQUIREMENTS, card, points_at(setup.requirements[card], city, block)
                )
    for card in members(state.services[seat]):
        _enter(entries, SERVICES, card, points_for(setup.services[card], city))
    return entries


def _enter(entries: list[int], deck: i64, card: i64, points: i64) -> None:
    entries.append(deck)
    entries.append(card)
    entries.append(points)
