"""What was measured in one game."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pentapolis.core.outcome import Outcome
from pentapolis.lab.keys import Key

Card = tuple[str, str]
"""Its deck and its name."""


class Example(NamedTuple):
    """What a game may be shown for: that a figure is high, or that it is low."""

    figure: Key
    is_low: bool = False


class Hand(NamedTuple):
    """The cards that one seat took or was dealt in a game, in order of name."""

    cards: tuple[str, ...]
    share: float
    """Of the win."""


class Sample(NamedTuple):
    """What foretold a seat's result at some moment of a game, and that result."""

    signs: Sequence[float]
    won: float
    """Above a fair share."""
    gained: float


@dataclass
class Detail:
    """What sums would lose about a game's cards."""

    hands: list[Hand] = field(default_factory=list)
    choices: Counter[tuple[frozenset[Card], Card | None]] = field(default_factory=Counter)
    """Each offer, with the card that was picked from it."""


class Notes:
    def __init__(self) -> None:
        self.measures: dict[Key, list[float]] = {}
        """Each figure's numerator and denominator."""
        self.shows: dict[Example, tuple[float, str]] = {}
        """How well a game would illustrate a finding, and which game: see `shown_by`."""
        self.games: dict[str, Sequence[int]] = {}
        self.detail = Detail()
        self.samples: list[Sample] = []
        self._label = ""

    def shown_by(self, label: str, actions: Sequence[int]) -> None:
        """Name the game that the next calls of `show` are about."""
        self._label = label
        self.games[label] = actions

    def add(self, key: Key, amount: float, out_of: float = 1) -> None:
        measure = self.measures.setdefault(key, [0, 0])
        measure[0] += amount
        measure[1] += out_of

    def show(self, key: Key, aptness: float, is_low: bool = False) -> None:
        example = Example(key, is_low)
        if example not in self.shows or aptness > self.shows[example][0]:
            self.shows[example] = aptness, self._label


def lead(scores: Sequence[int], seat: int) -> float:
    """A seat's score less the average of its rivals'."""
    rivals = len(scores) - 1
    return scores[seat] - ((sum(scores) - scores[seat]) / rivals if rivals else 0)


def margin(outcome: Outcome) -> int:
    """The gap between the two best scores."""
    best = sorted(outcome.scores)[-2:]
    return best[-1] - best[0]
