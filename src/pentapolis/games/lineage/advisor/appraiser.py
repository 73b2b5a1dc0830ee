"""What a design is worth, from the parts of its abilities."""

from typing import Final, final

from pentapolis.games.lineage.advisor.weights import Weights
from pentapolis.games.lineage.rules.nouns import (
    BESIDE,
    THIS,
    Boost,
    Copies,
    Happening,
    Tokens,
    Work,
)
from pentapolis.games.lineage.setup import Design
from pentapolis.kit.effects.parts import Appraiser, Count, Effect, Good, Moment
from pentapolis.kit.sets import NONE

_TURNS: Final = 10.0
"""A piece's usual life."""
# How many times a turn each moment comes, in the order of their numbers.
_A_TURN: Final = [1.3, 0.25, 3.5, 2.6, 1.3, 1.3, 2.6, 1.3, 0.9, 0.2, 1.0, 1.0]
_FOR_THIS: Final = {
    "this-flies": 10.0,
    "this-attacks": 7.5,
    "this-hits": 3.7,
    "this-misses": 3.7,
    "this-attacked": 2.0,
    "this-falls": 0.6,
}
_USUAL: Final = {
    "expansion": 14.0,
    "drone": 3.5,
    "ruin": 6.0,
    "adjacent-expansion": 3.5,
    "trip": 2.0,
}


@final
class LandAppraiser(Appraiser):
    def __init__(self, weights: Weights) -> None:
        super().__init__(2)
        self.weights = weights

    def design(self, design: Design) -> float:
        return sum([ability.worth(self) for ability in design.abilities], 0.0)

    def good(self, good: Good) -> float:
        weights = self.weights
        boosts = [
            weights.design_build,
            weights.design_range,
            weights.design_attack,
            weights.design_defence,
            weights.design_loot,
        ]
        return boosts[good.boost] if isinstance(good, Boost) else weights.design_token

    def expected(self, count: Count) -> float:
        if isinstance(count, Tokens):
            return 16.0 if count.kind == NONE else 4.0
        if isinstance(count, Boost):
            return 9.0
        return 1.5 if isinstance(count, Copies) else _USUAL.get(count.key, 1.5)

    def often(self, moment: Moment) -> float:
        assert isinstance(moment, Happening)
        if moment.where == THIS:
            return _FOR_THIS.get(moment.key, 1.0)
        share = (0.25 if moment.where == BESIDE else 1.0) * (1.0 if moment.design == NONE else 0.2)
        return _TURNS * _A_TURN[moment.number] * share

    def occasions(self, period: str) -> float:
        return 1.0 if period == "game" else _TURNS

    def own(self, effect: Effect) -> float:
        if not isinstance(effect, Work):
            return self.weights.design_recharge
        each = self.weights.design_repair if effect.key == "repair" else self.weights.design_damage
        return each * float(effect.tokens)
