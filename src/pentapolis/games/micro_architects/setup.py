"""All that stays the same during a game."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.games.micro_architects.components.cards import (
    GOALS,
    REQUIREMENTS,
    SERVICES,
    Card,
    uses_of,
)
from pentapolis.kit import sets
from pentapolis.kit.effects.abilities import Watchers
from pentapolis.kit.sets import Set


@final
class Setup:
    def __init__(self, players: i64, decks: list[list[Card]], numbers: dict[str, int]) -> None:
        self.players = players
        self.decks = decks
        self.goals = decks[GOALS]
        self.requirements = decks[REQUIREMENTS]
        self.services = decks[SERVICES]
        self.names = [[card.name for card in deck] for deck in decks]
        self.has_abilities = any(card.abilities for card in self.services)
        self.watchers = Watchers([card.abilities for card in self.services])
        self.uses = [use for card in self.services for use in uses_of(card)]

        self.goals_a_round: i64 = numbers["goals a round"]
        self.backup_plans: i64 = numbers["backup plans"]
        self.services_offered: i64 = numbers["services offered"]
        self.services_demanded: i64 = numbers["services demanded"]
        self.service_price: i64 = numbers["service price"]

        self.rotate_rows = True
        self.head_starts = vec[i64]([0] * players)
        """The points with which each seat begins."""
        self.green: Set = 0
        """The spaces of the green blocks."""
        self.bag = vec[i64]()
        self.rounds: i64 = 0
        self.row_lengths = vec[i64]()
        """By round, as are the `tokens` that each seat gets."""
        self.tokens = vec[i64]()

    def cards(self, deck: i64, numbers: Set) -> list[Card]:
        return [self.decks[deck][number] for number in sets.members(numbers)]

    def round_of_goal(self, slot: i64) -> i64:
        return slot // self.goals_a_round + 1
