"""What a designer's goods and abilities are worth, from their parts."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.games.rebuild.advisor.weights import Weights
from pentapolis.games.rebuild.board import FACES, KINDS, MATERIAL, SURVIVOR
from pentapolis.games.rebuild.components.tokens import Token
from pentapolis.games.rebuild.components.zones import REROLL, SEARCH, Power
from pentapolis.games.rebuild.rules import abilities
from pentapolis.games.rebuild.rules.nouns import Points, Rolling, Tokens
from pentapolis.games.rebuild.setup import Setup
from pentapolis.kit import heaps
from pentapolis.kit.effects import rivals
from pentapolis.kit.effects.abilities import Ability
from pentapolis.kit.effects.parts import Appraiser, Count, Effect, Good, Moment

_USUAL: Final = {"good": 3.5, "resource": 3.0, "point": 1.0, "survivor": 1.3, "ally": 0.3}
_USUAL.update({"food": 1.0, "water": 1.0, "material": 1.0})
_SELDOM: Final = 0.3
_IN_A_ROUND: Final = {"round-start": 1.0, "round-end": 1.0, "move": 0.5, "stay": 0.5, "recipe": 0.5}
_IN_A_ROUND.update({"retreat": 0.1, "score": 0.2})


@final
class CityAppraiser(Appraiser):
    """Its worths are in victory points, for one round."""

    def __init__(self, setup: Setup, weights: Weights) -> None:
        super().__init__(setup.players)
        self.setup = setup
        self.weights = weights
        self.first = vec[float]([self._first(token) for token in setup.tokens])
        """By kind: the worth of one, which for a new good includes its abilities."""
        rewards = [0.0] * len(setup.tokens)
        for card in setup.cards:
            if card.token >= KINDS and setup.tokens[card.token].is_good:
                self.first[card.token] += weights.rounds_held * self.total(card.abilities)
            elif card.token >= KINDS:
                rewards[card.token] = self._reward(card.abilities)
        self.rewards = vec[float](rewards)
        """By kind: what comes of driving off such a threat."""
        self.triggers = vec[float]([self._triggers(zone.abilities) for zone in setup.zones])
        """By zone: its abilities but for the power, and for those of a move, which can be tried."""

    def total(self, some: list[Ability]) -> float:
        return sum([ability.worth(self) for ability in some], 0.0)

    def good(self, good: Good) -> float:
        if isinstance(good, Points):
            return 1.0
        return self.first[good.kind if isinstance(good, Tokens) else i64(MATERIAL)]

    def expected(self, count: Count) -> float:
        return _USUAL.get(count.key, _SELDOM)

    def often(self, moment: Moment) -> float:
        return _IN_A_ROUND.get(moment.key, _SELDOM)

    def own(self, effect: Effect) -> float:
        assert isinstance(effect, Rolling)
        return self.of_rolling(effect.power)

    def of_rolling(self, power: Power) -> float:
        if power.kind == REROLL:
            return self.weights.reroll
        faces = [face.symbol for die in self.setup.dice for face in die.faces]
        tokens = faces if power.kind == SEARCH else [power.results[face] for face in range(FACES)]
        return sum([self.first[each.kind] for each in tokens if each.kind >= 0], 0.0) / len(tokens)

    def _first(self, token: Token) -> float:
        weights = self.weights
        if token.is_threat:
            return -weights.burden
        if token.kind <= SURVIVOR:
            return weights.first[token.kind]
        worth = weights.new_good
        for exchange in self.setup.exchanges:
            if heaps.count(exchange.cost.fixed, token.kind) > 0:
                part = float(exchange.points) / float(exchange.cost.size)
                worth = max(worth, weights.new_goods_share * part)
        return worth

    def _reward(self, some: list[Ability]) -> float:
        rewards = [each for each in some if _is_your(each, abilities.DEFENDS)]
        return self.total(rewards) / _SELDOM

    def _triggers(self, some: list[Ability]) -> float:
        return self.total(
            [
                each
                for each in some
                if each.moment is not None
                and not (_is_your(each, abilities.MOVES) or _is_your(each, abilities.STAYS))
            ]
        )


def _is_your(ability: Ability, moment: i64) -> bool:
    waited = ability.moment
    return waited is not None and waited.number == moment and ability.whose == rivals.YOU
