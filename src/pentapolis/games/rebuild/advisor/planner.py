"""What some holdings are worth this round, if threats, recipes and exchanges are played best."""

from typing import Final, final

from mypy_extensions import i64

from pentapolis.games.rebuild.advisor.weights import WIN, Weights
from pentapolis.games.rebuild.rules.setup import Setup
from pentapolis.games.rebuild.rules.state import City
from pentapolis.games.rebuild.rules.tokens import RESOURCES, SURVIVOR, THREAT, count, covers, one

_PLENTY: Final = 15
_SCARCE: Final = 3
# More than this of each kind, from the threats' byte down to the food's, is not counted.
_ENOUGH: Final = 0x040C0604070707
_MOST_REMEMBERED: Final = 200_000
_NEVER: Final = -100.0


@final
class Planner:
    """Works from the content alone, so it follows a designer's new recipes.

    A plan's *limits* are a bundle: the most of each kind that the supply lets the player hold and,
    in the threats' place, the points still needed. Counts stay below 16, so holdings and limits
    interleave into one key.
    """

    def __init__(self, setup: Setup, weights: Weights) -> None:
        self.setup = setup
        self.weights = weights
        self._known: dict[int, float] = {}

    def worth(self, city: City, seat: i64, holdings: i64) -> float:
        """Points to come this round, and what is left over, or WIN."""
        if len(self._known) > _MOST_REMEMBERED:
            self._known.clear()
        counted: i64 = 0
        limits = self.needed(city, seat) * one(THREAT)
        for token in range(i64(THREAT)):
            held = min(count(holdings, token), count(_ENOUGH, token))
            spare = count(city.supply, token)
            counted += held * one(token)
            is_plentiful = held + spare > 0 if token < RESOURCES else spare >= _SCARCE
            limits += (i64(_PLENTY) if is_plentiful else held + spare) * one(token)
        threats = count(holdings, THREAT)
        if threats == 0:
            return self._best(counted, limits)
        if threats > count(_ENOUGH, THREAT):
            return self.in_retreat(holdings)
        return max(self._best(counted + threats * one(THREAT), limits), self.in_retreat(holdings))

    def capped(self, city: City, seat: i64, holdings: i64) -> float:
        """`worth`, with a win brought down to a size that can be averaged and compared."""
        return min(
            self.worth(city, seat, holdings), float(self.needed(city, seat)) + self.weights.sure_win
        )

    def needed(self, city: City, seat: i64) -> i64:
        return max(0, self.setup.points_to_win - city.points[seat])

    def in_retreat(self, holdings: i64) -> float:
        return self.unspent(count(holdings, SURVIVOR) * one(SURVIVOR))

    def unspent(self, holdings: i64) -> float:
        total = 0.0
        for token in range(i64(THREAT)):
            each = self.weights.first[token]
            for _ in range(count(holdings, token)):
                total += each
                each *= self.weights.next[token]
        return total

    def cashed(self, holdings: i64, needed: i64) -> float:
        """The worth with only exchanges to come. A point that can be had is never put off."""
        best = _NEVER
        for action in range(self.setup.first_scoring, self.setup.actions):
            if best < WIN and covers(holdings, self.setup.cost[action]):
                best = max(best, self.after_scoring(holdings, needed, action))
        return self.unspent(holdings) if best == _NEVER else best

    def after_scoring(self, holdings: i64, needed: i64, action: i64) -> float:
        points = self.setup.points[action]
        if points >= needed:
            return WIN
        rest = self.cashed(holdings - self.setup.cost[action], needed - points)
        return WIN if rest >= WIN else min(float(points) + rest, WIN - 0.5)

    def steps_to_win(self, holdings: i64, needed: i64, most: i64) -> i64:
        """The fewest recipes before a winning exchange, counted no further than `most`."""
        if most == 0 or self.cashed(holdings, needed) >= WIN:
            return 0
        setup = self.setup
        fewest = most
        for action in range(setup.first_build, setup.first_scoring):
            if covers(holdings, setup.cost[action]) and not is_needless(setup, action, holdings):
                after = holdings - setup.cost[action] + setup.product[action]
                fewest = min(fewest, 1 + self.steps_to_win(after, needed, fewest - 1))
        return fewest

    def _best(self, holdings: i64, limits: i64) -> float:
        key: int = holdings | (limits << 4)
        best = self._known.get(key, 2.0 * _NEVER)
        if best < _NEVER:
            if count(holdings, THREAT) > 0:
                best = self._best_defence(holdings, limits)
            else:
                best = self._best_build(holdings, limits)
            self._known[key] = best
        return best

    def _best_defence(self, holdings: i64, limits: i64) -> float:
        best = _NEVER
        for action in range(self.setup.first_defence, self.setup.first_build):
            cost = self.setup.cost[action]
            if best < WIN and covers(holdings, cost):
                best = max(best, self._best(holdings - cost - one(THREAT), limits))
        return best

    def _best_build(self, holdings: i64, limits: i64) -> float:
        setup = self.setup
        best = self.cashed(holdings, count(limits, THREAT))
        for action in range(setup.first_build, setup.first_scoring):
            if best < WIN and covers(holdings, setup.cost[action]):
                after = holdings - setup.cost[action] + setup.product[action]
                if not is_needless(setup, action, holdings) and covers(limits, after):
                    best = max(best, self._best(after, limits))
        return best


def is_needless(setup: Setup, action: i64, holdings: i64) -> bool:
    """A resource is only worth making once there is none, which spares most branches."""
    product = setup.product[action]
    return product < one(RESOURCES) and covers(holdings, product)
