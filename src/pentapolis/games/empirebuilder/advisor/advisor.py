"""The advisor: hands each decision to the part that knows about it."""

from typing import cast, final

from mypy_extensions import i64

from pentapolis.core.advisor import Advice, Advisor
from pentapolis.core.state import State
from pentapolis.core.weights import Values
from pentapolis.games.empirebuilder import phases
from pentapolis.games.empirebuilder.advisor import economy, siting
from pentapolis.games.empirebuilder.advisor.outlook import Outlook
from pentapolis.games.empirebuilder.advisor.planner import Planner
from pentapolis.games.empirebuilder.advisor.weights import Weights, growing
from pentapolis.games.empirebuilder.advisor.worths import Worths
from pentapolis.games.empirebuilder.components import cubes
from pentapolis.games.empirebuilder.position import World
from pentapolis.games.empirebuilder.rules import round_zero, steps
from pentapolis.games.empirebuilder.rules.scoring import points_a_set
from pentapolis.games.empirebuilder.setup import Setup
from pentapolis.kit import cardsets
from pentapolis.kit.sets import NONE


@final
class EmpireAdvisor(Advisor):
    """Playouts take its full advice: with quicker, rougher ones, search was no better than it."""

    def __init__(self, setup: Setup, values: Values) -> None:
        self.weights = weights = Weights(values)
        super().__init__(weights.doubt, horizon=100 * setup.players)
        self.rounds_ahead = 1
        self.topics = 0  # a standing costs more than all the advice does
        self._setup = setup
        self._worths = Worths(setup, weights)
        self._outlooks = [Outlook(setup, weights) for _ in range(setup.players)]
        self._planner = Planner(setup, self._worths)

    def evaluate(self, state: State, seat: i64) -> float:
        """Final points to expect, over how far off that can be."""
        world, weights = cast(World, state), self.weights
        empire, worths, outlook = world.empires[seat], self._worths, self._outlooks[seat]
        outlook.look(world, seat)
        worths.suit(world, seat, world.round, 0)
        later = float(self._setup.last_round - world.round)
        points = float(empire.points()) + weights.projected * outlook.projected
        points += weights.building_value * max(0.0, later - 1.0) * float(empire.building_value())
        points += weights.council * max(0.0, later - 2.0) * worths.council(empire.underlings())
        if world.phase != phases.ENDED:
            points += worths.total(worths.endings, empire.underlings())
        if later > 0.0 or not empire.passed:
            share = growing(weights.stock_now, weights.stock_a_round, weights.stock_most, later)
            points += share * worths.stock.worth(empire.held())
        if not empire.passed:
            share = growing(weights.unused_now, weights.unused_a_round, weights.unused_most, later)
            points += share * worths.council(empire.unused())
        if seat == world.turn:
            points += weights.coin_in_hand * float(world.coins)
        spread = growing(weights.spread_now, weights.spread_a_round, weights.spread_most, later)
        return points / spread

    def advise(self, state: State, out: Advice) -> None:
        world = cast(World, state)
        phase, empire, planner = world.phase, world.acting(), self._planner
        if phase == phases.ROUND_ZERO:
            self._offer_opening(world, out)
        elif phase == phases.SCORING:
            self._offer_scores(world, out)
        elif phases.asks_for_hex(phase):
            self._offer_hexes(world, out)
        elif phase == phases.COUNCIL or (phase == phases.CALLING and empire.passed):
            planner.prepare(world, world.round + 1, empire.underlings(), self._look(world))
            if phase == phases.COUNCIL:
                economy.offer_council(world, planner, out)
            else:
                economy.offer_calls(world, planner, out)
        else:
            outlook = self._look(world) if phase != phases.CHOOSING else None
            planner.prepare(world, world.round, empire.underlings(), outlook)
            if phase == phases.TURN:
                economy.offer_turn(world, planner, out)
            elif phase == phases.CALLING:
                economy.offer_calls(world, planner, out)
            else:
                economy.offer_simple(world, planner, out)

    def _look(self, world: World) -> Outlook:
        outlook = self._outlooks[world.turn]
        outlook.look(world, world.turn)
        outlook.warm()
        return outlook

    def _offer_opening(self, world: World, out: Advice) -> None:
        setup, verbs, legal, outlook = self._setup, world.verbs, world.legal(), self._look(world)
        siting.offer_sites(outlook, verbs.build, round_zero.first_sites(world), False, out)
        empire, planner, weights = world.acting(), self._planner, self.weights
        planner.prepare(world, 1, empire.underlings(), None)
        council = empire.active
        if round_zero.builders_on_offer(world):
            council = cardsets.adding(council, self._worths.strongest(world.top_row))
        empty_handed = planner.plan(council, cubes.none(), 0)
        for index in range(legal.count):
            action = legal.at(index)
            verb, target, _ = verbs.read(action)
            if verb is verbs.take:
                gain = planner.plan(council, setup.tiles[target], 0) - empty_handed
                out.offer(action, weights.opening_tile * gain, "why-tile")
            elif verb is verbs.hire:
                options = setup.underlings[target].options
                favoured = outlook.warmth(
                    options[-1][0].effect.where if options else setup.board.land
                )
                worth = self._worths.underlings[target] + weights.opening_builder
                worth += weights.terrain_fit * (favoured - outlook.warmth(setup.board.land))
                out.offer(action, worth, "why-builder")

    def _offer_hexes(self, world: World, out: Advice) -> None:
        weights, outlook = self.weights, self._look(world)
        step, hexes = world.current_step(), steps.open_hexes(world)
        verb = world.verbs.for_hex(world.phase)
        if world.phase == phases.LIFTING:
            siting.offer_lifts(world, outlook, hexes, out)
        else:
            siting.offer_sites(outlook, verb, hexes, step.effect.city, out)
        if steps.may_skip(world):
            if world.phase == phases.LIFTING:
                worth = weights.staying_put
            elif world.round == self._setup.last_round:
                worth = -weights.skipped_last_build
            else:
                worth = float(cubes.total(step.cost)) - weights.skipped_build
            out.offer(world.verbs.skip.action, worth, "why-skip")

    def _offer_scores(self, world: World, out: Advice) -> None:
        """Each scoring is a chance that does not come back, but a mission may grow if it waits."""
        setup, weights, outlook = self._setup, self.weights, self._outlooks[world.turn]
        outlook.look(world, world.turn)
        gift = cubes.total(setup.round(world.round).gift)
        cube = weights.cube_scored_last if world.round == setup.last_round else weights.cube_scored
        waiting = weights.patience * outlook.after_scoring(NONE)
        reason = "why-no-set" if world.legal().count == 1 else "why-wait"
        is_last = outlook.slots == 1
        if world.legal().count == 1 or not is_last:
            out.offer(world.verbs.score_nothing.action, waiting, reason)
        reason = "why-score-last" if is_last else "why-score"
        for index in range(outlook.count):
            prospect = outlook.prospects[index]
            if prospect.sets and not cardsets.has(world.public_missions, prospect.mission):
                mission = setup.missions[prospect.mission]
                bonus = setup.geometry_cubes if mission.is_geometry else 0
                pay = float(points_a_set(setup, mission, world.round)) + cube * float(gift + bonus)
                later = weights.patience * outlook.after_scoring(prospect.mission)
                worth = float(prospect.sets) * pay + later
                out.offer(world.verbs.score.on(prospect.mission), worth, reason)
