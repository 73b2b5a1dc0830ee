"""For each step, the actions that are open and the rule that carries each out."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.games.lineage.rules import actions as act
from pentapolis.games.lineage.rules import (
    drones,
    expansions,
    future,
    past,
    present,
    steps,
    time_travel,
)
from pentapolis.games.lineage.rules.actions import list_cells, list_pips
from pentapolis.games.lineage.rules.board import CELLS, NONE, but_first, first, is_empty

if TYPE_CHECKING:
    from pentapolis.games.lineage.rules.state import LineageState


def list_actions(state: LineageState, out: Actions) -> None:
    step = state.step
    if step == steps.FLYING:
        list_cells(out, act.FLY, drones.destinations(state))
    elif step == steps.ROLLING_TO_FLY:
        list_pips(out, state.setup.flight_die)
    elif step == steps.WALKING:
        list_cells(out, act.WALK, present.in_reach(state, state.allowance))
        out.add(act.STOP_WALKING)
    elif step == steps.ROLLING_TO_WALK:
        list_pips(out, state.setup.walk_die)
    elif step == steps.ROLLING_TO_BUILD:
        list_pips(out, state.setup.build_die)
    elif step == steps.BUILDING:
        list_cells(out, act.BUILD, expansions.sites(state))
        out.add(act.STOP_BUILDING)
    elif step == steps.STACKING:
        expansions.list_stacks(state, out)
    elif step == steps.LAUNCHING:
        list_cells(out, act.LAUNCH, state.mine.home)
    elif step == steps.ATTACKING:
        list_pips(out, state.setup.attack_die)
    elif step == steps.STEALING:
        future.list_loot(state, out)
    elif step == steps.TRAVELLING:
        if is_empty(state.mine.time_stacks):
            out.add(act.END_TURN)
        time_travel.list_time_stacks(state, out)
    elif step == steps.CHANGING:
        time_travel.list_changes(state, out)
    elif step == steps.SETTLING:
        past.list_villages(state, out)
    elif step == steps.STARTING:
        list_cells(out, act.START, state.mine.home)
    else:
        past.list_vacant_squares(state, out)


def carry_out(state: LineageState, action: i64) -> None:
    step = state.step
    pips = action - act.ROLL + 1
    if step == steps.FLYING:
        future.fly(state, action - act.FLY)
    elif step == steps.ROLLING_TO_FLY:
        future.roll_range(state, pips)
    elif action == act.STOP_WALKING:
        present.stop(state)
    elif step == steps.WALKING:
        present.walk(state, action - act.WALK)
    elif step == steps.ROLLING_TO_WALK:
        present.roll_moves(state, pips)
    elif step == steps.ROLLING_TO_BUILD:
        future.roll_builds(state, pips)
    elif action == act.STOP_BUILDING:
        future.stop_building(state)
    elif step == steps.BUILDING:
        future.choose_site(state, action - act.BUILD)
    elif step == steps.STACKING:
        future.choose_stack(state, state.setup.stacks[action - state.setup.stack_block])
    elif step == steps.LAUNCHING:
        future.launch(state, action - act.LAUNCH)
    elif step == steps.ATTACKING:
        future.attack(state, pips)
    elif step == steps.STEALING:
        future.steal(state, action - state.setup.take_block)
    elif action == act.END_TURN:
        future.end_turn(state)
    elif step == steps.TRAVELLING:
        index = action - state.setup.time_stack_block
        future.place_time_stack(state, index // CELLS, index % CELLS)
    elif step == steps.CHANGING and action < act.ADD:
        future.remove(state, action - act.REMOVE)
    elif step == steps.CHANGING:
        future.choose_addition(state, action - act.ADD)
    elif step == steps.ADDING:
        future.add(state, action - act.ROLL_SQUARE)
    elif step == steps.SOWING:
        past.sow(state, action - act.ROLL_SQUARE)
    elif step == steps.SETTLING:
        past.settle(state, action - act.VILLAGE)
    else:
        present.start(state, action - act.START)


def forced_action(state: LineageState) -> i64:
    """The acting seat's only action, or `NONE` if it has a choice."""
    step = state.step
    if step == steps.FLYING:
        cells = drones.destinations(state)
        return act.FLY + first(cells) if is_empty(but_first(cells)) else i64(NONE)
    if step == steps.WALKING or step == steps.BUILDING:
        return NONE  # neither is asked without a cell to choose, and one may always stop
    legal = Actions()
    list_actions(state, legal)
    return legal.at(0) if legal.count == 1 else NONE
