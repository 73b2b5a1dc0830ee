"""Chooses who plays whom."""

import math
import random
from collections.abc import Sequence
from itertools import combinations

import numpy as np
from scipy.special import ndtr

from pentapolis.lab.tournament.ratings import Model, Numbers, Wins

_UNKNOWN = 3.0
"""The spread of a log strength before any game."""
_LEAST_DOUBT = 0.03
"""Keeps even a clear leader playing now and then, so that its rating gets an upper end."""


def every_grouping(bots: Sequence[int], players: int) -> list[tuple[int, ...]]:
    """With fewer bots than seats, each takes its turn at having more than one."""
    if len(bots) >= players:
        return list(combinations(bots, players))
    turns = range(len(bots))
    return [tuple(bots[(first + seat) % len(bots)] for seat in range(players)) for first in turns]


def next_tables(
    wins: Wins, everyone: int, bots: Sequence[int], players: int, rng: random.Random
) -> list[tuple[int, ...]]:
    """A round with a table for each of `bots`: half drawn by lot, and half where there is doubt.

    With doubt alone, a lucky bot stops meeting those who would show it up. Ratings then spread a
    third too far, and a 95% interval holds four times in five.
    """
    if len(bots) <= players:
        groupings = every_grouping(bots, players)
        return [groupings[at % len(groupings)] for at in range(len(bots))]
    order, half = rng.sample(bots, len(bots)) * players, math.ceil(len(bots) / 2)
    by_lot = [tuple(order[at * players : (at + 1) * players]) for at in range(half)]
    return by_lot + where_in_doubt(Model(wins, everyone), bots, players, len(bots) - half, rng)


def where_in_doubt(
    model: Model, bots: Sequence[int], players: int, count: int, rng: random.Random
) -> list[tuple[int, ...]]:
    """The tables whose games tell most about the pairs that may be in the wrong order.

    The model's errors are taken as normal. Each table is counted as played, once from each seat,
    before the next is chosen.
    """
    among = np.ix_(bots, bots)
    strengths = model.strengths[list(bots)]
    precision = model.precision + np.eye(len(model.precision)) / _UNKNOWN**2
    errors = np.linalg.inv(precision)[among].astype(np.float64)
    gaps = np.abs(strengths[:, None] - strengths)
    # What one rotation tells about the gap between two of its bots.
    told = (1 - np.tanh(gaps / 2) ** 2) / players
    tables = []
    for _ in range(count):
        variances = _of_gaps(errors) + 1e-9
        weights = (ndtr(-gaps / np.sqrt(variances)) + _LEAST_DOUBT) / variances
        np.fill_diagonal(weights, 0)
        doubts = np.diag(weights.sum(axis=1)) - weights
        gains = _of_gaps(errors @ doubts @ errors) * told / (1 + told * variances)
        table = _best_table(gains, players)
        for one, other in combinations(table, 2):
            shift = errors[one] - errors[other]
            errors -= np.outer(shift, shift) / (1 / told[one, other] + shift[one] - shift[other])
        tables.append(tuple(bots[at] for at in rng.sample(table, players)))
    return tables


def _of_gaps(covariance: Numbers) -> Numbers:
    """The variance of the difference of each pair."""
    own = np.diag(covariance)
    variances: Numbers = own[:, None] + own - 2 * covariance
    return variances


def _best_table(gains: Numbers, players: int) -> list[int]:
    np.fill_diagonal(gains, -np.inf)
    table = list(divmod(int(gains.argmax()), len(gains)))
    while len(table) < players:
        table.append(int(gains[table].sum(axis=0).argmax()))
    return table
