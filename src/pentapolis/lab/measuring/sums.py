"""Running sums from which ratios and their standard errors follow.

They are whole numbers, in ten-thousandths, so the order of adding cannot change a result.
"""

import math
from collections.abc import Iterator, Mapping, Sequence

from pentapolis.lab.intervals import Estimate
from pentapolis.lab.keys import parts
from pentapolis.lab.measuring.notes import PER_GAME, RATES

ONE = 10_000

Measures = Mapping[str, Sequence[float]]
Totals = dict[str, list[int]]


def add_game(totals: Totals, measures: Measures) -> None:
    """For each figure: games, games with a numerator, and sums of n, d, nn, nd and dd."""
    for name, measure in measures.items():
        n, d = _whole(measure)
        _add(totals, name, (1, n != 0, n, d, n * n, n * d, d * d))


def add_pair(totals: Totals, before: Measures, after: Measures) -> None:
    """The products across two games with the same seed, for each figure that both have."""
    for name in before.keys() & after.keys():
        (n, d), (m, e) = _whole(before[name]), _whole(after[name])
        _add(totals, name, (n * m, n * e, d * m, d * e))


def merge(totals: Totals, more: Totals) -> None:
    for name, sums in more.items():
        _add(totals, name, sums)


def _bessel(games: int) -> float:
    return games / max(games - 1, 1)


def _whole(measure: Sequence[float]) -> tuple[int, int]:
    return round(measure[0] * ONE), round(measure[1] * ONE)


def _add(totals: Totals, name: str, amounts: Sequence[int]) -> None:
    sums = totals.get(name)
    if sums is None:
        totals[name] = list(map(int, amounts))
    else:
        sums[:] = map(int.__add__, sums, amounts)


class Figures:
    """The figures of a finished batch, by name."""

    def __init__(self, totals: Totals, games: int) -> None:
        self._totals = totals
        self.games = games

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(self._totals))

    def __contains__(self, name: str) -> bool:
        return self._sums(name)[3] > 0

    def __getitem__(self, name: str) -> Estimate:
        """The delta method, with games as clusters: what happens within one is not independent."""
        games, _, n, d, nn, nd, dd = self._sums(name)
        is_rate = parts(name)[0] in RATES
        if d == 0:
            return Estimate(0.0, 0.0, 0, is_rate)
        squares = (nn * d * d - 2 * n * d * nd + n * n * dd) / d**4
        return Estimate(n / d, math.sqrt(squares * _bessel(games)), games, is_rate)

    def happened(self, name: str) -> int:
        """In how many games the figure's numerator was not 0."""
        return self._sums(name)[1]

    def weight(self, name: str) -> float:
        """The figure's denominator."""
        return self._sums(name)[3] / ONE

    def covariance(self, other: "Figures", name: str, products: Totals) -> float:
        """Of this figure and `other`'s, given the totals of `add_pair`."""
        (mine, _, n, d, *_), (theirs, _, m, e, *_) = self._sums(name), other._sums(name)
        nm, ne, dm, de = products.get(name, (0, 0, 0, 0))
        if parts(name)[0] in PER_GAME:
            ne, dm, de = n * ONE, m * ONE, self.games * ONE * ONE
        crossed = (nm * d * e - ne * d * m - dm * n * e + de * n * m) / (d * d * e * e)
        return crossed * math.sqrt(_bessel(mine) * _bessel(theirs))

    def _sums(self, name: str) -> Sequence[int]:
        sums = self._totals.get(name, [0] * 7)
        if parts(name)[0] not in PER_GAME:
            return sums
        _, happened, n, _, nn, _, _ = sums
        return self.games, happened, n, self.games * ONE, nn, n * ONE, self.games * ONE * ONE
