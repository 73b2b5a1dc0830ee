"""Hands each decision to the module that knows about it."""

from typing import Final, cast, final

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.core.advisor import Advice, Advisor, Remarks
from pentapolis.core.state import State
from pentapolis.core.weights import Values
from pentapolis.games.lineage import phases
from pentapolis.games.lineage.advisor import (
    building,
    flights,
    remarks,
    standing,
    trips,
    villages,
    walks,
)
from pentapolis.games.lineage.advisor.appraiser import LandAppraiser
from pentapolis.games.lineage.advisor.weights import Weights
from pentapolis.games.lineage.position import Land
from pentapolis.games.lineage.rules import routine
from pentapolis.games.lineage.setup import Setup

_HORIZON: Final = 32


@final
class LandAdvisor(Advisor):
    def __init__(self, setup: Setup, values: Values) -> None:
        self.weights = Weights(values, setup)
        appraiser = LandAppraiser(self.weights)
        self.weights.designs = vec[float]([appraiser.design(design) for design in setup.designs])
        super().__init__(self.weights.doubt, _HORIZON)
        self.lends_playouts = True  # they are 25 times as quick, and the dice are many
        self.topics = remarks.TOPICS

    def advise(self, state: State, out: Advice) -> None:
        land = cast(Land, state)
        phase = land.phase
        if phase == phases.FLYING:
            flights.advise_flight(land, self.weights, out)
        elif phase == phases.WALKING:
            walks.advise_walk(land, self.weights, out)
        elif phase == phases.BUILDING:
            building.advise_site(land, self.weights, out)
        elif phase == phases.STACKING:
            building.advise_stack(land, self.weights, out)
        elif phase == phases.STEALING:
            building.advise_loot(land, self.weights, out)
        elif phase == phases.LAUNCHING:
            building.advise_launch(land, self.weights, out)
        elif phase == phases.TRAVELLING:
            trips.advise_time_stack(land, self.weights, out)
        elif phase == phases.CHANGING:
            trips.advise_change(land, self.weights, out)
        elif phase == phases.STARTING:
            walks.advise_start(land, self.weights, out)
        else:
            villages.advise_village(land, self.weights, out)

    def remark(self, state: State, actions: vec[i64], out: Remarks) -> None:
        land = cast(Land, state)
        if land.phase != phases.FLYING:
            super().remark(state, actions, out)
        for move in range(i64(len(actions))):
            verb, cell, _ = land.verbs.read(actions[move])
            if verb is land.verbs.fly:
                remarks.on_flight(land, move, cell, out)
            elif verb is land.verbs.build:
                remarks.on_site(land, move, cell, out)

    def evaluate(self, state: State, seat: i64) -> float:
        land = cast(Land, state)
        return standing.lead(land, self.weights) if seat == land.turn else 0.0

    def playout(self, state: State, rng: Random) -> i64:
        land = cast(Land, state)
        if land.phase == phases.FLYING:
            return flights.quick_flight(land, self.weights)
        if land.phase == phases.WALKING:
            return routine.walk(land)
        return super().playout(state, rng)
