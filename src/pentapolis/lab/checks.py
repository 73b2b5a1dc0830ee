"""Balance targets: ranges that a study's figures should lie in."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from statistics import median
from typing import Literal

from pentapolis.lab import wording
from pentapolis.lab.keys import Key
from pentapolis.lab.measuring.sums import Figures


@dataclass(frozen=True)
class Check:
    """With no bounds, the figure is only shown."""

    key: Key
    least: float = -math.inf
    most: float = math.inf

    def verdict(self, figures: Figures) -> Literal["met", "missed", "not settled", ""]:
        """Met if the whole interval lies within the bounds, and missed if none of it does."""
        if self.least == -math.inf and self.most == math.inf:
            return ""
        if self.key not in figures:
            return "missed"
        low, high = figures[self.key].interval
        if self.least <= low and high <= self.most:
            return "met"
        return "missed" if high < self.least or low > self.most else "not settled"

    def row(self, figures: Figures) -> list[str]:
        """What is measured, its figure, the target and the verdict."""
        key = self.key
        bounds = (("at least", self.least), ("at most", self.most))
        target = [f"{how} {wording.amount(key, at)}" for how, at in bounds if math.isfinite(at)]
        figure = wording.in_full(key, figures[key]) if key in figures else "never measured"
        return [wording.label(key), figure, ", ".join(target), self.verdict(figures)]


def near_their_median(figures: Figures, keys: Iterable[Key], factor: float) -> Iterator[Check]:
    """The lowest and the highest of these figures, each within `factor` of their median."""
    ranked = sorted(keys, key=lambda key: figures[key].value)
    usual = median(figures[key].value for key in ranked)
    yield Check(ranked[0], least=usual / factor)
    yield Check(ranked[-1], most=usual * factor)
