"""What was measured in one game."""

from collections.abc import Sequence

from pentapolis.core.outcome import Outcome

PER_GAME = frozenset({"ending", "source", "winner source", "place", "length", "seen"})
"""Kinds of figure that are noted only when they happen, yet are averaged over all games."""
RATES = frozenset(
    {"seat", "ending", "length", "shared", "leader", "careless", "picked", "used", "seen"}
)


class Notes:
    def __init__(self) -> None:
        self.measures: dict[str, list[float]] = {}
        """Each figure's numerator and denominator."""
        self.shows: dict[str, tuple[float, str]] = {}
        """How well a game would illustrate a finding, and which game: see `shown_by`."""
        self.games: dict[str, Sequence[int]] = {}
        self._label = ""

    def shown_by(self, label: str, actions: Sequence[int]) -> None:
        """Name the game that the next calls of `show` are about."""
        self._label = label
        self.games[label] = actions

    def add(self, name: str, amount: float, out_of: float = 1) -> None:
        measure = self.measures.setdefault(name, [0, 0])
        measure[0] += amount
        measure[1] += out_of

    def show(self, name: str, aptness: float) -> None:
        if name not in self.shows or aptness > self.shows[name][0]:
            self.shows[name] = aptness, self._label


def lead(scores: Sequence[int], seat: int) -> float:
    """A seat's score less the average of its rivals'."""
    rivals = len(scores) - 1
    return scores[seat] - ((sum(scores) - scores[seat]) / rivals if rivals else 0)


def margin(outcome: Outcome) -> int:
    """The gap between the two best scores."""
    best = sorted(outcome.scores)[-2:]
    return best[-1] - best[0]
