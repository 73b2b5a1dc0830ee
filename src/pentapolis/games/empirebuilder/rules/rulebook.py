"""The way into the rules: what each verb does, what then plays itself, and who has won."""

from typing import final

from librt.random import Random
from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.core.outcome import Outcome, ranked
from pentapolis.core.state import CHANCE, OVER
from pentapolis.games.empirebuilder import phases
from pentapolis.games.empirebuilder.components import cubes
from pentapolis.games.empirebuilder.position import World
from pentapolis.games.empirebuilder.rules import (
    choices,
    dealing,
    round_zero,
    rounds,
    scoring,
    steps,
    turns,
)
from pentapolis.kit import cardsets
from pentapolis.kit.position import Rulebook
from pentapolis.kit.sets import NONE


@final
class Rules(Rulebook[World]):
    def set_up(self, world: World) -> None:
        world.tiles = cardsets.below(len(world.setup.tiles))
        world.top_row = world.setup.builders
        for empire in world.empires:
            empire.active = world.setup.basics
        world.derive()

    def list_actions(self, world: World, out: Actions) -> None:
        choices.list_actions(world, out)

    def perform(self, world: World, action: i64) -> None:
        while action != NONE:
            _do(world, action)
            while world.phase > phases.ENDED:
                _go_on(world)
            action = choices.forced(world)
        if world.phase == phases.ENDED:
            world.player = OVER
        else:
            world.player = CHANCE if world.phase <= phases.DRAWING else world.turn

    def score(self, world: World, seat: i64) -> i64:
        return world.empires[seat].points()

    def result(self, world: World) -> Outcome:
        standings: list[list[int]] = [
            [empire.points(), empire.building_value(), cubes.total(empire.held())]
            for empire in world.empires
        ]
        return ranked(standings, "last round", ("building value", "cubes"))

    def deal_secrets(self, world: World, viewer: i64, rng: Random) -> None:
        dealing.redeal_hands(world, viewer, rng)

    def cover(self, world: World, action: i64, viewer: i64) -> str:
        is_secret = dealing.receiver(world) not in (NONE, viewer)
        return "deal a mission" if is_secret and world.verbs.deal.covers(action) else ""


def _do(world: World, action: i64) -> None:
    verbs, opening = world.verbs, world.round == 0
    verb, target, _ = verbs.read(action)
    if verb is verbs.use:
        turns.use(world, target)
    elif verb is verbs.bench:
        turns.bench(world, target)
    elif verb is verbs.call:
        turns.call(world, target)
    elif verb is verbs.pass_round:
        turns.pass_round(world)
    # Set-up and Round Zero
    elif verb is verbs.deal and opening:
        dealing.deal_at_set_up(world, target)
    elif verb is verbs.hire and opening:
        round_zero.take_builder(world, target)
    elif verb is verbs.build and opening:
        round_zero.found_settlement(world, target)
    elif verb is verbs.take:
        round_zero.take_tile(world, target)
    # The market
    elif verb is verbs.offer:
        rounds.offer(world, target)
    elif verb is verbs.hire:
        turns.hire(world, target)
    elif verb is verbs.buy:
        turns.buy_cube(world, target)
    elif verb is verbs.buy_nothing:
        world.phase = phases.PURCHASE_DONE
    elif verb is verbs.keep_council:
        world.phase = phases.TURN_DONE
    # Scoring
    elif verb is verbs.score:
        scoring.score_private(world, target)
    elif verb is verbs.score_nothing:
        scoring.score_nothing(world)
    # An ability's steps
    elif verb is verbs.choose:
        steps.choose(world, target)
    elif verb is verbs.deal:
        dealing.draw(world, target)
    elif verb is verbs.skip:
        world.phase = phases.PURCHASE_DONE if world.step == NONE else phases.STEP_DONE
    else:
        steps.do_step(world, NONE if verb is verbs.pay else target)


def _go_on(world: World) -> None:
    phase = world.phase
    if phase == phases.STEP_DONE:
        steps.next_step(world)
    elif phase == phases.ABILITY_DONE:
        turns.after_ability(world)
    elif phase == phases.PURCHASE_DONE:
        turns.after_purchase(world)
    elif phase == phases.TURN_DONE:
        rounds.next_turn(world)
    elif phase == phases.SCORE_DONE:
        scoring.next_scorer(world)
    else:
        rounds.next_round(world)
