"""What cubes, effects and underlings are worth to a player, leaving the map aside."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.games.empirebuilder.advisor.stock import Stock
from pentapolis.games.empirebuilder.advisor.weights import Weights
from pentapolis.games.empirebuilder.components import cubes
from pentapolis.games.empirebuilder.components.underlings import Effect, Step
from pentapolis.games.empirebuilder.position import Empire
from pentapolis.games.empirebuilder.rules.effects import Build, Draw, GainPoints, Relocate, Upgrade
from pentapolis.games.empirebuilder.setup import Setup
from pentapolis.kit import cells, sets
from pentapolis.kit.sets import Set


@final
class Worths:
    def __init__(self, setup: Setup, weights: Weights) -> None:
        self._setup = setup
        self.weights = weights
        self.stock = Stock(setup, weights)
        self.effects = vec[float]([_effect(setup, weights, step.effect) for step in setup.steps])
        """By step, leaving out the cubes that it costs and gives."""
        self.underlings = vec[float]([0.0] * len(setup.underlings))
        """What each adds to a round, as `suit` last found it."""
        self.gatherers: Set = 0
        """The underlings that can give cubes for nothing."""
        for option, step in enumerate(setup.openings):
            if step.is_free and cubes.total(step.effect.gift):
                self.gatherers = sets.adding(self.gatherers, setup.option_owners[option])

    def suit(self, empire: Empire, now: i64, market: Set) -> None:
        """Value cubes, the player's underlings and those of `market`, for them in round `now`."""
        setup = self._setup
        self.stock.suit(empire, float(setup.last_round - now))
        cards = sets.either(empire.underlings(), market)
        while cards:
            index, cards = sets.first(cards), sets.rest(cards)
            underling = setup.underlings[index]
            best = 0.0
            for option in underling.options:
                net = 0.0
                for step in option:
                    net += self.effects[step.number] + self.cubes_gained(step)
                best = max(best, net)
            coins = self.weights.coin * float(underling.coins)
            self.underlings[index] = max(best, coins) + self.weights.second_use * min(best, coins)

    def cubes_gained(self, step: Step) -> float:
        """The worth of the cubes that the step gives, less those that it costs."""
        stock = self.stock
        chosen = stock.dearest() * float(step.effect.free_cubes)
        return chosen + stock.price(step.effect.gift) - stock.price(step.cost)

    def strongest(self, underlings: Set) -> i64:
        best = sets.first(underlings)
        while underlings:
            index, underlings = sets.first(underlings), sets.rest(underlings)
            if self.underlings[index] > self.underlings[best]:
                best = index
        return best

    def council(self, underlings: Set) -> float:
        """What the best council among these underlings makes in a round."""
        total = 0.0
        for _ in range(self._setup.council):
            if underlings:
                best = self.strongest(underlings)
                total += self.underlings[best]
                underlings = sets.dropping(underlings, best)
        return total


def _effect(setup: Setup, weights: Weights, effect: Effect) -> float:
    allowed = weights.wide_scope * float(cells.size(effect.where))
    scope = weights.narrow_scope + allowed / float(cells.size(setup.board.land))
    if isinstance(effect, Build):
        extras = weights.built_as_city * weights.upgrade if effect.city else 0.0
        extras += weights.anywhere if effect.anywhere else 0.0
        return (weights.settlement + extras) * scope
    if isinstance(effect, Upgrade):
        return weights.upgrade * scope
    if isinstance(effect, Relocate):
        return weights.move * (weights.move_at_all + float(effect.amount))
    if isinstance(effect, Draw):
        return weights.mission * float(effect.amount)
    return float(effect.amount) if isinstance(effect, GainPoints) else 0.0
