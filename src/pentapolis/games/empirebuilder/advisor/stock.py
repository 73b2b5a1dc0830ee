"""What cubes are worth to one player, given what their underlings can spend."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.games.empirebuilder.advisor.weights import Weights, growing
from pentapolis.games.empirebuilder.components import cubes
from pentapolis.games.empirebuilder.components.cubes import KINDS, Cubes
from pentapolis.games.empirebuilder.position import Empire
from pentapolis.games.empirebuilder.setup import Setup
from pentapolis.kit import cardsets


@final
class Stock:
    """Each further cube of a kind is worth less, until there are as many as can be spent."""

    def __init__(self, setup: Setup, weights: Weights) -> None:
        self._weights = weights
        self._council = setup.council
        # By underling and cube, what it spends and what it gathers in a round.
        self._spends = vec[float]([0.0] * (3 * i64(len(setup.underlings))))
        self._gathers = self._spends[:]
        for index, underling in enumerate(setup.underlings):
            paying = [run for run in underling.options if not run[0].is_free] or underling.options
            for run in paying:
                for step in run:
                    _add(self._spends, index, step.cost, 1.0 / len(paying))
            for run in underling.options:
                for step in run:
                    share = 1.0 / len(underling.options)
                    _add(self._gathers, index, step.effect.gift, share)
                    chosen = share * float(step.effect.free_cubes) / 3.0
                    _add(self._gathers, index, (1, 1, 1), chosen)
        self._enough = vec[float]([1.0] * 3)
        self._prices = vec[float]([1.0] * 3)

    def suit(self, empire: Empire, later: float) -> None:
        """Value cubes for this player, with so many rounds to come."""
        weights = self._weights
        at_work = min(1.0, float(self._council) / float(cardsets.size(empire.underlings())))
        rounds = growing(weights.saving_now, weights.saving_a_round, weights.saving_most, later)
        fall = weights.first_cube - weights.surplus_cube
        for cube in range(i64(KINDS)):
            spent = gathered = 0.0
            underlings = empire.underlings()
            while underlings:
                at = 3 * cardsets.first(underlings) + cube
                underlings = cardsets.rest(underlings)
                spent += at_work * self._spends[at]
                gathered += at_work * self._gathers[at]
            enough = weights.spare_cubes + rounds * max(0.0, spent - weights.gathered * gathered)
            held = cubes.count(empire.held(), cube)
            soon = min(enough, float(held) + weights.gathered * (gathered - spent))
            next_cube = weights.first_cube - fall * soon / enough
            self._enough[cube] = enough
            self._prices[cube] = 1.0 + weights.sway * (next_cube - 1.0)

    def worth(self, held: Cubes) -> float:
        return self._pile(0, held[0]) + self._pile(1, held[1]) + self._pile(2, held[2])

    def price(self, each: Cubes) -> float:
        """What it means to gain or to pay these, round after round."""
        prices = self._prices
        total = prices[0] * float(each[0]) + prices[1] * float(each[1])
        return total + prices[2] * float(each[2])

    def dearest(self) -> float:
        return max(self._prices[0], max(self._prices[1], self._prices[2]))

    def _pile(self, cube: i64, count: i64) -> float:
        enough, surplus = self._enough[cube], self._weights.surplus_cube
        useful = min(float(count), enough)
        fall = self._weights.first_cube - surplus
        return surplus * float(count) + fall * useful * (1.0 - 0.5 * useful / enough)


def _add(totals: vec[float], underling: i64, each: Cubes, share: float) -> None:
    for cube in range(i64(KINDS)):
        totals[3 * underling + cube] += share * float(cubes.count(each, cube))
