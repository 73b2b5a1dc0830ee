"""Figures that carry their uncertainty, and tests that allow for their number."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist
from typing import Any

Z95 = NormalDist().inv_cdf(0.975)


def wilson(wins: float, games: float, z: float = Z95) -> tuple[float, float]:
    """Wilson's score interval for a rate. Split wins vary less, so for them it errs wide."""
    if games == 0:
        return 0.0, 1.0
    centre = (wins + z * z / 2) / (games + z * z)
    reach = z * math.sqrt(max(wins * (games - wins), 0) / games + z * z / 4) / (games + z * z)
    return (0.0 if wins <= 0 else centre - reach), (1.0 if wins >= games else centre + reach)


@dataclass(frozen=True)
class Estimate:
    value: float
    error: float
    """The standard error, with each game as one observation."""
    games: int
    is_rate: bool = False

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% interval."""
        if self.is_rate:
            return wilson(self.value * self._trials, self._trials)
        return self.value - Z95 * self.error, self.value + Z95 * self.error

    def p_above(self, level: float) -> float:
        """How often chance alone would put it this far above a true value of `level`."""
        error = self.error
        if self.is_rate and 0 < level < 1:
            error = math.sqrt(level * (1 - level) / max(self._trials, 1))
        if error == 0:
            return 0.5 if self.value == level else float(self.value < level)
        return math.erfc((self.value - level) / error / math.sqrt(2)) / 2

    def p_below(self, level: float) -> float:
        return 1 - self.p_above(level)

    def p_differs(self, level: float) -> float:
        return 2 * min(self.p_above(level), self.p_below(level))

    def as_json(self) -> dict[str, Any]:
        return {"value": self.value, "interval": list(self.interval), "games": self.games}

    @property
    def _trials(self) -> float:
        """The number of independent coin tosses that would be just as precise."""
        spread = self.value * (1 - self.value)
        return spread / self.error**2 if spread > 0 and self.error > 0 else self.games


def holm(p_values: Sequence[float], risk: float) -> list[bool]:
    """Which tests pass, such that the chance of any false alarm among them is at most `risk`."""
    passed = [False] * len(p_values)
    for rank, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        if p_values[index] > risk / (len(p_values) - rank):
            break
        passed[index] = True
    return passed
