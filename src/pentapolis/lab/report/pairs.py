"""Pairs of cards whose holders win more than the holders of either one alone."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any, ClassVar

from pentapolis.lab.estimates import Estimate, Rate, holm
from pentapolis.lab.keys import HOLDER, Key
from pentapolis.lab.measuring.notes import Hand
from pentapolis.lab.report.findings import RISK

_LEAST_HANDS = 30
_MOST_PAIRS = 8


@dataclass(frozen=True)
class Pair:
    key: ClassVar[Key] = HOLDER()
    cards: tuple[str, ...]
    both: Rate
    alone: Sequence[Rate]
    """With each card, but not the other."""

    @property
    def p(self) -> float:
        """It must beat both."""
        return max(_gap(self.both, rate).p_above(0) for rate in self.alone)

    def as_json(self) -> dict[str, Any]:
        alone = [rate.as_json() for rate in self.alone]
        return {"cards": list(self.cards), "both": self.both.as_json(), "alone": alone}


def strong_pairs(hands: Sequence[Hand]) -> list[Pair]:
    """The most winning first. No lot is behind them, so they show no cause."""
    held = Counter[tuple[str, ...]]()
    won: dict[tuple[str, ...], float] = defaultdict(float)
    for cards, share in hands:
        groups = [*combinations(cards, 1), *combinations(cards, 2)]
        held.update(groups)
        for group in groups if share else ():
            won[group] += share
    pairs = []
    for both, count in sorted(held.items()):
        rest = [(max(won[card,] - won[both], 0), held[card,] - count) for card in both]
        if len(both) == 2 and min(count, *(others for _, others in rest)) >= _LEAST_HANDS:
            pairs.append(Pair(both, Rate.of(won[both], count), [Rate.of(*each) for each in rest]))
    sure = holm([pair.p for pair in pairs], RISK)
    found = [pair for pair, passed in zip(pairs, sure, strict=True) if passed]
    return sorted(found, key=lambda pair: -pair.both.interval[0])[:_MOST_PAIRS]


def _gap(one: Rate, other: Rate) -> Estimate:
    hands = one.games + other.games
    pooled = (one.value * one.games + other.value * other.games) / hands
    error = math.sqrt(pooled * (1 - pooled) * (1 / one.games + 1 / other.games))
    return Estimate(one.value - other.value, error, min(one.games, other.games))
