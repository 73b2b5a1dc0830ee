"""The way into the rules: what each verb does, and who has won."""

from typing import Final, final

from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.core.outcome import ROUND_LIMIT, Outcome, ranked
from pentapolis.games.lineage import phases
from pentapolis.games.lineage.position import Land
from pentapolis.games.lineage.rules import choices, future, past, present, time_travel
from pentapolis.kit import piles
from pentapolis.kit.position import Rulebook
from pentapolis.kit.sets import NONE

LANDING: Final = "landing"


@final
class Rules(Rulebook[Land]):
    def set_up(self, land: Land) -> None:
        land.round = 1

    def list_actions(self, land: Land, out: Actions) -> None:
        choices.list_actions(land, out)

    def perform(self, land: Land, action: i64) -> None:
        if land.player >= 0 and land.phase != phases.STEALING:
            land.attacked = NONE
            land.attack_roll = 0
        _carry_out(land, action)
        while land.player >= 0 and (forced := choices.forced_action(land)) != NONE:
            _carry_out(land, forced)

    def score(self, land: Land, seat: i64) -> i64:
        """The tokens in the seat's expansions, which decide a game that nobody lands."""
        return piles.total(land.pile_on(land.families[seat].expansions))

    def result(self, land: Land) -> Outcome:
        if land.phase == phases.LANDED:
            return Outcome((land.turn,), (land.score(0), land.score(1)), LANDING)
        standings: list[list[int]] = [
            [land.score(seat), piles.total(land.reserve(land.families[seat]))] for seat in range(2)
        ]
        return ranked(standings, ROUND_LIMIT, ("stockpile",))


def _carry_out(land: Land, action: i64) -> None:
    verbs = land.verbs
    verb, target, second = verbs.read(action)
    if verb is verbs.roll:
        _roll(land, target)
    # The Future
    elif verb is verbs.fly:
        future.fly(land, target)
    elif verb is verbs.take:
        future.steal(land, target)
    elif verb is verbs.build:
        land.site = target
        land.ask(phases.STACKING)
    elif verb is verbs.stack:
        future.build(land, land.setup.stacks[target], NONE)
    elif verb is verbs.launch:
        future.launch(land, target, NONE)
    elif verb is verbs.stop_building:
        future.stop_building(land)
    elif verb is verbs.end_turn:
        future.end_turn(land)
    # Time travel
    elif verb is verbs.time_stack:
        time_travel.place_stack(land, target, second)
    elif verb is verbs.remove:
        time_travel.remove_resource(land, target)
        future.end_trip(land)
    elif verb is verbs.add:
        land.adding = target
        land.roll_for(phases.ADDING)
    elif verb is verbs.roll_square and land.phase == phases.ADDING:
        time_travel.add_resource(land, target)
        future.end_trip(land)
    # Designs
    elif verb is verbs.design:
        future.build(land, land.setup.designs[target].cost, target)
    elif verb is verbs.launch_design:
        future.launch(land, second, target)
    # The Present and the Past
    elif verb is verbs.walk:
        present.walk(land, target)
    elif verb is verbs.stop_walking:
        present.stop(land)
    elif verb is verbs.start:
        present.start(land, target)
    elif verb is verbs.settle:
        past.settle(land, target)
    else:
        past.sow(land, target)


def _roll(land: Land, pips: i64) -> None:
    if land.phase == phases.ROLLING_TO_FLY:
        future.roll_range(land, pips)
    elif land.phase == phases.ATTACKING:
        future.attack(land, pips)
    elif land.phase == phases.ROLLING_TO_WALK:
        present.roll_moves(land, pips)
    else:
        future.roll_builds(land, pips)
