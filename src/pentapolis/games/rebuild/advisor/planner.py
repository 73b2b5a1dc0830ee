"""What some holdings are worth this round, if threats, recipes and exchanges are played best."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.games.rebuild.advisor.weights import WIN, Weights
from pentapolis.games.rebuild.board import RESOURCES, SURVIVOR, THREAT
from pentapolis.games.rebuild.components.formulas import Conversion
from pentapolis.games.rebuild.position import City
from pentapolis.games.rebuild.setup import Setup
from pentapolis.kit import piles
from pentapolis.kit.piles import Pile

_PLENTY: Final = 15
_SCARCE: Final = 3
_ENOUGH: Final = (7, 7, 7, 4, 6, 12, 4)
"""More than this of each kind is not counted."""
_MOST_REMEMBERED: Final = 200_000
_NEVER: Final = -100.0


@final
class Planner:
    """Works from the content alone, so it follows a designer's new recipes.

    A plan's *limits* are a pile: the most of each kind that the supply lets the player hold and,
    in the threats' place, the points still needed. Counts stay below 16, so holdings and limits
    fit into one pile, which is the key to what is known.
    """

    def __init__(self, setup: Setup, weights: Weights) -> None:
        self.setup = setup
        self.weights = weights
        self._enough = vec[i64](_ENOUGH)
        self._known: dict[int, float] = {}

    def worth(self, city: City, seat: i64, holdings: Pile) -> float:
        """Points to come this round, and what is left over, or WIN."""
        if len(self._known) > _MOST_REMEMBERED:
            self._known.clear()
        counted: Pile = 0
        limits = piles.of(THREAT, self.needed(city, seat))
        for token in range(i64(THREAT)):
            held = min(piles.count(holdings, token), self._enough[token])
            spare = piles.count(city.supply, token)
            counted += piles.of(token, held)
            is_plentiful = held + spare > 0 if token < RESOURCES else spare >= _SCARCE
            limits += piles.of(token, i64(_PLENTY) if is_plentiful else held + spare)
        threats = piles.count(holdings, THREAT)
        if threats == 0:
            return self._best(counted, limits)
        if threats > self._enough[THREAT]:
            return self.in_retreat(holdings)
        return max(
            self._best(counted + piles.of(THREAT, threats), limits), self.in_retreat(holdings)
        )

    def capped(self, city: City, seat: i64, holdings: Pile) -> float:
        """`worth`, with a win brought down to a size that can be averaged and compared."""
        return min(
            self.worth(city, seat, holdings), float(self.needed(city, seat)) + self.weights.sure_win
        )

    def needed(self, city: City, seat: i64) -> i64:
        return max(0, self.setup.points_to_win - city.points[seat])

    def in_retreat(self, holdings: Pile) -> float:
        return self.unspent(piles.of(SURVIVOR, piles.count(holdings, SURVIVOR)))

    def unspent(self, holdings: Pile) -> float:
        total = 0.0
        for token in range(i64(THREAT)):
            each = self.weights.first[token]
            for _ in range(piles.count(holdings, token)):
                total += each
                each *= self.weights.next[token]
        return total

    def cashed(self, holdings: Pile, needed: i64) -> float:
        """The worth with only exchanges to come. A point that can be had is never put off."""
        best = _NEVER
        for scoring in self.setup.scorings:
            if best < WIN and piles.covers(holdings, scoring.cost):
                best = max(best, self.after_scoring(holdings, needed, scoring))
        return self.unspent(holdings) if best == _NEVER else best

    def after_scoring(self, holdings: Pile, needed: i64, scoring: Conversion) -> float:
        points = scoring.formula.points
        if points >= needed:
            return WIN
        rest = self.cashed(holdings - scoring.cost, needed - points)
        return WIN if rest >= WIN else min(float(points) + rest, WIN - 0.5)

    def steps_to_win(self, holdings: Pile, needed: i64, most: i64) -> i64:
        """The fewest recipes before a winning exchange, counted no further than `most`."""
        if most == 0 or self.cashed(holdings, needed) >= WIN:
            return 0
        fewest = most
        for build in self.setup.builds:
            if piles.covers(holdings, build.cost) and not is_needless(build, holdings):
                after = holdings - build.cost + build.product
                fewest = min(fewest, 1 + self.steps_to_win(after, needed, fewest - 1))
        return fewest

    def _best(self, holdings: Pile, limits: Pile) -> float:
        key: int = holdings + (_PLENTY + 1) * limits
        best = self._known.get(key, 2.0 * _NEVER)
        if best < _NEVER:
            if piles.count(holdings, THREAT) > 0:
                best = self._best_defence(holdings, limits)
            else:
                best = self._best_build(holdings, limits)
            self._known[key] = best
        return best

    def _best_defence(self, holdings: Pile, limits: Pile) -> float:
        best = _NEVER
        for cost in self.setup.defences:
            if best < WIN and piles.covers(holdings, cost):
                best = max(best, self._best(holdings - cost - piles.one(THREAT), limits))
        return best

    def _best_build(self, holdings: Pile, limits: Pile) -> float:
        best = self.cashed(holdings, piles.count(limits, THREAT))
        for build in self.setup.builds:
            if best < WIN and piles.covers(holdings, build.cost):
                after = holdings - build.cost + build.product
                if not is_needless(build, holdings) and piles.covers(limits, after):
                    best = max(best, self._best(after, limits))
        return best


def is_needless(build: Conversion, holdings: Pile) -> bool:
    """A resource is only worth making once there is none, which spares most branches."""
    return build.product < piles.one(RESOURCES) and piles.covers(holdings, build.product)
