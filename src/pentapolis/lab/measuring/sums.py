"""Running sums from which ratios and their standard errors follow.

They are whole numbers, in ten-thousandths, so the order of adding cannot change a result.
"""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence

from pentapolis.lab.estimates import Amount, Estimate, Rate
from pentapolis.lab.keys import PLACE, Key

ONE = 10_000
BLOCKS = 251
"""Games are also summed by their number modulo this, so that two batches can be paired afterwards.
It is prime, so that no block keeps step with the bots' seats."""

Measures = Mapping[Key, Sequence[float]]
Totals = dict[Key, list[int]]
Blocks = dict[Key, dict[int, tuple[int, int]]]


def add_game(totals: Totals, measures: Measures) -> None:
    """For each figure: games, those with n not 0, those with n < 0, and n, d, nn, nd and dd."""
    for key, measure in measures.items():
        n, d = _whole(measure)
        _add(totals, key, (1, n != 0, n < 0, n, d, n * n, n * d, d * d))


def add_to_block(blocks: Blocks, number: int, measures: Measures) -> None:
    for key, measure in measures.items():
        if key.kind is not PLACE:  # many, and never compared
            _add_block(blocks.setdefault(key, {}), number % BLOCKS, *_whole(measure))


def merge_blocks(blocks: Blocks, more: Blocks) -> None:
    for key, parts in more.items():
        whole = blocks.setdefault(key, {})
        for block, (n, d) in parts.items():
            _add_block(whole, block, n, d)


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


def _add_block(blocks: dict[int, tuple[int, int]], block: int, n: int, d: int) -> None:
    so_far = blocks.get(block, (0, 0))
    blocks[block] = so_far[0] + n, so_far[1] + d


class Figures:
    """The figures of a finished batch, by key."""

    def __init__(self, totals: Totals, games: int, blocks: Blocks | None = None) -> None:
        self._blocks = blocks or {}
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

    def replacing(
        self, is_stale: Callable[[Key], bool], totals: Totals, blocks: Blocks
    ) -> "Figures":
        kept = {key: sums for key, sums in self._totals.items() if not is_stale(key)}
        return Figures(kept | totals, self.games, self._blocks | blocks)

    def happened(self, key: Key) -> int:
        """In how many games the figure's numerator was not 0."""
        return self._sums(key)[1]

    def weight(self, key: Key) -> float:
        """The figure's denominator."""
        return self._sums(key)[4] / ONE

    def change(self, key: Key, later: "Figures", later_key: Key) -> Estimate:
        """From this figure to `later`'s, of as many games. Luck that a seed gave both cancels."""
        before, after = self[key], later[later_key]
        games = min(before.games, after.games)
        pulls = zip(self._pulls(key), later._pulls(later_key), strict=True)
        variance = sum((new - old) ** 2 for old, new in pulls) * _bessel(min(games, BLOCKS))
        if key.kind.unit in ("rate", "wins gained"):
            variance += 2 / games**2  # no game differed, but the next one might
        return Estimate(after.value - before.value, math.sqrt(variance), games)

    def _pulls(self, key: Key) -> Iterator[float]:
        """How far each block of games draws the figure from its value."""
        _, _, _, n, d, *_ = self._sums(key)
        blocks = self._blocks.get(key, {})
        for block in range(BLOCKS):
            part, out_of = blocks.get(block, (0, 0))
            if key.kind.sparse:
                out_of = len(range(block, self.games, BLOCKS)) * ONE
            yield (part * d - n * out_of) / d**2

    def _sums(self, key: Key) -> Sequence[int]:
        sums = self._totals.get(key, [0] * 8)
        if not key.kind.sparse:
            return sums
        _, happened, negative, n, _, nn, _, _ = sums
        d = self.games * ONE
        return self.games, happened, negative, n, d, nn, n * ONE, d * ONE
