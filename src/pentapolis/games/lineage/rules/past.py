"""The Past: the dice scatter the resources, and each player founds a village."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.games.lineage import log
from pentapolis.games.lineage.rules import present
from pentapolis.games.lineage.rules.actions import ROLL_SQUARE, VILLAGE
from pentapolis.games.lineage.rules.board import (
    NONE,
    SQUARES,
    Cells,
    around,
    cells_of,
    corner_of,
    either,
    has,
    nowhere,
    overlap,
)
from pentapolis.games.lineage.rules.steps import SETTLING

if TYPE_CHECKING:
    from pentapolis.games.lineage.rules.state import LineageState


def is_vacant(state: LineageState, square: i64) -> bool:
    if state.past[square] != NONE:
        return False
    return square != state.mine.village and square != state.theirs.village


def resource_count(state: LineageState) -> i64:
    resources: i64 = 0
    for kind in state.past:
        if kind != NONE:
            resources += 1
    return resources


def resource_cells(state: LineageState) -> Cells:
    cells = nowhere()
    for square in range(i64(SQUARES)):
        if state.past[square] != NONE:
            cells = either(cells, cells_of(square))
    return cells


def list_vacant_squares(state: LineageState, out: Actions) -> None:
    """Rolling again for an occupied square makes each of the others equally likely."""
    for square in range(i64(SQUARES)):
        if is_vacant(state, square):
            out.add_chance(ROLL_SQUARE + square, 1)


def sow(state: LineageState, square: i64) -> None:
    """The first player places one resource of each kind, and then the other does."""
    kinds = state.setup.kinds
    placed = resource_count(state)
    state.past[square] = placed % kinds
    if state.listening:
        log.sown(state, square)
    if (placed + 1) % kinds == 0:
        state.give_turn(1 - state.turn)
    if placed + 1 == 2 * kinds:
        state.ask(SETTLING)


def list_villages(state: LineageState, out: Actions) -> None:
    """A vacant square adjacent to a resource, and not to the other village."""
    beside_resources = around(resource_cells(state))
    for square in range(i64(SQUARES)):
        if (
            is_vacant(state, square)
            and overlap(beside_resources, cells_of(square))
            and not has(state.theirs.ground, corner_of(square))
        ):
            out.add(VILLAGE + square)


def settle(state: LineageState, square: i64) -> None:
    state.mine.settle(square)
    if state.listening:
        log.settled(state)
    if state.theirs.village == NONE:
        state.give_turn(1 - state.turn)
        state.ask(SETTLING)
    else:
        present.begin(state, resource_cells(state))
