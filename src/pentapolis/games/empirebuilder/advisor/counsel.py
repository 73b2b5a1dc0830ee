"""The advisor: hands each decision to the part that knows about it."""

from typing import Final, final

from mypy_extensions import i64

from pentapolis.core.advisor import Advice, Advisor
from pentapolis.core.state import State
from pentapolis.games.empirebuilder.advisor import economy, siting
from pentapolis.games.empirebuilder.advisor.outlook import Outlook
from pentapolis.games.empirebuilder.advisor.planner import Planner
from pentapolis.games.empirebuilder.advisor.worths import Worths
from pentapolis.games.empirebuilder.rules import actions, phases
from pentapolis.games.empirebuilder.rules.abilities import current_step, may_skip
from pentapolis.games.empirebuilder.rules.flow import hex_verb, open_hexes
from pentapolis.games.empirebuilder.rules.hexes import bit
from pentapolis.games.empirebuilder.rules.round_zero import builders_on_offer, first_sites
from pentapolis.games.empirebuilder.rules.scoring import points_a_set
from pentapolis.games.empirebuilder.rules.setup import NONE, Setup
from pentapolis.games.empirebuilder.rules.state import EmpireState

_TERRAIN_FIT: Final = 0.4
_TILE: Final = 0.5
"""Below a Builder, which decides what cubes are wanted."""
_PATIENCE: Final = 0.9
"""How far points hoped for count against points in hand."""


@final
class Counsel(Advisor):
    """Playouts take its full advice: with quicker, rougher ones, search was no better than it."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(doubt=1.0, horizon=100 * setup.players)
        self.rounds_ahead = 1
        self._setup = setup
        self._worths = Worths(setup)
        self._outlooks = [Outlook(setup) for _ in range(setup.players)]
        self._planner = Planner(setup, self._worths)

    def evaluate(self, state: State, seat: i64) -> float:
        """Final points to expect, over how far off that can be: both fitted to greedy's games."""
        assert isinstance(state, EmpireState)
        empire, worths, outlook = state.empires[seat], self._worths, self._outlooks[seat]
        outlook.look(state, seat)
        worths.suit(empire, state.round, 0)
        later = float(self._setup.last_round - state.round)
        points = float(empire.points()) + 0.95 * outlook.projected
        points += 0.45 * max(0.0, later - 1.0) * float(empire.building_value())
        points += 0.3 * max(0.0, later - 2.0) * worths.council(empire.underlings)
        if later > 0.0 or not empire.passed:
            cubes = worths.stock.worth(empire.wood, empire.stone, empire.gold)
            points += min(0.95, 0.42 + 0.16 * later) * cubes
        if not empire.passed:
            points += min(0.85, 0.25 + 0.15 * later) * worths.council(empire.unused())
        if seat == state.seat:
            points += 0.8 * float(state.coins)
        return points / min(11.0, 2.0 + 1.8 * later)

    def advise(self, state: State, out: Advice) -> None:
        assert isinstance(state, EmpireState)
        phase, empire, planner = state.phase, state.acting(), self._planner
        if phase == phases.ROUND_ZERO:
            self._offer_opening(state, out)
        elif phase == phases.SCORING:
            self._offer_scores(state, out)
        elif phases.BUILDING <= phase <= phases.MOVING:
            self._offer_hexes(state, out)
        elif phase == phases.COUNCIL or (phase == phases.CALLING and empire.passed):
            planner.prepare(state, state.round + 1, empire.underlings, self._look(state))
            if phase == phases.COUNCIL:
                economy.offer_council(state, planner, out)
            else:
                economy.offer_calls(state, planner, out)
        else:
            outlook = self._look(state) if phase != phases.CHOOSING else None
            planner.prepare(state, state.round, empire.underlings, outlook)
            if phase == phases.TURN:
                economy.offer_turn(state, planner, out)
            elif phase == phases.CALLING:
                economy.offer_calls(state, planner, out)
            else:
                economy.offer_simple(state, planner, out)

    def _look(self, state: EmpireState) -> Outlook:
        outlook = self._outlooks[state.seat]
        outlook.look(state, state.seat)
        outlook.warm()
        return outlook

    def _offer_opening(self, state: EmpireState, out: Advice) -> None:
        setup, legal, outlook = self._setup, state.legal(), self._look(state)
        siting.offer_sites(outlook, setup.action(actions.BUILD_ON), first_sites(state), False, out)
        empire, planner = state.acting(), self._planner
        planner.prepare(state, 1, empire.underlings, None)
        council = empire.active
        if builders_on_offer(state):
            council |= bit(self._worths.strongest(state.top_row))
        empty_handed = planner.plan(council, 0, 0, 0, 0)
        for index in range(legal.count):
            action = legal.at(index)
            target = setup.target(action)
            if setup.verbs[action] == actions.TAKE:
                tile = setup.tiles[target]
                gain = planner.plan(council, tile.wood, tile.stone, tile.gold, 0) - empty_handed
                out.offer(action, _TILE * gain, "These cubes suit your first buildings.")
            elif setup.verbs[action] == actions.HIRE:
                favoured = outlook.warmth(setup.underlings[target].options[-1][0].where)
                worth = self._worths.underlings[target] + 3.0
                worth += _TERRAIN_FIT * (favoured - outlook.warmth(setup.board.land))
                out.offer(action, worth, "This Builder suits the land that your missions want.")

    def _offer_hexes(self, state: EmpireState, out: Advice) -> None:
        setup, outlook = self._setup, self._look(state)
        step, hexes = current_step(state), open_hexes(state)
        start = setup.action(hex_verb(state.phase))
        if state.phase == phases.LIFTING:
            siting.offer_lifts(state, outlook, start, hexes, out)
        else:
            city = step.city or state.phase == phases.UPGRADING
            siting.offer_sites(outlook, start, hexes, city, out)
        if state.phase != phases.MOVING and may_skip(state):
            if state.phase == phases.LIFTING:
                worth = 2.0
            else:
                worth = -1.0 if state.round == setup.last_round else float(step.cost.total) - 2.5
            out.offer(setup.action(actions.SKIP), worth, "This step would not help enough.")

    def _offer_scores(self, state: EmpireState, out: Advice) -> None:
        """Each scoring is a chance that does not come back, but a mission may grow if it waits."""
        setup, outlook = self._setup, self._outlooks[state.seat]
        outlook.look(state, state.seat)
        cubes = setup.round(state.round).cubes.total
        waiting = _PATIENCE * outlook.after_scoring(NONE)
        reason = "Your missions will pay more in later rounds."
        if state.legal().count == 1:
            reason = "None of your missions has a set yet."
        out.offer(setup.action(actions.SCORE_NOTHING), waiting, reason)
        for index in range(outlook.count):
            prospect = outlook.prospects[index]
            if prospect.sets and not state.public & bit(prospect.mission):
                mission = setup.missions[prospect.mission]
                bonus = setup.geometry_cubes if mission.is_geometry else 0
                cube = 0.01 if state.round == setup.last_round else 0.9
                pay = float(points_a_set(setup, mission, state.round)) + cube * float(cubes + bonus)
                later = _PATIENCE * outlook.after_scoring(prospect.mission)
                out.offer(
                    setup.action(actions.SCORE, prospect.mission),
                    float(prospect.sets) * pay + later,
                    "It pays well now, and leaves your best chances for later rounds.",
                )
