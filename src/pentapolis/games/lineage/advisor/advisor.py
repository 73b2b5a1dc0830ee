"""Hands each decision to the module that knows about it."""

from typing import Final, cast, final

from librt.random import Random
from mypy_extensions import i64

from pentapolis.core.advisor import Advice, Advisor
from pentapolis.core.state import State
from pentapolis.games.lineage.advisor import building, flights, standing, trips, villages, walks
from pentapolis.games.lineage.advisor.judgement import Judgement
from pentapolis.games.lineage.rules import steps
from pentapolis.games.lineage.rules.setup import Setup
from pentapolis.games.lineage.rules.state import LineageState

_DOUBT: Final = 0.4
_HORIZON: Final = 32


@final
class LineageAdvisor(Advisor):
    def __init__(self, setup: Setup) -> None:
        super().__init__(_DOUBT, _HORIZON)
        self.judge = Judgement(setup)

    def advise(self, state: State, out: Advice) -> None:
        position = cast(LineageState, state)
        step = position.step
        if step == steps.FLYING:
            flights.advise_flight(position, self.judge, out)
        elif step == steps.WALKING:
            walks.advise_walk(position, self.judge, out)
        elif step == steps.BUILDING:
            building.advise_site(position, self.judge, out)
        elif step == steps.STACKING:
            building.advise_stack(position, out)
        elif step == steps.STEALING:
            building.advise_loot(position, out)
        elif step == steps.LAUNCHING:
            building.advise_launch(position, out)
        elif step == steps.TRAVELLING:
            trips.advise_time_stack(position, out)
        elif step == steps.CHANGING:
            trips.advise_change(position, out)
        elif step == steps.STARTING:
            walks.advise_start(position, self.judge, out)
        else:
            villages.advise_village(position, self.judge, out)

    def evaluate(self, state: State, seat: i64) -> float:
        position = cast(LineageState, state)
        return standing.lead(position, self.judge) if seat == position.turn else 0.0

    def playout(self, state: State, rng: Random) -> i64:
        position = cast(LineageState, state)
        if position.step == steps.FLYING:
            return flights.quick_flight(position, self.judge)
        if position.step == steps.WALKING:
            return walks.quick_walk(position)
        return super().playout(state, rng)
