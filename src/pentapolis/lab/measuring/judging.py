"""Takes luck out of results, with the game's network or else its advisor.

What is subtracted from a result is either known before a card is drawn, or averages nothing
whichever card it was. So a poor judge leaves more noise, but never a bias.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from librt.vecs import vec

from pentapolis.bots.advisors import shipped_advisor
from pentapolis.bots.search.playout import winning_chances
from pentapolis.core.game import Game
from pentapolis.core.outcome import Outcome
from pentapolis.core.state import State
from pentapolis.lab.measuring.notes import Sample, lead

_LEAST_SAMPLES = 100
_NEVER_SURE = 0.002


class Outlook(NamedTuple):
    """How each seat stood before a card was drawn."""

    chances: Sequence[float]
    scores: Sequence[int]

    @classmethod
    def even(cls, players: int) -> "Outlook":
        return cls([1 / players] * players, [0] * players)

    def sample(self, seat: int, outcome: Outcome, luck: float = 0.0) -> Sample:
        """`luck` is what the dice did to the seat's chances from then on."""
        fair, chance = 1 / len(self.chances), self.chances[seat]
        signs = 1.0, chance - fair, _log_odds(chance), lead(self.scores, seat), luck
        return Sample(signs, outcome.share(seat) - fair, lead(outcome.scores, seat))


class Judge:
    def __init__(self, game: Game) -> None:
        self._advisor = shipped_advisor(game)
        self._seats = range(game.players)
        self._chances = vec[float]([0.0] * game.players)

    def chances(self, state: State) -> list[float]:
        winning_chances(self._advisor, state, self._chances)
        return list(self._chances)

    def outlook(self, state: State) -> Outlook:
        return Outlook(self.chances(state), [state.score(seat) for seat in self._seats])

    def luck(self, state: State, rolled: int) -> list[float]:
        """How much better this result of chance leaves each seat than the average one would."""
        luck, total = [0.0] * len(self._seats), state.legal().total_weight
        for action, weight in state.chance_outcomes():
            after = state.copy()
            after.advance(action)
            for seat, chance in enumerate(self.chances(after)):
                luck[seat] += ((action == rolled) - weight / total) * chance
        return luck


class Forecast(NamedTuple):
    """How much of each of a sample's signs to expect in the result."""

    wins: Sequence[float] = (0, 0.75, 0, 0, 0.5)
    points: Sequence[float] = (0, 0, 0, 1, 0)

    @classmethod
    def fitted(cls, samples: Sequence[Sample]) -> "Forecast":
        """By least squares. The samples must be from other games than those that it is used on."""
        import numpy as np  # a worker that only plays never pays for it

        if len(samples) < _LEAST_SAMPLES:
            return cls()
        signs = np.array([sample.signs for sample in samples])
        results = np.array([(sample.won, sample.gained) for sample in samples])
        wins, points = np.linalg.lstsq(signs, results, rcond=1e-4)[0].T.round(4).tolist()
        return cls(wins, points)

    def surprise(self, sample: Sample) -> tuple[float, float]:
        """How much better than expected the seat did, in wins and in points."""
        won, gained = sample.won, sample.gained
        for sign, wins, points in zip(sample.signs, self.wins, self.points, strict=True):
            won -= sign * wins
            gained -= sign * points
        return won, gained


def _log_odds(chance: float) -> float:
    return math.log((chance + _NEVER_SURE) / (1 - chance + _NEVER_SURE))
