"""Time travel: the stacks that open the way, and the change that is made to the Past."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.games.lineage import log
from pentapolis.games.lineage.rules.actions import ADD, REMOVE, list_cells
from pentapolis.games.lineage.rules.board import (
    CELLS,
    NONE,
    SQUARES,
    Cells,
    around,
    both,
    but_first,
    either,
    first,
    is_empty,
    linked,
    nowhere,
    only,
    size,
    without,
)
from pentapolis.games.lineage.rules.expansions import free_ground
from pentapolis.games.lineage.rules.family import Family
from pentapolis.games.lineage.rules.piles import count, height, kinds_in, pile_of

if TYPE_CHECKING:
    from pentapolis.games.lineage.rules.state import LineageState


def trips(family: Family) -> i64:
    return height(family.added + family.removed)


def may_change(family: Family, kind: i64) -> bool:
    """Each player adds or removes each kind once a game, not both."""
    return count(family.added + family.removed, kind) == 0


def stacks_needed(state: LineageState) -> i64:
    setup = state.setup
    return setup.first_trip_stacks if trips(state.mine) == 0 else setup.later_trip_stacks


def can_afford_trip(state: LineageState) -> bool:
    return kinds_in(state.mine.stockpile, state.setup.time_stack_tokens) >= stacks_needed(state)


def can_travel(state: LineageState) -> bool:
    return (
        len(state.mine.drones) > 0
        and trips(state.mine) < state.setup.kinds
        and can_afford_trip(state)
        and not is_empty(time_stack_sites(state))
    )


def time_stack_sites(state: LineageState) -> Cells:
    """Beside the stacks so far. The first goes only where the others will fit."""
    free = free_ground(state)
    if not is_empty(state.mine.time_stacks):
        return both(free, around(state.mine.time_stacks))
    needed = stacks_needed(state)
    roomy = nowhere()
    while not is_empty(free):
        patch = linked(only(first(free)), free)
        free = without(free, patch)
        if size(patch) >= needed:
            roomy = either(roomy, patch)
    return roomy


def list_time_stacks(state: LineageState, out: Actions) -> None:
    setup = state.setup
    cells = time_stack_sites(state)
    placed = state.pile_on(state.mine.time_stacks)
    for kind in range(setup.kinds):
        enough = count(state.mine.stockpile, kind) >= setup.time_stack_tokens
        if enough and count(placed, kind) == 0:
            list_cells(out, setup.time_stack_block + kind * CELLS, cells)


def place_stack(state: LineageState, kind: i64, cell: i64) -> None:
    stack = pile_of(kind, state.setup.time_stack_tokens)
    state.mine.stockpile -= stack
    state.stacks[cell] = stack
    state.mine.time_stacks = either(state.mine.time_stacks, only(cell))
    if state.listening:
        log.time_stack_placed(state, cell)


def take_back_stacks(state: LineageState) -> None:
    mine = state.mine
    if state.listening and not is_empty(mine.time_stacks):
        log.time_stacks_returned(state)
    while not is_empty(mine.time_stacks):
        cell = first(mine.time_stacks)
        mine.time_stacks = but_first(mine.time_stacks)
        mine.stockpile += state.stacks[cell]
        state.stacks[cell] = 0


def list_changes(state: LineageState, out: Actions) -> None:
    """A removal is always possible: the rival can have removed only one of a kind's two."""
    resources: i64 = 0
    for square in range(i64(SQUARES)):
        kind = state.past[square]
        if kind != NONE:
            resources += 1
            if may_change(state.mine, kind):
                out.add(REMOVE + square)
    if resources < SQUARES - 2:
        for kind in range(state.setup.kinds):
            if may_change(state.mine, kind):
                out.add(ADD + kind)


def add_resource(state: LineageState, kind: i64, square: i64) -> None:
    state.past[square] = kind
    state.mine.added += pile_of(kind, 1)
    state.mine.stockpile += pile_of(kind, state.setup.added_tokens)
    if state.listening:
        log.added(state, square)


def loss_from_removing(state: LineageState, kind: i64) -> i64:
    held = count(state.theirs.stockpile, kind)
    return held if held < state.setup.removed_tokens else state.setup.removed_tokens


def remove_resource(state: LineageState, square: i64) -> None:
    kind = state.past[square]
    lost = loss_from_removing(state, kind)
    if state.listening:
        log.removed(state, square, lost)
    state.past[square] = NONE
    state.mine.removed += pile_of(kind, 1)
    state.theirs.stockpile -= pile_of(kind, lost)
    state.erased += pile_of(kind, lost)
