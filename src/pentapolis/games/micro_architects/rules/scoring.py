"""The scoring phase: goals, then landmarks, then services."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from librt.vecs import append, vec
from mypy_extensions import i64

from pentapolis.games.micro_architects import log
from pentapolis.games.micro_architects.rules.board import BLOCKS, lowest
from pentapolis.games.micro_architects.rules.patterns import count, is_met
from pentapolis.games.micro_architects.rules.setup import DECKS, GOALS, REQUIREMENTS, SERVICES

if TYPE_CHECKING:
    from pentapolis.games.micro_architects.rules.state import CityState

ENTRY: Final = 4
"""The numbers in each entry of `last_scoring`."""


def score_round(state: CityState) -> None:
    setup = state.setup
    state.last_scoring = vec[i64](capacity=ENTRY * 8 * setup.players)
    for slot in range((state.round - 1) * setup.goals_a_round, state.round * setup.goals_a_round):
        for seat in range(setup.players):
            _score_goal(state, seat, state.goals[slot])
    for seat in range(setup.players):
        _score_landmarks(state, seat)
    for seat in range(setup.players):
        _score_services(state, seat)


def _score_goal(state: CityState, seat: i64, card: i64) -> None:
    goal = state.setup.goals[card]
    _award(state, seat, GOALS, card, goal.points * count(goal.pattern, state.city(seat)))


def _score_landmarks(state: CityState, seat: i64) -> None:
    city = state.city(seat)
    for block in range(i64(BLOCKS)):
        cards = state.requirements_at(seat, block)
        while cards:
            requirement = state.setup.requirements[lowest(cards)]
            points = requirement.points if is_met(requirement.pattern, city, block) else 0
            _award(state, seat, REQUIREMENTS, lowest(cards), points)
            cards &= cards - 1


def _score_services(state: CityState, seat: i64) -> None:
    city = state.city(seat)
    cards = state.services[seat]
    while cards:
        service = state.setup.services[lowest(cards)]
        _award(state, seat, SERVICES, lowest(cards), service.points * count(service.pattern, city))
        cards &= cards - 1


def _award(state: CityState, seat: i64, deck: i64, card: i64, points: i64) -> None:
    state.points[seat * DECKS + deck] += points
    state.last_scoring = append(
        append(append(append(state.last_scoring, seat), deck), card), points
    )
    if state.listening:
        log.scored(state, seat, deck, card, points)
