"""Plays two versions of a game on the same seeds, and says what differs."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from pentapolis.lab import wording
from pentapolis.lab.edits import edits
from pentapolis.lab.estimates import Estimate, games_to_show, holm
from pentapolis.lab.keys import EFFECT, Key
from pentapolis.lab.lineup import Lineup, check_games
from pentapolis.lab.measuring import sums
from pentapolis.lab.measuring.study import LEAST_GAMES, MOST_GAMES, measure
from pentapolis.lab.report.cards import LEAST_WEIGHT
from pentapolis.lab.runs import Run

RISK = 0.02
"""The chance of any false "changed". It leaves room below one in twenty for rough tails."""
_SHARE_TOLERANCE = 0.05
_AMOUNT_TOLERANCE = 0.05  # of the figure, or of 2 if it is smaller


@dataclass(frozen=True)
class _Pairs:
    before: Lineup
    after: Lineup

    def __call__(self, games: range) -> list[sums.Totals]:
        """The totals of each version, and of their products."""
        totals: list[sums.Totals] = [{}, {}, {}]
        advisors = self.before.game.make_advisor(), self.after.game.make_advisor()
        for number in games:
            before = measure(self.before, number, advisors[0])[0].measures
            after = measure(self.after, number, advisors[1])[0].measures
            sums.add_game(totals[0], before)
            sums.add_game(totals[1], after)
            sums.add_pair(totals[2], before, after)
        return totals


@dataclass(frozen=True)
class Difference:
    key: Key
    before: Estimate
    after: Estimate
    change: Estimate

    @property
    def tolerance(self) -> float:
        """A change smaller than this counts as none."""
        if wording.is_share(self.key):
            return _SHARE_TOLERANCE
        return _AMOUNT_TOLERANCE * max(abs(self.before.value), 2)

    @property
    def is_negligible(self) -> bool:
        return max(map(abs, self.change.interval)) <= self.tolerance

    def more_games(self, games: int, risk: float) -> int:
        """Enough for a four in five chance of either verdict, if the change is what it seems."""
        size = abs(self.change.value)
        to_change = games_to_show(self.change, size, risk)
        needed = min(to_change, games_to_show(self.change, self.tolerance - size))
        return max(1, math.ceil(games * (needed / self.change.games - 1) / 100)) * 100

    def as_json(self) -> dict[str, Any]:
        return {
            **self.key.as_json(),
            "label": wording.label(self.key),
            "before": self.before.as_json(),
            "after": self.after.as_json(),
            "change": self.change.as_json(),
            "tolerance": self.tolerance,
        }


class Comparison:
    def __init__(self, before: Lineup, after: Lineup, games: int, run: Run) -> None:
        check_games(games, LEAST_GAMES, MOST_GAMES)
        self._lineup = before
        self.edits = edits(before.game, after.game)
        self.games = games
        totals: list[sums.Totals] = [{}, {}, {}]
        for chunk in run.batch("Comparing", _Pairs(before, after), games):
            for whole, part in zip(totals, chunk, strict=True):
                sums.merge(whole, part)
        old, new = sums.Figures(totals[0], games), sums.Figures(totals[1], games)
        differences = list(_differences(old, new, totals[2]))
        differences.sort(key=lambda each: -abs(each.change.value) / each.tolerance)
        sure = holm([each.change.p_differs(0) for each in differences], RISK)
        self.changed = [each for each, passed in zip(differences, sure, strict=True) if passed]
        others = [each for each, passed in zip(differences, sure, strict=True) if not passed]
        self.unchanged = [each for each in others if each.is_negligible]
        risk = RISK / 2 / len(differences)
        needs = [(each, each.more_games(games, risk)) for each in others if not each.is_negligible]
        self.open = sorted(needs, key=lambda need: need[1])
        """Each with the number of games more that it needs."""

    def as_json(self) -> dict[str, Any]:
        lineup = self._lineup
        return {
            "game": lineup.game.id,
            "players": lineup.game.players,
            "bots": list(lineup.bots),
            "seed": lineup.seed,
            "games": self.games,
            "edits": self.edits,
            "changed": [each.as_json() for each in self.changed],
            "unchanged": [each.as_json() for each in self.unchanged],
            "open": [{**each.as_json(), "more_games": games} for each, games in self.open],
        }


def _differences(
    old: sums.Figures, new: sums.Figures, products: sums.Totals
) -> Iterator[Difference]:
    for key in sorted({*old, *new}):
        if not wording.label(key) or min(old[key].games, new[key].games) < LEAST_GAMES:
            continue
        if key.kind is EFFECT and min(old.weight(key), new.weight(key)) < LEAST_WEIGHT:
            continue
        before, after = old[key], new[key]
        games = min(before.games, after.games)
        variance = before.error**2 + after.error**2 - 2 * old.covariance(new, key, products)
        if wording.is_share(key):
            variance = max(variance, 0) + 2 / games**2  # no game differed, but the next one might
        change = Estimate(after.value - before.value, math.sqrt(max(variance, 0)), games)
        yield Difference(key, before, after, change)
