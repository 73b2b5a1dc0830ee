"""The scoring phase: goals, then landmarks, then services."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from pentapolis.games.micro_architects.components.cards import REQUIREMENTS, SOURCES, Card, Clause
from pentapolis.games.micro_architects.position import Cities
from pentapolis.games.micro_architects.rules.patterns import count, is_met
from pentapolis.kit.effects.parts import Occasion

_ENTRY: Final = 4
"""The numbers in each entry of `last_scoring`."""


def score_round(position: Cities) -> None:
    """Conditions look at the table as the scoring begins, so the order of seats plays no part."""
    setup, before = position.setup, position.copy()
    position.last_scoring = vec[i64](capacity=_ENTRY * 8 * setup.players)
    first = (position.round - 1) * setup.goals_a_round
    for slot in range(first, first + setup.goals_a_round):
        goal = setup.goals[position.goals[slot]]
        for seat in range(setup.players):
            _award(position, seat, goal, points_for(goal, before, seat))
    for seat in range(setup.players):
        city = position.city(seat)
        for requirement, block in position.requirements_of(seat):
            _award(position, seat, requirement, points_at(requirement, city, block))
    for seat in range(setup.players):
        for service in position.services_of(seat):
            if service.clauses:
                _award(position, seat, service, points_for(service, before, seat))


def points_for(card: Card, position: Cities, seat: i64) -> i64:
    points: i64 = 0
    for clause in card.clauses:
        if clause.condition is None or clause.condition.holds(position, Occasion(card.name, seat)):
            points += clause.points * counted_for(clause, position, seat)
    return points


def counted_for(clause: Clause, position: Cities, seat: i64) -> i64:
    found: i64 = 0
    for owner in range(position.setup.players):
        if (owner != seat) == clause.of_rivals:
            found += count(clause.pattern, position.city(owner))
    return found


def points_at(requirement: Card, city: vec[i64], block: i64) -> i64:
    return requirement.points * i64(is_met(requirement.pattern, city, block))


def _award(position: Cities, seat: i64, card: Card, points: i64) -> None:
    position.add_points(seat, card.deck, points)
    entries = append(append(position.last_scoring, seat), card.deck)
    position.last_scoring = append(append(entries, card.number), points)
    if position.listening:
        message = "has-not-met" if card.deck == REQUIREMENTS and points == 0 else "scores"
        source = SOURCES[card.deck]
        position.tell(
            "score", seat, message, card=card.name, place=card.key, points=points, source=source
        )


def last_scoring(position: Cities) -> list[tuple[int, Card, int]]:
    """The seat, the card and its points, for each card of the latest scoring phase in turn."""
    numbers, decks = position.last_scoring, position.setup.decks
    return [
        (numbers[at], decks[numbers[at + 1]][numbers[at + 2]], numbers[at + 3])
        for at in range(0, len(numbers), _ENTRY)
    ]


def forecast(position: Cities, seat: i64) -> dict[Card, int]:
    """The points of each card that is still to score, for the city as it is."""
    setup, city = position.setup, position.city(seat)
    points: dict[Card, int] = {}
    for slot in range((position.round - 1) * setup.goals_a_round, i64(len(position.goals))):
        goal = setup.goals[position.goals[slot]]
        points[goal] = points_for(goal, position, seat)
    for requirement, block in position.requirements_of(seat):
        points[requirement] = points_at(requirement, city, block)
    for service in position.services_of(seat):
        points[service] = points_for(service, position, seat)
    return points
