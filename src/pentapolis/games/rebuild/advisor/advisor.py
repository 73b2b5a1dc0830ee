"""The advisor: it hands each phase to its specialist, and plays the planner's choices itself."""

from typing import Final, cast, final

from librt.random import Random
from mypy_extensions import i64

from pentapolis.core.advisor import Advice, Advisor
from pentapolis.core.state import State
from pentapolis.core.weights import Values
from pentapolis.games.rebuild.advisor.negotiator import Negotiator
from pentapolis.games.rebuild.advisor.planner import Planner, is_needless
from pentapolis.games.rebuild.advisor.scout import Scout
from pentapolis.games.rebuild.advisor.weights import WIN, Weights
from pentapolis.games.rebuild.phases import (
    BARTER,
    CHOOSING,
    MOVEMENT,
    POWER,
    REBUILD,
    START,
    THREATS,
)
from pentapolis.games.rebuild.position import City
from pentapolis.games.rebuild.setup import Setup

_DECISIONS_AHEAD_PER_SEAT: Final = 9
_EFFORT: Final = 0.001
"""Charged for each step, so that of two equal plans the shorter is taken."""
_STEPS_COUNTED: Final = 4


@final
class CityAdvisor(Advisor):
    def __init__(self, setup: Setup, values: Values) -> None:
        self.weights = Weights(values)
        super().__init__(self.weights.doubt, _DECISIONS_AHEAD_PER_SEAT * setup.players)
        self.planner = Planner(setup, self.weights)
        self.scout = Scout(self.planner)
        self.negotiator = Negotiator(self.planner)

    def advise(self, state: State, out: Advice) -> None:
        city = cast(City, state)
        if city.phase == MOVEMENT:
            self.scout.advise_move(city, out)
        elif city.step == CHOOSING:
            self.scout.advise_power(city, out)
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
        return self.weights.odds_per_point * (float(city.points[seat]) + worth)

    def playout(self, state: State, rng: Random) -> i64:
        """Looking for a deal costs more than a whole round without, so playouts start none."""
        city = cast(City, state)
        if city.phase == MOVEMENT:
            return self.scout.quick_move(city, rng)
        if city.phase == BARTER and city.step == START:
            return city.verbs.pass_turn.action
        self._advice.clear()
        self.advise(city, self._advice)
        return self._advice.best(rng)

    def _advise_defence(self, city: City, out: Advice) -> None:
        holdings = city.holdings(city.turn)
        legal = city.legal()
        for index in range(legal.count):
            action = legal.at(index)
            if action == city.verbs.retreat.action:
                out.offer(action, self.planner.in_retreat(holdings) - _EFFORT, "why-retreat")
            else:
                defence = city.setup.defences[city.verbs.targets[action]]
                worth = self.planner.worth(city, city.turn, holdings - defence)
                worth = self.planner.rewarded(worth, defence)
                out.offer(action, worth, "why-defend")

    def _advise_build(self, city: City, out: Advice) -> None:
        holdings = city.holdings(city.turn)
        needed = self.planner.needed(city, city.turn)
        as_it_is = self.planner.cashed(holdings, needed)
        if as_it_is >= WIN:
            out.offer(city.verbs.done.action, as_it_is, "why-done-to-win")
            return
        out.offer(city.verbs.done.action, as_it_is, "why-done")
        legal = city.legal()
        for index in range(i64(1), legal.count):
            action = legal.at(index)
            build = city.setup.builds[city.verbs.targets[action]]
            if is_needless(build, holdings):
                continue
            after = holdings - build.cost + build.product
            worth = self.planner.worth(city, city.turn, after)
            if worth >= WIN:
                steps = 1 + self.planner.steps_to_win(after, needed, _STEPS_COUNTED)
                out.offer(action, worth - _EFFORT * float(steps), "why-build-to-win")
            else:
                out.offer(action, worth - _EFFORT, "why-build")

    def _advise_scoring(self, city: City, out: Advice) -> None:
        holdings = city.holdings(city.turn)
        needed = self.planner.needed(city, city.turn)
        legal = city.legal()
        for index in range(i64(1), legal.count):
            action = legal.at(index)
            scoring = city.setup.scorings[city.verbs.targets[action]]
            worth = self.planner.after_scoring(holdings, needed, scoring)
            out.offer(action, worth, "why-win" if worth >= WIN else "why-score")
