"""What cubes, effects and underlings are worth to a player, leaving the map aside."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.games.empirebuilder.advisor.stock import Stock
from pentapolis.games.empirebuilder.rules.cards import (
    BUILD,
    DRAW,
    GAIN_ANY,
    GAIN_POINTS,
    MOVE,
    UPGRADE,
    Step,
)
from pentapolis.games.empirebuilder.rules.empire import Empire
from pentapolis.games.empirebuilder.rules.hexes import bit, lowest_bit, size
from pentapolis.games.empirebuilder.rules.setup import Setup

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
        self.effects = vec[float]([_effect(setup, step) for step in setup.steps])
        """By step, leaving out the cubes that it costs and gives."""
        self.underlings = vec[float]([0.0] * len(setup.underlings))
        """What each adds to a round, as `suit` last found it."""
        self.gatherers: i64 = 0
        """The underlings that can give cubes for nothing."""
        for option, step in enumerate(setup.openings):
            if step.cubes.total and not step.cost.total:
                self.gatherers |= bit(setup.option_owners[option])

    def suit(self, empire: Empire, now: i64, market: i64) -> None:
        """Value cubes, the player's underlings and those of `market`, for them in round `now`."""
        setup = self._setup
        self.stock.suit(empire, float(setup.last_round - now))
        cards = empire.underlings | market
        while cards:
            index = lowest_bit(cards)
            cards &= cards - 1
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
        chosen = stock.dearest() * float(step.amount) if step.effect == GAIN_ANY else 0.0
        return chosen + stock.price(step.cubes) - stock.price(step.cost)

    def strongest(self, underlings: i64) -> i64:
        best = lowest_bit(underlings)
        while underlings:
            index = lowest_bit(underlings)
            underlings &= underlings - 1
            if self.underlings[index] > self.underlings[best]:
                best = index
        return best

    def council(self, underlings: i64) -> float:
        """What the best council among these underlings makes in a round."""
        total = 0.0
        for _ in range(self._setup.council):
            if underlings:
                best = self.strongest(underlings)
                total += self.underlings[best]
                underlings &= ~bit(best)
        return total


def _effect(setup: Setup, step: Step) -> float:
    if step.effect == BUILD or step.effect == UPGRADE:
        worth = _UPGRADE if step.effect == UPGRADE else _SETTLEMENT
        worth += (0.7 * _UPGRADE if step.city else 0.0) + (0.4 if step.anywhere else 0.0)
        return worth * (0.78 + 0.22 * float(size(step.where)) / float(size(setup.board.land)))
    if step.effect == MOVE:
        return _MOVE * (0.5 + float(step.amount))
    if step.effect == DRAW:
        return _MISSION * float(step.amount)
    return float(step.amount) if step.effect == GAIN_POINTS else 0.0
