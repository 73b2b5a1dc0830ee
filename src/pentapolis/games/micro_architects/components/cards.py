"""The three decks. A `Set` of one deck's cards holds their numbers."""

from typing import Final, final

from mypy_extensions import i64

from pentapolis.games.micro_architects.components.patterns import Pattern

GOALS: Final = 0
REQUIREMENTS: Final = 1
SERVICES: Final = 2
DECKS: Final = 3

DECK_NAMES: Final = ("goals", "requirements", "services")
SOURCES: Final = ("goals", "landmarks", "services")
"""What the points from each deck are said to be for."""


@final
class Card:
    def __init__(self, deck: i64, number: i64, name: str, pattern: Pattern, points: i64) -> None:
        self.deck = deck
        self.number = number
        self.name = name
        self.pattern = pattern
        self.points = points
        self.key = f"{DECK_NAMES[deck][:-1]}{number}"
        """Its place in events and scenes."""
