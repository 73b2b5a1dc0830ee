"""What some holdings are worth this round, if threats, recipes and exchanges are played best."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.games.rebuild.advisor.appraiser import CityAppraiser
from pentapolis.games.rebuild.advisor.weights import WIN, Weights
from pentapolis.games.rebuild.board import KINDS, RESOURCES, SURVIVOR, THREAT
from pentapolis.games.rebuild.components.formulas import Conversion
from pentapolis.games.rebuild.phases import THREATS
from pentapolis.games.rebuild.position import City
from pentapolis.games.rebuild.setup import Setup
from pentapolis.kit import heaps
from pentapolis.kit.heaps import Heap

_PLENTY: Final = 15
_SCARCE: Final = 3
_ENOUGH: Final = (7, 7, 7, 4, 6, 12, 4)
"""More than this of each kind is not counted."""
_ENOUGH_NEW: Final = 7
_PLENTY_NEW: Final = 8
"""With a recipe's product on top, this still fits a new kind's place in a heap."""
_MOST_REMEMBERED: Final = 200_000
_NEVER: Final = -100.0


@final
class Planner:
    """Works from the content alone, so it follows a designer's new recipes.

    A plan's *limits* are a heap: the most of each kind that the supply lets the player hold and,
    in the threats' place, the points still needed. What is known is kept by limits and holdings.
    """

    def __init__(self, setup: Setup, weights: Weights) -> None:
        self.setup = setup
        self.weights = weights
        self._enough = vec[i64](_ENOUGH)
        self.appraiser = CityAppraiser(setup, weights)
        self._by_limits: dict[int, dict[int, float]] = {}
        self._limits: Heap = 0
        self._known: dict[int, float] = {}
        self._remembered: i64 = 0

    def worth(self, city: City, seat: i64, holdings: Heap) -> float:
        """Points to come this round, and what is left over, or WIN."""
        setup = self.setup
        counted: Heap = 0
        limits = heaps.of(THREAT, self.needed(city, seat))
        for token in range(i64(THREAT)):
            held = min(heaps.count(holdings, token), self._enough[token])
            spare = heaps.count(city.supply, token)
            counted += heaps.of(token, held)
            is_plentiful = held + spare > 0 if token < RESOURCES else spare >= _SCARCE
            limits += heaps.of(token, i64(_PLENTY) if is_plentiful else held + spare)
        for token in range(i64(KINDS), setup.kinds):
            if setup.tokens[token].is_good:
                held = min(heaps.count(holdings, token), _ENOUGH_NEW)
                counted += heaps.of(token, held)
                limits += heaps.of(token, min(held + heaps.count(city.supply, token), _PLENTY_NEW))
        if limits != self._limits or self._remembered > _MOST_REMEMBERED:
            self._plan_within(limits)
        threats = setup.threats_in(holdings)
        if threats == 0 or city.phase > THREATS:  # any that an ability brings then can wait
            return self._best(counted)
        if heaps.total(threats) > self._enough[THREAT]:
            return self.in_retreat(holdings)
        return max(self._best(counted + threats), self.in_retreat(holdings))

    def capped(self, city: City, seat: i64, holdings: Heap) -> float:
        """`worth`, with a win brought down to a size that can be averaged and compared."""
        return min(
            self.worth(city, seat, holdings), float(self.needed(city, seat)) + self.weights.sure_win
        )

    def needed(self, city: City, seat: i64) -> i64:
        return max(0, self.setup.points_to_win - city.points[seat])

    def in_retreat(self, holdings: Heap) -> float:
        return self.unspent(heaps.of(SURVIVOR, heaps.count(holdings, SURVIVOR)))

    def unspent(self, holdings: Heap) -> float:
        total = 0.0
        for token in range(i64(THREAT)):
            each = self.weights.first[token]
            for _ in range(heaps.count(holdings, token)):
                total += each
                each *= self.weights.next[token]
        for token in range(i64(KINDS), self.setup.kinds):
            each = self.appraiser.first[token]
            for _ in range(heaps.count(self.setup.goods_in(holdings), token)):
                total += each
                each *= self.weights.next_new_good
        return total

    def cashed(self, holdings: Heap, needed: i64) -> float:
        """The worth with only exchanges to come. A point that can be had is never put off."""
        best = _NEVER
        for scoring in self.setup.scorings:
            if best < WIN and heaps.covers(holdings, scoring.cost):
                best = max(best, self.after_scoring(holdings, needed, scoring))
        return self.unspent(holdings) if best == _NEVER else best

    def after_scoring(self, holdings: Heap, needed: i64, scoring: Conversion) -> float:
        points = scoring.formula.points
        if points >= needed:
            return WIN
        rest = self.cashed(holdings - scoring.cost, needed - points)
        return WIN if rest >= WIN else min(float(points) + rest, WIN - 0.5)

    def steps_to_win(self, holdings: Heap, needed: i64, most: i64) -> i64:
        """The fewest recipes before a winning exchange, counted no further than `most`."""
        if most == 0 or self.cashed(holdings, needed) >= WIN:
            return 0
        fewest = most
        for build in self.setup.builds:
            if heaps.covers(holdings, build.cost) and not is_needless(build, holdings):
                after = holdings - build.cost + build.product
                fewest = min(fewest, 1 + self.steps_to_win(after, needed, fewest - 1))
        return fewest

    def rewarded(self, worth: float, defence: Heap) -> float:
        """The worth after a defence, with what the threat's abilities give for it."""
        if worth >= WIN or not heaps.has_from(defence, KINDS):
            return worth
        reward = self.appraiser.rewards[heaps.first(self.setup.threats_in(defence))]
        return min(worth + reward, WIN - 0.5)

    def _plan_within(self, limits: Heap) -> None:
        if self._remembered > _MOST_REMEMBERED:
            self._by_limits.clear()
            self._remembered = 0
        known = self._by_limits.get(limits)
        if known is None:
            known = self._by_limits[limits] = {}
        self._limits = limits
        self._known = known

    def _best(self, holdings: Heap) -> float:
        key: int = holdings
        best = self._known.get(key, 2.0 * _NEVER)
        if best < _NEVER:
            if self.setup.threats_in(holdings) != 0:
                best = self._best_defence(holdings)
            else:
                best = self._best_build(holdings)
            self._known[key] = best
            self._remembered += 1
        return best

    def _best_defence(self, holdings: Heap) -> float:
        best = _NEVER
        for defence in self.setup.defences:
            if best < WIN and heaps.covers(holdings, defence):
                best = max(best, self.rewarded(self._best(holdings - defence), defence))
        return best

    def _best_build(self, holdings: Heap) -> float:
        best = self.cashed(holdings, heaps.count(self._limits, THREAT))
        for build in self.setup.builds:
            if best < WIN and heaps.covers(holdings, build.cost):
                after = holdings - build.cost + build.product
                if not is_needless(build, holdings) and heaps.covers(self._limits, after):
                    best = max(best, self._best(after))
        return best


def is_needless(build: Conversion, holdings: Heap) -> bool:
    """A resource is only worth making once there is none, which spares most branches."""
    return build.product < heaps.one(RESOURCES) and heaps.covers(holdings, build.product)
