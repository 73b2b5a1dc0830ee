"""Running sums from which ratios and their standard errors follow.

They are whole numbers, in ten-thousandths, so the order of adding cannot change a result.
"""

import math
from collections.abc import Iterator, Mapping, Sequence

from pentapolis.lab.estimates import Amount, Estimate, Rate
from pentapolis.lab.keys import Key

ONE = 10_000

Measures = Mapping[Key, Sequence[float]]
Totals = dict[Key, list[int]]


def add_game(totals: Totals, measures: Measures) -> None:
    """For each figure: games, those with n not 0, those with n < 0, and n, d, nn, nd and dd."""
    for key, measure in measures.items():
        n, d = _whole(measure)
        _add(totals, key, (1, n != 0, n < 0, n, d, n * n, n * d, d * d))


def add_pair(totals: Totals, before: Measures, after: Measures) -> None:
    """The products across two games with the same seed, for each figure that both have."""
    for key in before.keys() & after.keys():
        (n, d), (m, e) = _whole(before[key]), _whole(after[key])
        _add(totals, key, (n * m, n * e, d * m, d * e))


def merge(totals: Totals, more: Totals) -> None:
    for key, sums in more.items():
        _add(totals, key, sums)


def _bessel(games: int) -> float:
    return games / max(games - 1, 1)


def _whole(measure: Sequence[float]) -> tuple[int, int]:
    return round(measure[0] * ONE), round(measure[1] * ONE)


def _add(totals: Totals, key: Key, amounts: Sequence[int]) -> None:
    sums = totals.get(key)
    if sums is None:
        totals[key] = list(map(int, amounts))
    else:
        sums[:] = map(int.__add__, sums, amounts)


class Figures:
    """The figures of a finished batch, by key."""

    def __init__(self, totals: Totals, games: int) -> None:
        self._totals = dict(sorted(totals.items()))
        self.games = games

    def __iter__(self) -> Iterator[Key]:
        return iter(self._totals)

    def __contains__(self, key: Key) -> bool:
        return self._sums(key)[4] > 0

    def __getitem__(self, key: Key) -> Estimate:
        """The delta method, with games as clusters: what happens within one is not independent."""
        games, happened, negative, n, d, nn, nd, dd = self._sums(key)
        value = n / d if d else 0.0
        squares = (nn * d * d - 2 * n * d * nd + n * n * dd) / d**4 if d else 0
        error = math.sqrt(squares * _bessel(games))
        if key.kind.unit == "rate":
            return Rate(value, error, games, d / ONE)
        has_one_sign = key.kind.unit == "amount" and negative in (0, happened)
        return (Amount if has_one_sign else Estimate)(value, error, games)

    def happened(self, key: Key) -> int:
        """In how many games the figure's numerator was not 0."""
        return self._sums(key)[1]

    def weight(self, key: Key) -> float:
        """The figure's denominator."""
        return self._sums(key)[4] / ONE

    def covariance(self, other: "Figures", key: Key, products: Totals) -> float:
        """Of this figure and `other`'s, given the totals of `add_pair`."""
        (mine, _, _, n, d, *_), (theirs, _, _, m, e, *_) = self._sums(key), other._sums(key)
        nm, ne, dm, de = products.get(key, (0, 0, 0, 0))
        if key.kind.sparse:
            ne, dm, de = n * ONE, m * ONE, self.games * ONE * ONE
        crossed = (nm * d * e - ne * d * m - dm * n * e + de * n * m) / (d * d * e * e)
        return crossed * math.sqrt(_bessel(mine) * _bessel(theirs))

    def _sums(self, key: Key) -> Sequence[int]:
        sums = self._totals.get(key, [0] * 8)
        if not key.kind.sparse:
            return sums
        _, happened, negative, n, _, nn, _, _ = sums
        d = self.games * ONE
        return self.games, happened, negative, n, d, nn, n * ONE, d * ONE
