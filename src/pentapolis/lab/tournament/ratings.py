"""Strengths from wins.

A bot's chance at a table is its strength over the table's total strength (Bradley-Terry, for two
players). Ratings are on Elo's scale, where 400 points are odds of ten to one, and average 1500.
"""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.float64]
Wins = Mapping[tuple[int, ...], Mapping[int, float]]
"""For each table, each bot's wins there."""

_POINTS = 400 / math.log(10)
_DRAWS = 600
_PRIOR_WINS = 0.5  # of each bot, spread over its tables: keeps an unbeaten bot's rating finite
_TETHER = 1e-4  # towards the average, which wins alone do not fix


class Rating(NamedTuple):
    points: float
    interval: tuple[float, float]
    places: tuple[int, int]
    """The 95% interval of its place in the ranking, from 1."""


class Model:
    """The likeliest logarithms of the strengths, and how sharply the wins tell them."""

    def __init__(self, wins: Wins, bots: int) -> None:
        self._seats = np.zeros((len(wins), bots))
        self.wins = np.zeros((len(wins), bots))
        for row, (table, there) in enumerate(wins.items()):
            np.add.at(self._seats[row], list(table), 1)
            self.wins[row, list(there)] = list(there.values())
        sits = self._seats > 0
        prior = sits @ (_PRIOR_WINS / np.maximum(sits.sum(axis=0), 1)) / sits.sum(axis=1)
        self.wins += sits * prior[:, None]
        self.strengths, self.precision = self.fit(self.wins, np.zeros(bots))

    def fit(self, wins: Numbers, start: Numbers) -> tuple[Numbers, Numbers]:
        """By Newton's method, in steps short enough that it cannot overshoot for ever."""
        strengths, games, won = start, wins.sum(axis=1, keepdims=True), wins.sum(axis=0)
        for _ in range(100):
            chances = self._seats * np.exp(strengths)
            chances /= chances.sum(axis=1, keepdims=True)
            expected = games * chances
            precision = np.diag(expected.sum(axis=0) + _TETHER) - expected.T @ chances
            step = np.linalg.solve(precision, won - expected.sum(axis=0) - _TETHER * strengths)
            longest = np.abs(step).max()
            strengths = strengths + step / max(longest, 1)
            if longest < 0.01:  # which leaves an error of about its square
                break
        return strengths, precision


def ratings(wins: Wins, bots: int, ranked: Sequence[int] = ()) -> list[Rating]:
    """With 95% intervals, by the Bayesian bootstrap.

    If only some are `ranked`, those average 1500, and the others have the places after them.
    """
    model, rng = Model(wins, bots), np.random.default_rng(0)
    draws = (model.fit(rng.gamma(model.wins), model.strengths)[0] for _ in range(_DRAWS))
    points = _POINTS * np.array([model.strengths, *draws])
    counts = np.isin(range(bots), ranked or range(bots))
    points += 1500 - points[:, counts].mean(axis=1, keepdims=True)
    # A fit to few games spreads too far, and a fit to a resample of them would do so twice.
    points[1:] += points[0] - np.median(points[1:], axis=0)
    places = np.lexsort((-points, np.broadcast_to(~counts, points.shape))).argsort(axis=1) + 1
    low, high = np.quantile(points[1:], [0.025, 0.975], axis=0).tolist()
    best, worst = np.quantile(places[1:], [0.025, 0.975], axis=0, method="nearest").tolist()
    return [
        Rating(rating, (low[bot], high[bot]), (best[bot], worst[bot]))
        for bot, rating in enumerate(points[0].tolist())
    ]
