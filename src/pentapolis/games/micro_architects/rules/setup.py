"""The content, as the rules read it. A set of one deck's cards is a mask."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.games.micro_architects.rules.actions import CARDS
from pentapolis.games.micro_architects.rules.patterns import Pattern

GOALS: Final = 0
REQUIREMENTS: Final = 1
SERVICES: Final = 2
DECKS: Final = 3
MOST_CARDS: Final = 60


@final
class Card:
    def __init__(self, name: str, pattern: Pattern, points: i64) -> None:
        self.name = name
        self.pattern = pattern
        self.points = points


@final
class Setup:
    def __init__(
        self,
        players: i64,
        rotate_rows: bool,
        decks: list[list[Card]],
        bag: list[int],
        row_lengths: list[int],
        tokens: list[int],
        numbers: dict[str, int],
        green: i64,
    ) -> None:
        self.players = players
        self.rotate_rows = rotate_rows
        self.decks = decks
        self.goals = decks[GOALS]
        self.requirements = decks[REQUIREMENTS]
        self.services = decks[SERVICES]
        self.bag = vec[i64]([i64(copies) for copies in bag])
        self.green = green
        """The spaces of the green blocks."""

        self.rounds: i64 = len(row_lengths)
        self.row_lengths = vec[i64]([i64(length) for length in row_lengths])
        self.tokens = vec[i64]([i64(count) for count in tokens])

        self.goals_a_round: i64 = numbers["goals a round"]
        self.backup_plans: i64 = numbers["backup plans"]
        self.services_offered: i64 = numbers["services offered"]
        self.services_demanded: i64 = numbers["services demanded"]
        self.service_price: i64 = numbers["service price"]

        # The first action of each run that has one for every card of a deck.
        self.buy: i64 = CARDS
        self.choose: i64 = self.buy + len(self.services)
        self.deal_goal: i64 = self.choose + len(self.requirements)
        self.deal_requirement: i64 = self.deal_goal + len(self.goals)
        self.deal_service: i64 = self.deal_requirement + len(self.requirements)
