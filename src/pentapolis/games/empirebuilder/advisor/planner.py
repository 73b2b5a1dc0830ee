"""Plans the rest of a round: which underlings to use, and which to keep for their coins."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.games.empirebuilder.advisor.appraiser import EmpireAppraiser
from pentapolis.games.empirebuilder.advisor.outlook import Outlook
from pentapolis.games.empirebuilder.advisor.weights import growing
from pentapolis.games.empirebuilder.advisor.worths import Worths
from pentapolis.games.empirebuilder.components import cubes
from pentapolis.games.empirebuilder.components.cubes import Cubes
from pentapolis.games.empirebuilder.components.underlings import Step
from pentapolis.games.empirebuilder.position import World
from pentapolis.games.empirebuilder.rules import land, steps
from pentapolis.games.empirebuilder.rules.effects import Draw, Relocate
from pentapolis.games.empirebuilder.setup import Setup
from pentapolis.kit import cardsets, cells
from pentapolis.kit.cardsets import Cards
from pentapolis.kit.effects.parts import Occasion
from pentapolis.kit.sets import NONE

IMPOSSIBLE: Final = -1000.0
_MOST_COINS: Final = 30


@final
class Planner:
    def __init__(self, setup: Setup, worths: Worths) -> None:
        self.setup = setup
        self.worths = worths
        self.weights = worths.weights
        self.effects = worths.effects[:]
        """By step, as `prepare` last found it."""
        self.reasons = [f"why-{step.effect.key}" for step in setup.steps]
        self._costs = [step.cost for step in setup.steps]
        """By step, after discounts."""
        self.cube = 1.0
        """How much of their usual worth cubes still have."""
        self._later = 0.0
        self._lasting = vec[float]([0.0] * len(setup.underlings))
        # By coins: the best purchase that needs no cubes; the best of all, and its first step.
        self._plain = vec[float]([0.0] * (_MOST_COINS + 1))
        self._best = vec[float]([0.0] * (_MOST_COINS + 1))
        self._best_step = vec[i64]([0] * (_MOST_COINS + 1))

    def prepare(self, world: World, now: i64, cards: Cards, outlook: Outlook | None) -> None:
        """Rate these underlings and the market for round `now`, by the map if it is given."""
        self.worths.suit(world, world.turn, now, world.market())
        self._later = float(self.setup.last_round - now)
        self.cube = growing(self.weights.cubes_now, self.weights.cubes_a_round, 1.0, self._later)
        cards = cardsets.either(cards, world.market())
        while cards:
            underling = self.setup.underlings[cardsets.first(cards)]
            cards = cardsets.rest(cards)
            for number in range(underling.first_step, underling.end_step):
                step = self.setup.steps[number]
                self.effects[number] = self._rate(world, step, outlook)
                if step.said is not None and now == world.round:
                    self.effects[number] = self._rate_said(world, step, self.effects[number])
                if self.setup.has_discounts:
                    self._costs[number] = steps.price(world, step)
        self._rate_market(world)

    def plan(self, cards: Cards, held: Cubes, coins: i64) -> float:
        """The most that these unused underlings, cubes and coins can be turned into."""
        if not cards:
            return self._finish(held, min(coins, _MOST_COINS))
        index = cardsets.first(cardsets.both(cards, self.worths.gatherers) or cards)
        underling = self.setup.underlings[index]
        cards = cardsets.dropping(cards, index)
        best = self.plan(cards, held, coins + underling.coins)
        for option in range(underling.first_option, underling.end_option):
            step = self.setup.openings[option]
            best = max(best, self.plan_from(step, cards, held, coins))
        return best

    def plan_from(self, step: Step, cards: Cards, held: Cubes, coins: i64) -> float:
        """The same, when this step is done first."""
        worth = self.effects[step.number]
        cost = step.cost
        if self.setup.has_discounts:
            cost = self._costs[step.number]
        if not cubes.cover(held, cost) or worth == IMPOSSIBLE:
            return IMPOSSIBLE
        held = cubes.plus(cubes.minus(held, cost), step.effect.gift)
        for _ in range(step.effect.free_cubes):
            held = cubes.plus(held, cubes.one(_scarcest(held)))
        if step.following != NONE:
            following = self.setup.steps[step.following]
            further = self.plan_from(following, cards, held, coins)
            if further > IMPOSSIBLE:
                return worth + further
        return worth + self.plan(cards, held, coins)

    def seated(self, council: Cards, held: Cubes) -> float:
        """The `plan` for a council, and what its triggers bring."""
        return self.plan(council, held, 0) + self.worths.total(self.worths.passives, council)

    def net(self, step: Step, held: Cubes) -> float:
        """What the step, and those after it, would add by themselves."""
        now = self._finish(held, 0)
        return self.plan_from(step, 0, held, 0) - now

    def hiring(self, index: i64, held: Cubes) -> float:
        underling = self.setup.underlings[index]
        gift = 0.0
        for option in underling.options:
            gift = max(gift, self.net(option[0], held))
        return self._lasting[index] + gift

    def _finish(self, held: Cubes, coins: i64) -> float:
        stock = self.cube * self.worths.stock.worth(held)
        if not coins:
            return stock
        step = self._best_step[coins]
        can_pay = len(self.setup.steps) == 0 or cubes.cover(held, self.setup.steps[step].cost)
        return stock + (self._best[coins] if can_pay else self._plain[coins])

    def _rate(self, world: World, step: Step, outlook: Outlook | None) -> float:
        effect, usual, weights = step.effect, self.worths.effects[step.number], self.weights
        if effect.free_cubes:
            return weights.cube_chosen * self.cube * float(effect.free_cubes)
        if isinstance(effect, Draw):
            return usual * growing(weights.drawing_now, weights.drawing_a_round, 1.0, self._later)
        if outlook is None or effect.asks == NONE:
            return usual
        if isinstance(effect, Relocate):
            gain = outlook.hottest(land.usual_sites(world, world.acting().reach))
            gain = max(0.0, gain - _least_reliance(world, outlook))
            return weights.heat * gain * usual / 2.0 - weights.moving_bother
        hexes = effect.hexes(world)
        if not cells.some(hexes):
            return IMPOSSIBLE
        share = weights.building_now + weights.building_early * self.cube
        return usual * share + weights.heat * outlook.hottest(hexes)

    def _rate_said(self, world: World, step: Step, usual: float) -> float:
        """A condition or a count, as it stands now."""
        said = step.said
        if said is None or not steps.is_open(world, step):
            return IMPOSSIBLE
        if said.effect is step.effect:
            return usual
        times = float(said.times(world, Occasion(step.card, world.turn)))
        appraiser = EmpireAppraiser(world, world.turn, world.round, self.weights)
        return self.worths.said(step, times, appraiser)

    def _rate_market(self, world: World) -> None:
        owned = world.acting().underlings()
        council = self.worths.council(owned)
        plain, best = self._plain, self._best
        for coins in range(i64(_MOST_COINS + 1)):
            plain[coins] = best[coins] = self.cube * self.weights.cube_bought
            self._best_step[coins] = 0
        market = world.market()
        while market:
            index, market = cardsets.first(market), cardsets.rest(market)
            underling = self.setup.underlings[index]
            gain = self.worths.council(cardsets.adding(owned, index)) - council
            lasting = self.weights.lasting * self._later * gain + self.worths.endings[index]
            for step in underling.on_buy:
                is_forced = step.said is not None and self.effects[step.number] > IMPOSSIBLE
                is_forced = is_forced and step.is_free
                lasting += self.effects[step.number] if is_forced else self._usual_net(step)
            self._lasting[index] = lasting
            if not underling.options:
                for coins in range(underling.price, i64(_MOST_COINS + 1)):
                    plain[coins] = max(plain[coins], lasting)
                    best[coins] = max(best[coins], lasting)
            for option in underling.options:
                worth = lasting
                for step in option:
                    worth += self._usual_net(step)
                for coins in range(underling.price, i64(_MOST_COINS + 1)):
                    plain[coins] = max(plain[coins], worth if option[0].is_free else lasting)
                    if worth > best[coins]:
                        best[coins] = worth
                        self._best_step[coins] = option[0].number

    def _usual_net(self, step: Step) -> float:
        return max(0.0, self.effects[step.number] + self.cube * self.worths.cubes_gained(step))


def _scarcest(held: Cubes) -> i64:
    """Buildings take about four wood and two stone for each gold."""
    wood, stone, gold = held
    if wood <= 2 * stone and wood <= 4 * gold + 1:
        return 0
    return 1 if stone <= 2 * gold + 1 else 2


def _least_reliance(world: World, outlook: Outlook) -> float:
    """What moving the most idle settlement would cost."""
    least = -IMPOSSIBLE
    settlements = land.movable(world)
    while cells.some(settlements):
        least = min(least, outlook.reliance(cells.first(settlements)))
        settlements = cells.rest(settlements)
    return least
