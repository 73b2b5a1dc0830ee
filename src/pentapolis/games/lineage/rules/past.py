"""The Past: the dice scatter the resources, and each player founds a village."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.games.lineage import log
from pentapolis.games.lineage.rules import present
from pentapolis.games.lineage.rules.actions import ROLL_SQUARE, VILLAGE
from pentapolis.games.lineage.rules.board import (
    FULL_GROUND,
    NONE,
    SQUARES,
    Cells,
    cells_of,
    either,
    ground_of,
    is_empty,
    nowhere,
    overlap,
    size,
    without,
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


def may_hold_village(state: LineageState, square: i64) -> bool:
    """A vacant square adjacent to a resource, and not to the other village."""
    return (
        is_vacant(state, square)
        and overlap(ground_of(square), resource_cells(state))
        and not overlap(state.theirs.ground, cells_of(square))
    )


def is_inland(square: i64) -> bool:
    return size(ground_of(square)) == FULL_GROUND


def crowding_squares(state: LineageState) -> Cells:
    """The inland squares from which the first village would leave the second none.

    They are barred if two inland villages can fit, since a village on the edge nearly always loses.
    """
    inland = nowhere()
    for square in range(i64(SQUARES)):
        if is_inland(square) and may_hold_village(state, square):
            inland = either(inland, cells_of(square))
    crowding = nowhere()
    for square in range(i64(SQUARES)):
        home = cells_of(square)
        if overlap(inland, home) and is_empty(without(inland, either(home, ground_of(square)))):
            crowding = either(crowding, home)
    return nowhere() if is_empty(without(inland, crowding)) else crowding


def list_villages(state: LineageState, out: Actions) -> None:
    barred = crowding_squares(state) if state.theirs.village == NONE else nowhere()
    for square in range(i64(SQUARES)):
        if may_hold_village(state, square) and not overlap(barred, cells_of(square)):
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
