"""The Present: each player walks the land, and extracts the tokens on it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from pentapolis.games.lineage import log
from pentapolis.games.lineage.rules import future
from pentapolis.games.lineage.rules.board import (
    NONE,
    Cells,
    either,
    has,
    is_empty,
    one_step,
    only,
    without,
)
from pentapolis.games.lineage.rules.piles import pile_of
from pentapolis.games.lineage.rules.steps import ROLLING_TO_WALK, STARTING, WALKING

if TYPE_CHECKING:
    from pentapolis.games.lineage.rules.state import LineageState


def begin(state: LineageState, tokens: Cells) -> None:
    """The player who placed the second village goes on to move first."""
    state.tokens = tokens
    state.begin_age(state.turn)
    if state.listening:
        log.present_begun(state)
    state.ask(STARTING)


def start(state: LineageState, cell: i64) -> None:
    state.mine.walker = cell
    if state.listening:
        log.started(state)
    state.give_turn(1 - state.turn)
    if state.mine.walker == NONE:
        state.ask(STARTING)
    else:
        state.roll_for(ROLLING_TO_WALK)


def obstacles(state: LineageState) -> Cells:
    theirs = state.theirs
    return theirs.home if theirs.walker == NONE else either(theirs.home, only(theirs.walker))


def in_reach(state: LineageState, moves: i64) -> Cells:
    """The other cells that this many moves reach, going round the obstacles."""
    barred = obstacles(state)
    here = only(state.mine.walker)
    reached = here
    for _ in range(moves):
        reached = without(one_step(reached), barred)
    return without(reached, here)


def steps_to(state: LineageState, cell: i64) -> i64:
    """The length of the shortest way to a cell, or `NONE` if there is no way."""
    barred = obstacles(state)
    reached = only(state.mine.walker)
    steps: i64 = 0
    while not has(reached, cell):
        further = without(one_step(reached), barred)
        if is_empty(without(further, reached)):
            return NONE
        reached = further
        steps += 1
    return steps


def roll_moves(state: LineageState, pips: i64) -> None:
    state.pips = pips
    state.allowance = pips
    if state.listening:
        log.rolled_to_walk(state, pips)
    if state.mine.owed > 0:
        _extract(state)
    _carry_on(state)


def walk(state: LineageState, cell: i64) -> None:
    """Only the cell landed on is extracted, never one that is passed over."""
    steps = steps_to(state, cell)
    state.allowance -= steps
    state.mine.walker = cell
    if state.listening:
        log.walked(state, steps)
    if has(state.tokens, cell):
        state.mine.owed = state.setup.extraction[state.kind_at(cell)]
        _extract(state)
    _carry_on(state)


def stop(state: LineageState) -> None:
    if state.listening:
        log.stopped_walking(state)
    _end_turn(state)


def _extract(state: LineageState) -> None:
    """Pay what can be paid. The rest comes out of the next rolls."""
    mine = state.mine
    paid = mine.owed if mine.owed < state.allowance else state.allowance
    mine.owed -= paid
    state.allowance -= paid
    if mine.owed == 0:
        state.tokens = without(state.tokens, only(mine.walker))
        mine.haul += pile_of(state.kind_at(mine.walker), 1)
        state.last_collector = state.turn
    if state.listening:
        log.extracted(state)


def _carry_on(state: LineageState) -> None:
    if is_empty(state.tokens):
        future.begin(state)
    elif state.allowance == 0:
        _end_turn(state)
    else:
        state.ask(WALKING)


def _end_turn(state: LineageState) -> None:
    if state.pass_turn(state.setup.present_rounds):
        state.roll_for(ROLLING_TO_WALK)
    else:
        future.begin(state)
