"""Plans the rest of a round: which underlings to use, and which to keep for their coins."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.games.empirebuilder.advisor.outlook import Outlook
from pentapolis.games.empirebuilder.advisor.worths import Worths
from pentapolis.games.empirebuilder.rules.cards import (
    BUILD,
    DRAW,
    GAIN_ANY,
    MOVE,
    UPGRADE,
    Step,
)
from pentapolis.games.empirebuilder.rules.hexes import bit, first, lowest_bit, rest, some
from pentapolis.games.empirebuilder.rules.land import (
    building_sites,
    movable,
    upgradable,
    usual_sites,
)
from pentapolis.games.empirebuilder.rules.setup import NONE, Setup
from pentapolis.games.empirebuilder.rules.state import EmpireState

IMPOSSIBLE: Final = -1000.0
_MOST_COINS: Final = 30
_HEAT: Final = 0.4
_LASTING: Final = 0.42
"""The share of a better council's gain that each later round brings."""
_CUBE_BOUGHT: Final = 0.9


@final
class Planner:
    def __init__(self, setup: Setup, worths: Worths) -> None:
        self.setup = setup
        self.worths = worths
        self.effects = worths.effects[:]
        """By step, as `prepare` last found it."""
        self.cube = 1.0
        """How much of their usual worth cubes still have."""
        self._later = 0.0
        self._lasting = vec[float]([0.0] * len(setup.underlings))
        # By coins: the best purchase that needs no cubes; the best of all, and its first step.
        self._plain = vec[float]([0.0] * (_MOST_COINS + 1))
        self._best = vec[float]([0.0] * (_MOST_COINS + 1))
        self._best_step = vec[i64]([0] * (_MOST_COINS + 1))

    def prepare(self, state: EmpireState, now: i64, cards: i64, outlook: Outlook | None) -> None:
        """Rate these underlings and the market for round `now`, by the map if it is given."""
        self.worths.suit(state.acting(), now, state.top_row | state.bottom_row)
        self._later = float(self.setup.last_round - now)
        self.cube = min(1.0, 0.02 + 0.65 * self._later)
        cards |= state.top_row | state.bottom_row
        while cards:
            underling = self.setup.underlings[lowest_bit(cards)]
            cards &= cards - 1
            last = underling.on_buy[-1] if underling.on_buy else underling.options[-1][-1]
            for number in range(underling.options[0][0].number, last.number + 1):
                self.effects[number] = self._rate(state, self.setup.steps[number], outlook)
        self._rate_market(state)

    def plan(self, cards: i64, wood: i64, stone: i64, gold: i64, coins: i64) -> float:
        """The most that these unused underlings, cubes and coins can be turned into."""
        if not cards:
            return self._finish(wood, stone, gold, min(coins, _MOST_COINS))
        index = lowest_bit(cards & self.worths.gatherers or cards)
        underling = self.setup.underlings[index]
        cards &= ~bit(index)
        best = self.plan(cards, wood, stone, gold, coins + underling.coins)
        for option in range(underling.first_option, underling.end_option):
            step = self.setup.openings[option]
            best = max(best, self.plan_from(step, cards, wood, stone, gold, coins))
        return best

    def plan_from(
        self, step: Step, cards: i64, wood: i64, stone: i64, gold: i64, coins: i64
    ) -> float:
        """The same, when this step is done first."""
        cost = step.cost
        worth = self.effects[step.number]
        if wood < cost.wood or stone < cost.stone or gold < cost.gold or worth == IMPOSSIBLE:
            return IMPOSSIBLE
        wood += step.cubes.wood - cost.wood
        stone += step.cubes.stone - cost.stone
        gold += step.cubes.gold - cost.gold
        if step.effect == GAIN_ANY:
            for _ in range(step.amount):
                if wood <= 2 * stone and wood <= 4 * gold + 1:
                    wood += 1
                elif stone <= 2 * gold + 1:
                    stone += 1
                else:
                    gold += 1
        if step.following != NONE:
            following = self.setup.steps[step.following]
            further = self.plan_from(following, cards, wood, stone, gold, coins)
            if further > IMPOSSIBLE:
                return worth + further
        return worth + self.plan(cards, wood, stone, gold, coins)

    def net(self, step: Step, wood: i64, stone: i64, gold: i64) -> float:
        """What the step, and those after it, would add by themselves."""
        now = self._finish(wood, stone, gold, 0)
        return self.plan_from(step, 0, wood, stone, gold, 0) - now

    def hiring(self, index: i64, wood: i64, stone: i64, gold: i64) -> float:
        underling = self.setup.underlings[index]
        gift = 0.0
        for option in underling.options:
            gift = max(gift, self.net(option[0], wood, stone, gold))
        return self._lasting[index] + gift

    def _finish(self, wood: i64, stone: i64, gold: i64, coins: i64) -> float:
        stock = self.cube * self.worths.stock.worth(wood, stone, gold)
        if not coins:
            return stock
        cost = self.setup.steps[self._best_step[coins]].cost
        can_pay = wood >= cost.wood and stone >= cost.stone and gold >= cost.gold
        return stock + (self._best[coins] if can_pay else self._plain[coins])

    def _rate(self, state: EmpireState, step: Step, outlook: Outlook | None) -> float:
        usual = self.worths.effects[step.number]
        if step.effect == GAIN_ANY:
            return 0.1 * self.cube * float(step.amount)
        if step.effect == DRAW:
            return usual * min(1.0, 0.2 + 0.25 * self._later)
        if outlook is None:
            return usual
        if step.effect == BUILD or step.effect == UPGRADE:
            hexes = building_sites(state, step) if step.effect == BUILD else upgradable(state, step)
            if not some(hexes):
                return IMPOSSIBLE
            return usual * (0.1 + 0.43 * self.cube) + _HEAT * outlook.hottest(hexes)
        if step.effect == MOVE:
            gain = outlook.hottest(usual_sites(state, state.acting().reach))
            return _HEAT * max(0.0, gain - least_reliance(state, outlook)) * usual / 2.0 - 0.1
        return usual

    def _rate_market(self, state: EmpireState) -> None:
        owned = state.acting().underlings
        council = self.worths.council(owned)
        plain, best = self._plain, self._best
        for coins in range(i64(_MOST_COINS + 1)):
            plain[coins] = best[coins] = self.cube * _CUBE_BOUGHT
            self._best_step[coins] = 0
        market = state.top_row | state.bottom_row
        while market:
            index = lowest_bit(market)
            market &= market - 1
            underling = self.setup.underlings[index]
            gain = self.worths.council(owned | bit(index)) - council
            lasting = _LASTING * self._later * gain
            for step in underling.on_buy:
                lasting += self._usual_net(step)
            self._lasting[index] = lasting
            for option in underling.options:
                worth = lasting
                for step in option:
                    worth += self._usual_net(step)
                for coins in range(underling.price, i64(_MOST_COINS + 1)):
                    plain[coins] = max(plain[coins], lasting if option[0].cost.total else worth)
                    if worth > best[coins]:
                        best[coins] = worth
                        self._best_step[coins] = option[0].number

    def _usual_net(self, step: Step) -> float:
        return max(0.0, self.effects[step.number] + self.cube * self.worths.cubes_gained(step))


def least_reliance(state: EmpireState, outlook: Outlook) -> float:
    """What moving the most idle settlement would cost."""
    least = -IMPOSSIBLE
    settlements = movable(state)
    while some(settlements):
        least = min(least, outlook.reliance(first(settlements)))
        settlements = rest(settlements)
    return least
