"""Figures that carry their uncertainty, and tests that allow for their number."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import scipy  # it loads `special` on first use, so a worker that only plays never pays for it

_TAIL = 0.025
_POWER = 0.8


@dataclass(frozen=True)
class Estimate:
    """An average, with Student's interval and test."""

    value: float
    error: float
    """The standard error, with each game as one observation."""
    games: int

    @cached_property
    def interval(self) -> tuple[float, float]:
        """The 95% interval."""
        reach = _student(self.games) * self.error
        return self.value - reach, self.value + reach

    def p_above(self, level: float) -> float:
        """How often chance alone would put it this far above a true value of `level`."""
        return self._tail(self.value - level)

    def p_below(self, level: float) -> float:
        return self._tail(level - self.value)

    def p_differs(self, level: float) -> float:
        return min(1, 2 * min(self.p_above(level), self.p_below(level)))

    def p_outside(self, other: "Estimate") -> float:
        """Against the nearest value that `other` allows, even if that stood out by luck."""
        low, high = other.interval
        return self.p_differs(min(max(self.value, low), high))

    def as_json(self) -> dict[str, Any]:
        return {"value": self.value, "interval": list(self.interval), "games": self.games}

    def _tail(self, excess: float) -> float:
        if self.error == 0:
            return float(excess <= 0)
        return float(scipy.special.stdtr(max(self.games - 1, 1), -excess / self.error))


@dataclass(frozen=True)
class Swing(Estimate):
    """A difference between two rates, which cannot lie beyond -1 or 1."""

    @cached_property
    def interval(self) -> tuple[float, float]:
        reach = _student(self.games) * self.error
        return max(self.value - reach, -1), min(self.value + reach, 1)


@dataclass(frozen=True)
class Amount(Estimate):
    """An average of things that all have one sign, such as points or counts.

    If they are often nothing and sometimes large, a few games mostly miss the large ones. So the
    interval is Poisson's exact one, for as many equal events as would be just as precise.
    """

    @cached_property
    def interval(self) -> tuple[float, float]:
        if self.error == 0 or self.value == 0:
            return self.value, self.value
        error = self.error * _student(self.games) / _normal(_TAIL)
        events = (self.value / error) ** 2
        near = float(scipy.special.gammaincinv(events, _TAIL)) * self.value / events
        far = float(scipy.special.gammaincinv(events + 1, 1 - _TAIL)) * self.value / events
        return min(near, far), max(near, far)


@dataclass(frozen=True)
class Rate(Estimate):
    """A share of `chances`, with the exact binomial interval (Clopper and Pearson's) and test."""

    chances: float

    @classmethod
    def of(cls, times: float, games: int) -> "Rate":
        value = times / games
        return cls(value, math.sqrt(value * (1 - value) / max(games - 1, 1)), games, games)

    @cached_property
    def interval(self) -> tuple[float, float]:
        hits, misses = self._tosses
        low = scipy.special.betaincinv(hits, misses + 1, _TAIL) if hits > 0 else 0
        high = scipy.special.betaincinv(hits + 1, misses, 1 - _TAIL) if misses > 0 else 1
        return float(low), float(high)

    def p_above(self, level: float) -> float:
        hits, misses = self._tosses
        return _at_least(hits, misses, level)

    def p_below(self, level: float) -> float:
        hits, misses = self._tosses
        return _at_least(misses, hits, 1 - level)

    @cached_property
    def _tosses(self) -> tuple[float, float]:
        """The hits and misses of independent tosses that would be just as precise.

        Chances within one game are much alike, and count for less (Korn and Graubard, 1998).
        """
        tosses: float = self.games
        spread = self.value * (1 - self.value)
        if self.chances > self.games and spread > 0 and self.error > 0:
            doubt = _student(self.games) / _student(self.chances)
            tosses = min(max(spread / (self.error * doubt) ** 2, 1), self.chances)
        return tosses * self.value, tosses * (1 - self.value)


def holm(p_values: Sequence[float], risk: float) -> list[bool]:
    """Which tests pass, such that the chance of any false alarm among them is at most `risk`."""
    passed = [False] * len(p_values)
    for rank, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        if p_values[index] > risk / (len(p_values) - rank):
            break
        passed[index] = True
    return passed


def games_to_show(estimate: Estimate, gap: float, risk: float = _TAIL) -> float:
    """How many games in all would show a true `gap` four times in five, at this one-sided risk."""
    if gap <= 0:
        return math.inf
    error = estimate.error
    if isinstance(estimate, Rate):  # a rate of 0 or 1 has no standard error to go by
        low, high = estimate.interval
        error = error or (high - low) / 2 / _normal(_TAIL)
    return estimate.games * (error * (_normal(risk) + _normal(1 - _POWER)) / gap) ** 2


def _at_least(hits: float, misses: float, rate: float) -> float:
    if hits <= 0:
        return 1.0
    return float(scipy.special.betainc(hits, misses + 1, min(max(rate, 0), 1)))


def _normal(tail: float) -> float:
    return -float(scipy.special.ndtri(tail))


def _student(observations: float) -> float:
    return float(scipy.special.stdtrit(max(observations - 1, 1), 1 - _TAIL))
