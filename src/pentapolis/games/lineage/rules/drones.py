"""Drones: where they may fly, what they guard, and when they must recharge."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from pentapolis.games.lineage.rules.board import (
    Cells,
    around,
    both,
    either,
    is_empty,
    overlap,
    within,
    without,
)
from pentapolis.games.lineage.rules.family import Family

if TYPE_CHECKING:
    from pentapolis.games.lineage.rules.state import LineageState


def guard_posts(family: Family) -> Cells:
    """The cells from which a drone guards an expansion."""
    return around(family.expansions)


def is_guarding(family: Family) -> bool:
    return overlap(family.drone_cells(), guard_posts(family))


def exposed(family: Family) -> Cells:
    """The expansions that can be attacked: those with no drone of their own on or beside them."""
    return without(family.expansions, around(family.drone_cells()))


def destinations(state: LineageState) -> Cells:
    """Where the drone that has rolled may end its flight."""
    theirs = state.theirs
    start = state.flying_from()
    steps: i64 = state.allowance
    reach = within(start, steps)
    barred = either(theirs.home, theirs.drone_cells())
    if state.mine.guarded_last_turn:
        barred = either(barred, guard_posts(state.mine))
    allowed = without(reach, barred)
    while is_empty(allowed):  # with nowhere to recharge in reach, it goes to the nearest place
        steps += 1
        allowed = without(within(start, steps), barred)
    if is_empty(theirs.expansions):
        return either(allowed, both(reach, theirs.home))
    return allowed
