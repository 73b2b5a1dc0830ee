"""Carrying out an ability, step by step. The first must be done; each later one is optional."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from pentapolis.games.empirebuilder.rules.cards import (
    BUILD,
    CUBES,
    DRAW,
    GAIN,
    GAIN_ANY,
    GAIN_POINTS,
    MOVE,
    UPGRADE,
    Step,
)
from pentapolis.games.empirebuilder.rules.dealing import give_mission, pile_size
from pentapolis.games.empirebuilder.rules.hexes import either, nowhere, only, some
from pentapolis.games.empirebuilder.rules.land import (
    build,
    building_sites,
    movable,
    move,
    upgradable,
    upgrade,
)
from pentapolis.games.empirebuilder.rules.phases import (
    ABILITY_DONE,
    BUILDING,
    CHOOSING,
    DRAWING,
    LIFTING,
    MOVING,
    PAYING,
    SCORE_DONE,
    STEP_DONE,
    UPGRADING,
)
from pentapolis.games.empirebuilder.rules.setup import NONE

if TYPE_CHECKING:
    from pentapolis.games.empirebuilder.rules.state import EmpireState


def current_step(state: EmpireState) -> Step:
    return state.setup.steps[state.step]


def can_do(state: EmpireState, step: Step) -> bool:
    if not state.acting().can_pay(step.cost):
        return False
    if step.effect == BUILD:
        return some(building_sites(state, step))
    if step.effect == UPGRADE:
        return some(upgradable(state, step))
    if step.effect == MOVE:
        return some(movable(state))
    return True


def may_skip(state: EmpireState) -> bool:
    """A step can be declined until it is paid for, and `move N` can stop after any move."""
    return not state.paid or some(state.moved)


def begin(state: EmpireState, step: Step, optional: bool) -> None:
    state.step = step.number
    state.left = step.amount
    if not optional:
        _pay(state, step)
    elif not can_do(state, step):
        state.phase = STEP_DONE
        return
    if step.effect == BUILD:
        state.phase = BUILDING
    elif step.effect == UPGRADE:
        state.phase = UPGRADING
    elif step.effect == MOVE:
        state.phase = LIFTING
    elif optional and step.cost.total:
        state.phase = PAYING
    else:
        collect(state)  # nobody is asked whether they want a gift


def next_step(state: EmpireState) -> None:
    following = current_step(state).following
    state.step = NONE
    state.paid = False
    state.left = 0
    state.moved = nowhere()
    if following == NONE:
        state.phase = ABILITY_DONE
    else:
        begin(state, state.setup.steps[following], True)


def collect(state: EmpireState) -> None:
    """Do a step that needs no hex."""
    step = current_step(state)
    _pay(state, step)
    state.phase = STEP_DONE
    if step.effect == GAIN:
        state.acting().gain(step.cubes, 1)
        if state.listening:
            state.tell("gain", state.seat, "{who} gains {cubes}", cubes=step.cubes.text())
    elif step.effect == GAIN_ANY:
        state.phase = CHOOSING
    elif step.effect == GAIN_POINTS:
        state.acting().underling_points += step.amount
        if state.listening:
            phrase = "{who} gains 1 point" if step.amount == 1 else "{who} gains {points} points"
            state.tell("points", state.seat, phrase, points=step.amount, source="underlings")
    elif step.effect == DRAW:
        _draw_on(state)


def build_on(state: EmpireState, place: i64) -> None:
    step = current_step(state)
    _pay(state, step)
    build(state, place, step.city)
    state.phase = STEP_DONE


def upgrade_on(state: EmpireState, place: i64) -> None:
    _pay(state, current_step(state))
    upgrade(state, place)
    state.phase = STEP_DONE


def lift_from(state: EmpireState, place: i64) -> None:
    _pay(state, current_step(state))
    state.lifted = place
    state.phase = MOVING


def move_to(state: EmpireState, place: i64) -> None:
    move(state, state.lifted, place)
    state.lifted = NONE
    state.moved = either(state.moved, only(place))
    state.left -= 1
    state.phase = LIFTING if state.left and some(movable(state)) else STEP_DONE


def draw(state: EmpireState, mission: i64) -> None:
    give_mission(state, mission)
    state.left -= 1
    _draw_on(state)


def choose(state: EmpireState, cube: i64) -> None:
    """Take a cube of one's choice, for an ability or for a Geometry mission."""
    state.acting().gain_one(cube)
    if state.listening:
        state.tell("gain", state.seat, "{who} gains {cubes}", cubes=f"1 {CUBES[cube]}")
    state.left -= 1
    if not state.left:
        state.phase = SCORE_DONE if state.step == NONE else STEP_DONE


def _draw_on(state: EmpireState) -> None:
    state.phase = DRAWING if state.left and pile_size(state) else STEP_DONE
    if state.listening and state.left and state.phase == STEP_DONE:
        state.tell("empty pile", state.seat, "{who} finds the mission pile empty")


def _pay(state: EmpireState, step: Step) -> None:
    if not state.paid:
        state.paid = True
        state.acting().gain(step.cost, -1)
        if state.listening and step.cost.total:
            state.tell("pay", state.seat, "{who} pays {cubes}", cubes=step.cost.text())
