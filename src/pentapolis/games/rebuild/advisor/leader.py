"""The advisor: it hands each phase to its specialist, and plays the planner's choices itself."""

from typing import Final, cast, final

from librt.random import Random
from mypy_extensions import i64

from pentapolis.core.advisor import Advice, Advisor
from pentapolis.core.state import State
from pentapolis.games.rebuild.advisor.negotiator import Negotiator
from pentapolis.games.rebuild.advisor.planner import Planner, is_needless
from pentapolis.games.rebuild.advisor.scout import Scout
from pentapolis.games.rebuild.advisor.weights import WIN, Weights
from pentapolis.games.rebuild.rules.actions import DONE, PASS, RETREAT
from pentapolis.games.rebuild.rules.phases import BARTER, MOVEMENT, POWER, REBUILD, START, THREATS
from pentapolis.games.rebuild.rules.setup import Setup
from pentapolis.games.rebuild.rules.state import City
from pentapolis.games.rebuild.rules.tokens import THREAT, one

_DOUBT: Final = 0.04
_DECISIONS_AHEAD_PER_SEAT: Final = 9
_ODDS_PER_POINT: Final = 1.7
"""In log-odds of winning."""
_EFFORT: Final = 0.001
"""Charged for each step, so that of two equal plans the shorter is taken."""
_STEPS_COUNTED: Final = 4


@final
class Leader(Advisor):
    def __init__(self, setup: Setup, weights: Weights) -> None:
        super().__init__(_DOUBT, _DECISIONS_AHEAD_PER_SEAT * setup.players)
        self.planner = Planner(setup, weights)
        self.scout = Scout(self.planner)
        self.negotiator = Negotiator(self.planner)

    def advise(self, state: State, out: Advice) -> None:
        city = cast(City, state)
        if city.phase == MOVEMENT:
            self.scout.advise_move(city, out)
        elif city.phase == POWER:
            self.scout.advise_reroll(city, out)
        elif city.phase == THREATS:
            self._advise_defence(city, out)
        elif city.phase == BARTER:
            self.negotiator.advise(city, out)
        elif city.phase == REBUILD:
            self._advise_build(city, out)
        else:
            self._advise_scoring(city, out)

    def evaluate(self, state: State, seat: i64) -> float:
        city = cast(City, state)
        worth = self.planner.capped(city, seat, city.holdings(seat))
        return _ODDS_PER_POINT * (float(city.points[seat]) + worth)

    def playout(self, state: State, rng: Random) -> i64:
        """Looking for a deal costs more than a whole round without, so playouts start none."""
        city = cast(City, state)
        if city.phase == MOVEMENT:
            return self.scout.quick_move(city, rng)
        if city.phase == BARTER and city.step == START:
            return PASS
        self._advice.clear()
        self.advise(city, self._advice)
        return self._advice.best(rng)

    def _advise_defence(self, city: City, out: Advice) -> None:
        holdings = city.holdings(city.actor)
        legal = city.legal()
        for index in range(legal.count):
            action = legal.at(index)
            if action == RETREAT:
                why = "Holding the zone would cost more than it gives you."
                out.offer(action, self.planner.in_retreat(holdings) - _EFFORT, why)
            else:
                after = holdings - city.setup.cost[action] - one(THREAT)
                worth = self.planner.worth(city, city.actor, after)
                out.offer(action, worth, "This holds the zone, and you will miss it least.")

    def _advise_build(self, city: City, out: Advice) -> None:
        setup = city.setup
        holdings = city.holdings(city.actor)
        needed = self.planner.needed(city, city.actor)
        as_it_is = self.planner.cashed(holdings, needed)
        if as_it_is >= WIN:
            out.offer(DONE, as_it_is, "You already hold what the winning point costs.")
            return
        out.offer(DONE, as_it_is, "No recipe would add to what you can make of this.")
        legal = city.legal()
        for index in range(i64(1), legal.count):
            action = legal.at(index)
            if is_needless(setup, action, holdings):
                continue
            after = holdings - setup.cost[action] + setup.product[action]
            worth = self.planner.worth(city, city.actor, after)
            if worth >= WIN:
                steps = 1 + self.planner.steps_to_win(after, needed, _STEPS_COUNTED)
                out.offer(action, worth - _EFFORT * float(steps), "It leads to the winning point.")
            else:
                out.offer(action, worth - _EFFORT, "It brings a point nearer.")

    def _advise_scoring(self, city: City, out: Advice) -> None:
        holdings = city.holdings(city.actor)
        needed = self.planner.needed(city, city.actor)
        legal = city.legal()
        for index in range(i64(1), legal.count):
            worth = self.planner.after_scoring(holdings, needed, legal.at(index))
            why = "It wins the game." if worth >= WIN else "Points are safe; tokens can be lost."
            out.offer(legal.at(index), worth, why)
