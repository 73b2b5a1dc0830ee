"""What cubes, effects and underlings are worth in an average position."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.games.empirebuilder.rules.cards import (
    BUILD,
    DRAW,
    GAIN_ANY,
    GAIN_POINTS,
    MOVE,
    UPGRADE,
    Step,
)
from pentapolis.games.empirebuilder.rules.hexes import bit, lowest_bit, size
from pentapolis.games.empirebuilder.rules.setup import Setup

COIN: Final = 0.55
_SETTLEMENT: Final = 5.0
_UPGRADE: Final = 4.4
_MOVE: Final = 1.0
_MISSION: Final = 1.2
_HOARD: Final = 24

# Each further cube of a kind is worth less, and wood is the most needed.
_FADING: Final = [0.05, 0.08, 0.16]


@final
class Worths:
    def __init__(self, setup: Setup) -> None:
        self.effects = vec[float]([_effect(setup, step) for step in setup.steps])
        """By step, leaving out the cubes that it costs and gives."""
        self.underlings = vec[float]([0.0] * len(setup.underlings))
        """What each adds to a round."""
        self.gatherers: i64 = 0
        """The underlings that can give cubes for nothing."""
        for index, underling in enumerate(setup.underlings):
            best = 0.0
            for option in underling.options:
                net = 0.0
                for step in option:
                    net += self.effects[step.number] + float(step.cubes.total - step.cost.total)
                best = max(best, net)
                if option[0].cubes.total and not option[0].cost.total:
                    self.gatherers |= bit(index)
            coins = COIN * float(underling.coins)
            self.underlings[index] = max(best, coins) + 0.25 * min(best, coins)
        self._piles = vec[float]([0.0] * (3 * _HOARD))
        for cube in range(3):
            for count in range(1, _HOARD):
                at = cube * _HOARD + count
                self._piles[at] = self._piles[at - 1] + max(0.2, 1.2 - _FADING[cube] * count)
        self._council = setup.council

    def cubes(self, wood: i64, stone: i64, gold: i64) -> float:
        piles, top = self._piles, i64(_HOARD - 1)
        stock = piles[min(wood, top)] + piles[_HOARD + min(stone, top)]
        return stock + piles[2 * _HOARD + min(gold, top)]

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
        for _ in range(self._council):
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
    if step.effect == GAIN_ANY:
        return 1.15 * float(step.amount)
    return float(step.amount) if step.effect == GAIN_POINTS else 0.0
