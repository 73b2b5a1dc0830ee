"""The two halves of a change to a city: selecting a plan or a building, and naming a space."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from pentapolis.games.micro_architects.rules import building, remodelling
from pentapolis.games.micro_architects.rules.actions import (
    ACTING,
    BACKING_UP,
    OVERHAULING,
    PLACE,
    PLACING,
    RELOCATING,
    SWAP,
)

if TYPE_CHECKING:
    from pentapolis.games.micro_architects.rules.state import CityState


def select(state: CityState, step: i64, selected: i64) -> None:
    """Nothing moves and nothing is paid until the space is named."""
    state.step = step
    state.selected = selected


def is_open(step: i64) -> bool:
    return PLACING <= step <= BACKING_UP


def targets(state: CityState, step: i64, selected: i64) -> i64:
    """The spaces that could complete a selection."""
    if step == OVERHAULING:
        return remodelling.overhaul_partners(state, selected)
    if step == BACKING_UP:
        return remodelling.replaceable_by(state, selected)
    return state.empty_spaces(state.turn)


def target_action(step: i64, space: i64) -> i64:
    return PLACE + space if step == PLACING or step == RELOCATING else SWAP + space


def complete(state: CityState, space: i64) -> None:
    step = state.step
    selected = state.selected
    select(state, ACTING, 0)
    state.latest[state.turn] = 0
    if step == PLACING:
        building.build(state, selected, space)
    elif step == RELOCATING:
        remodelling.relocate(state, selected, space)
    elif step == OVERHAULING:
        remodelling.overhaul(state, selected, space)
    else:
        remodelling.backup_plan(state, selected, space)


def tried(state: CityState, step: i64, selected: i64, space: i64) -> CityState:
    """A copy in which the move is made, but nothing that follows it: no turn or round ends."""
    after = state.copy()
    select(after, step, selected)
    complete(after, space)
    return after
