"""Running sums from which ratios and their standard errors follow.

They are whole numbers, in ten-thousandths, so the order of adding cannot change a result.
"""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from pentapolis.lab.estimates import Amount, Estimate, Rate, Swing
from pentapolis.lab.keys import PLACE, Key

ONE = 10_000
BLOCKS = 251
"""Games are also summed by their number modulo this, so that two batches can be paired afterwards.
It is prime, so that no block keeps step with the bots' seats."""

Measures = Mapping[Key, Sequence[float]]
Totals = dict[Key, list[int]]
Blocks = dict[Key, dict[int, tuple[int, int]]]


_LEAST_PASS = 5 * ONE  # of weight: a lighter one is too rough to be given an equal say


@dataclass
class Sums:
    totals: Totals = field(default_factory=dict)
    """For each figure: games, those with n not 0, those with n < 0, and n, d, nn, nd and dd."""
    blocks: Blocks = field(default_factory=dict)

    def add(self, number: int, measures: Measures) -> None:
        """The numerators and denominators of one game."""
        for key, measure in measures.items():
            n, d = round(measure[0] * ONE), round(measure[1] * ONE)
            _add(self.totals, key, (1, n != 0, n < 0, n, d, n * n, n * d, d * d))
            if key.kind is not PLACE:  # many, and never compared
                _add_block(self.blocks.setdefault(key, {}), number % BLOCKS, n, d)

    def merge(self, more: "Sums") -> None:
        for key, sums in more.totals.items():
            _add(self.totals, key, sums)
        for key, parts in more.blocks.items():
            whole = self.blocks.setdefault(key, {})
            for block, (n, d) in parts.items():
                _add_block(whole, block, n, d)

    def only(self, is_wanted: Callable[[Key], bool]) -> "Sums":
        totals = {key: sums for key, sums in self.totals.items() if is_wanted(key)}
        return Sums(totals, {key: self.blocks[key] for key in totals if key in self.blocks})


def pooled(passes: Sequence[Sums]) -> Sums:
    """Figures from passes, each of which was steered by the results of those before.

    Added up as they are, a figure that began luckily would get more games, and so more chances to
    raise a false alarm. Here each pass's z-score has an equal say, however many games it had, so
    that they add up to a true z-score (the inverse normal rule of Lehmacher and Wassmer, 1999).
    """
    whole = Sums()
    for key in {key for each in passes for key in each.totals}:
        parts = [(each, each.totals[key][4]) for each in passes if key in each.totals]
        says = [(each, d, max(d, _LEAST_PASS) ** -0.5) for each, d in parts if d]
        for each, _, say in says:
            # Scaled so that the weight is that of unsteered games that would be as precise.
            scale = say * sum(d * s for _, d, s in says) / sum(d * s * s for _, d, s in says)
            powers = zip(each.totals[key], (0, 0, 0, 1, 1, 2, 2, 2), strict=True)
            _add(whole.totals, key, [round(amount * scale**power) for amount, power in powers])
            blocks = whole.blocks.setdefault(key, {})
            for block, (n, d) in each.blocks.get(key, {}).items():
                _add_block(blocks, block, round(n * scale), round(d * scale))
    return whole


def _bessel(games: int) -> float:
    return games / max(games - 1, 1)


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

    def __init__(self, sums: Sums, games: int) -> None:
        self._blocks = sums.blocks
        self._totals = dict(sorted(sums.totals.items()))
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
        error = math.sqrt(max(squares, 0) * _bessel(games))  # `pooled` rounds its sums
        if key.kind.unit == "rate":
            return Rate(value, error, games, d / ONE)
        if key.kind.unit == "wins gained":
            return Swing(min(max(value, -1), 1), error, games)  # weighing a few lots can overshoot
        has_one_sign = key.kind.unit == "amount" and negative in (0, happened)
        return (Amount if has_one_sign else Estimate)(value, error, games)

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
