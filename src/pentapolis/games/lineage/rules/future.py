"""A turn of the Future, in order: take back time stacks, build, fly each drone, travel in time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.games.lineage import log
from pentapolis.games.lineage.rules import drones, expansions, time_travel
from pentapolis.games.lineage.rules.board import NONE, has, nowhere, size
from pentapolis.games.lineage.rules.family import Family
from pentapolis.games.lineage.rules.piles import count, height, pile_of
from pentapolis.games.lineage.rules.steps import (
    ADDING,
    ATTACKING,
    BUILDING,
    CHANGING,
    FLYING,
    LANDED,
    LAUNCHING,
    OUT_OF_TIME,
    ROLLING_TO_BUILD,
    ROLLING_TO_FLY,
    STACKING,
    STEALING,
    TRAVELLING,
)

if TYPE_CHECKING:
    from pentapolis.games.lineage.rules.state import LineageState


def begin(state: LineageState) -> None:
    state.begin_age(_first_to_build(state))
    _found_city(state, state.mine)
    _found_city(state, state.theirs)
    if state.listening:
        log.future_begun(state)
    state.tokens = nowhere()
    _play_on(state)


def _first_to_build(state: LineageState) -> i64:
    """The bigger haul; then whoever did not collect last; then the first player."""
    lead = height(state.family(0).haul) - height(state.family(1).haul)
    if lead != 0:
        return 0 if lead > 0 else 1
    return 0 if state.last_collector == NONE else 1 - state.last_collector


def _found_city(state: LineageState, family: Family) -> None:
    family.stockpile = family.haul * state.setup.multiplier
    family.walker = NONE
    family.owed = 0


def _play_on(state: LineageState) -> None:
    """Begin the turn, and pass over those of players who can do nothing at all."""
    while True:
        time_travel.take_back_stacks(state)
        if expansions.can_build(state):
            state.roll_for(ROLLING_TO_BUILD)
            return
        if len(state.mine.drones) > 0:
            fly_first_drone(state)
            return
        if state.listening:
            log.idled(state)
        if not _pass_turn(state):
            return


def end_turn(state: LineageState) -> None:
    state.mine.guarded_last_turn = drones.is_guarding(state.mine)
    if state.listening and state.mine.guarded_last_turn:
        log.guarded(state)
    if _pass_turn(state):
        _play_on(state)


def _pass_turn(state: LineageState) -> bool:
    if state.pass_turn(state.setup.future_rounds):
        return True
    state.finish(OUT_OF_TIME)
    if state.listening:
        log.ran_out_of_time(state)
    return False


# Building


def roll_builds(state: LineageState, pips: i64) -> None:
    state.pips = pips
    state.allowance = pips
    if state.listening:
        log.rolled_to_build(state, pips)
    state.ask(BUILDING)


def choose_site(state: LineageState, cell: i64) -> None:
    state.chosen = cell
    state.ask(STACKING)


def choose_stack(state: LineageState, stack: i64) -> None:
    expansions.build(state, state.chosen, stack)
    state.chosen = NONE
    state.allowance -= 1
    if expansions.earns_drone(state):
        state.ask(LAUNCHING)
    else:
        _build_on(state)


def launch(state: LineageState, cell: i64) -> None:
    expansions.launch(state, cell)
    _build_on(state)


def stop_building(state: LineageState) -> None:
    if state.listening:
        log.stopped_building(state)
    fly_first_drone(state)


def _build_on(state: LineageState) -> None:
    if state.allowance > 0 and expansions.can_build(state):
        state.ask(BUILDING)
    else:
        fly_first_drone(state)


# Flying


def fly_first_drone(state: LineageState) -> None:
    if state.listening and state.mine.guarded_last_turn:
        log.must_recharge(state)
    state.drone = NONE
    _fly_next_drone(state)


def _fly_next_drone(state: LineageState) -> None:
    state.allowance = 0
    state.drone += 1
    if state.drone < len(state.mine.drones):
        state.roll_for(ROLLING_TO_FLY)
        return
    state.drone = NONE
    if time_travel.can_travel(state):
        state.ask(TRAVELLING)
    else:
        end_turn(state)


def roll_range(state: LineageState, pips: i64) -> None:
    state.pips = pips
    state.allowance = pips * state.setup.cells_per_pip
    if state.listening:
        log.rolled_to_fly(state, pips)
    state.ask(FLYING)


def fly(state: LineageState, cell: i64) -> None:
    if state.listening:
        log.flew(state, cell)
    state.mine.drones[state.drone] = cell
    state.allowance = 0
    theirs = state.theirs
    if has(theirs.home, cell):
        state.finish(LANDED)
        if state.listening:
            log.landed(state, cell)
    elif has(theirs.expansions, cell) and has(drones.exposed(theirs), cell):
        state.roll_for(ATTACKING)
    else:
        _fly_next_drone(state)


def attack(state: LineageState, pips: i64) -> None:
    cell = state.flying_from()
    state.attacked = cell
    state.attack_pips = pips
    if state.listening:
        log.attacked(state, cell, pips)
    if pips >= state.setup.raze_roll:
        expansions.plunder(state, cell, state.stacks[cell])
        _fly_next_drone(state)
    elif pips >= state.setup.steal_roll:
        state.ask(STEALING)
    else:
        _fly_next_drone(state)


def list_loot(state: LineageState, out: Actions) -> None:
    stack = state.stacks[state.flying_from()]
    for kind in range(state.setup.kinds):
        if count(stack, kind) > 0:
            out.add(state.setup.take_block + kind)


def steal(state: LineageState, kind: i64) -> None:
    expansions.plunder(state, state.flying_from(), pile_of(kind, 1))
    _fly_next_drone(state)


# Travelling in time


def place_time_stack(state: LineageState, kind: i64, cell: i64) -> None:
    time_travel.place_stack(state, kind, cell)
    if size(state.mine.time_stacks) == time_travel.stacks_needed(state):
        state.ask(CHANGING)


def choose_addition(state: LineageState, kind: i64) -> None:
    state.chosen = kind
    state.roll_for(ADDING)


def add(state: LineageState, square: i64) -> None:
    time_travel.add_resource(state, state.chosen, square)
    state.chosen = NONE
    end_turn(state)


def remove(state: LineageState, square: i64) -> None:
    time_travel.remove_resource(state, square)
    end_turn(state)
