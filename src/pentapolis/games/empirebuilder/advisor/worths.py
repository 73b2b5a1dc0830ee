"""What cubes, effects and underlings are worth to a player, leaving the map aside."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.games.empirebuilder.advisor.stock import Stock
from pentapolis.games.empirebuilder.components import cubes
from pentapolis.games.empirebuilder.components.underlings import Effect, Step
from pentapolis.games.empirebuilder.position import Empire
from pentapolis.games.empirebuilder.rules.effects import Build, Draw, GainPoints, Relocate, Upgrade
from pentapolis.games.empirebuilder.setup import Setup
from pentapolis.kit import cells, sets
from pentapolis.kit.sets import Set

_COIN: Final = 0.65
_SETTLEMENT: Final = 4.4
_UPGRADE: Final = 5.0
_MOVE: Final = 0.8
_MISSION: Final = 1.2


@final
class Worths:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self.stock = Stock(setup)
        self.effects = vec[float]([_effect(setup, step.effect) for step in setup.steps])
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
            coins = _COIN * float(underling.coins)
            self.underlings[index] = max(best, coins) + 0.25 * min(best, coins)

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


def _effect(setup: Setup, effect: Effect) -> float:
    scope = 0.78 + 0.22 * float(cells.size(effect.where)) / float(cells.size(setup.board.land))
    if isinstance(effect, Build):
        extras = (0.7 * _UPGRADE if effect.city else 0.0) + (0.4 if effect.anywhere else 0.0)
        return (_SETTLEMENT + extras) * scope
    if isinstance(effect, Upgrade):
        return _UPGRADE * scope
    if isinstance(effect, Relocate):
        return _MOVE * (0.5 + float(effect.amount))
    if isinstance(effect, Draw):
        return _MISSION * float(effect.amount)
    return float(effect.amount) if isinstance(effect, GainPoints) else 0.0
