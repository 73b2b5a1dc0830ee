"""What cubes, effects and underlings are worth to a player, leaving the map aside."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.games.empirebuilder.advisor.appraiser import EmpireAppraiser
from pentapolis.games.empirebuilder.advisor.stock import Stock
from pentapolis.games.empirebuilder.advisor.weights import Weights
from pentapolis.games.empirebuilder.components import cubes
from pentapolis.games.empirebuilder.components.underlings import Effect, Step
from pentapolis.games.empirebuilder.position import World
from pentapolis.games.empirebuilder.rules import nouns
from pentapolis.games.empirebuilder.rules.effects import Build, Draw, GainPoints, Relocate, Upgrade
from pentapolis.games.empirebuilder.setup import Setup
from pentapolis.kit import cardsets, cells
from pentapolis.kit.cardsets import Cards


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
        self.passives = self.underlings[:]
        self.endings = self.underlings[:]
        """What its triggers add to a round on the council, and to the final score."""
        self._plain = self.effects[:]
        self.unusual: Cards = cardsets.gathered(
            [index for index, card in enumerate(setup.underlings) if card.triggered]
            + [setup.underling_names.index(s.card) for s in setup.steps if s.said is not None]
        )
        """The underlings whose worth turns on the position."""
        self.gatherers: Cards = 0
        """The underlings that can give cubes for nothing."""
        for option, step in enumerate(setup.openings):
            if step.is_free and cubes.total(step.effect.gift):
                self.gatherers = cardsets.adding(self.gatherers, setup.option_owners[option])

    def suit(self, world: World, seat: i64, now: i64, market: Cards) -> None:
        """Value cubes, the player's underlings and those of `market`, for them in round `now`."""
        setup, empire = self._setup, world.empires[seat]
        self.stock.suit(empire, float(setup.last_round - now))
        cards = cardsets.either(empire.underlings(), market)
        if cardsets.meet(cards, self.unusual):
            self._appraise(EmpireAppraiser(world, seat, now, self.weights), cards)
        while cards:
            index, cards = cardsets.first(cards), cardsets.rest(cards)
            underling = setup.underlings[index]
            best = 0.0
            for option in underling.options:
                net = 0.0
                for step in option:
                    net += self.effects[step.number] + self.cubes_gained(step)
                best = max(best, net)
            coins = self.weights.coin * float(underling.coins)
            self.underlings[index] = max(best, coins) + self.weights.second_use * min(best, coins)
            self.underlings[index] += self.passives[index]

    def _appraise(self, appraiser: EmpireAppraiser, cards: Cards) -> None:
        for index in cardsets.members(cardsets.both(cards, self.unusual)):
            underling = self._setup.underlings[index]
            self.passives[index] = appraiser.triggers(underling, False)
            self.endings[index] = appraiser.triggers(underling, True)
            for number in range(underling.first_step, underling.end_step):
                step = self._setup.steps[number]
                said = step.said
                if said is not None:
                    times = 1.0 if said.scale is None else said.scale.expected(appraiser)
                    worth = self.said(step, times, appraiser)
                    self.effects[number] = said.chance(appraiser) * worth

    def said(self, step: Step, times: float, appraiser: EmpireAppraiser) -> float:
        """Of a step that is more than plain, when its condition holds."""
        said = step.said
        assert said is not None
        is_own = said.effect is step.effect
        once = self._plain[step.number] if is_own else said.effect.worth(appraiser)
        return times * once - float(said.price.count(nouns.POINT))

    def total(self, worths: vec[float], underlings: Cards) -> float:
        """Of their `passives` or their `endings`."""
        total = 0.0
        underlings = cardsets.both(underlings, self.unusual)
        while underlings:
            total += worths[cardsets.first(underlings)]
            underlings = cardsets.rest(underlings)
        return total

    def cubes_gained(self, step: Step) -> float:
        """The worth of the cubes that the step gives, less those that it costs."""
        stock = self.stock
        chosen = stock.dearest() * float(step.effect.free_cubes)
        return chosen + stock.price(step.effect.gift) - stock.price(step.cost)

    def strongest(self, underlings: Cards) -> i64:
        best = cardsets.first(underlings)
        while underlings:
            index, underlings = cardsets.first(underlings), cardsets.rest(underlings)
            if self.underlings[index] > self.underlings[best]:
                best = index
        return best

    def council(self, underlings: Cards) -> float:
        """What the best council among these underlings makes in a round."""
        total = 0.0
        for _ in range(self._setup.council):
            if underlings:
                best = self.strongest(underlings)
                total += self.underlings[best]
                underlings = cardsets.dropping(underlings, best)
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
