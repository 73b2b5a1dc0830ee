"""Expansions: where they may be built, from what, and how they fall."""

from __future__ import annotations

from typing import TYPE_CHECKING

from librt.vecs import append
from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.games.lineage import log
from pentapolis.games.lineage.rules.board import (
    Cells,
    around,
    both,
    but_first,
    either,
    first,
    is_empty,
    linked,
    only,
    without,
)
from pentapolis.games.lineage.rules.family import Family
from pentapolis.games.lineage.rules.piles import covers, height, kinds_in

if TYPE_CHECKING:
    from pentapolis.games.lineage.rules.state import LineageState


def unbuilt_ground(state: LineageState, family: Family) -> Cells:
    standing = either(state.mine.expansions, state.theirs.expansions)
    return without(family.ground, either(standing, state.ruins))


def free_ground(state: LineageState) -> Cells:
    """The cells of the player's ground with no expansion, ruin, time stack or rival drone."""
    time_stacks = either(state.mine.time_stacks, state.theirs.time_stacks)
    in_the_way = either(time_stacks, state.theirs.drone_cells())
    return without(unbuilt_ground(state, state.mine), in_the_way)


def sites(state: LineageState) -> Cells:
    return both(free_ground(state), around(either(state.mine.home, state.mine.expansions)))


def can_afford(state: LineageState) -> bool:
    stockpile = state.mine.stockpile
    return (
        height(stockpile) >= state.setup.expansion_tokens
        and kinds_in(stockpile, 1) >= state.setup.expansion_types
    )


def can_build(state: LineageState) -> bool:
    return can_afford(state) and not is_empty(sites(state))


def list_stacks(state: LineageState, out: Actions) -> None:
    stacks = state.setup.stacks
    for index in range(i64(len(stacks))):
        if covers(state.mine.stockpile, stacks[index]):
            out.add(state.setup.stack_block + index)


def build(state: LineageState, cell: i64, stack: i64) -> None:
    mine = state.mine
    mine.stockpile -= stack
    state.stacks[cell] = stack
    mine.expansions = either(mine.expansions, only(cell))
    mine.built += 1
    if state.listening:
        log.built(state, cell)


def earns_drone(state: LineageState) -> bool:
    """Every fifth expansion built gives one, whether or not the others still stand."""
    return state.mine.built % state.setup.expansions_per_drone == 0


def launch(state: LineageState, cell: i64) -> None:
    state.mine.drones = append(state.mine.drones, cell)
    if state.listening:
        log.launched(state, cell)


def hanging_on(family: Family, cell: i64) -> Cells:
    """The expansions that only the one on this cell links to the city."""
    others = without(family.expansions, only(cell))
    return without(others, linked(family.home, others))


def plunder(state: LineageState, cell: i64, loot: i64) -> None:
    """Take tokens from a rival's expansion. With its last go all that it linked to the city."""
    _seize(state, cell, loot)
    if state.listening:
        log.plundered(state, cell, loot)
    if state.stacks[cell] != 0:
        return
    cut_off = hanging_on(state.theirs, cell)
    while not is_empty(cut_off):
        fallen = first(cut_off)
        cut_off = but_first(cut_off)
        if state.listening:
            log.fell(state, fallen)
        _seize(state, fallen, state.stacks[fallen])


def _seize(state: LineageState, cell: i64, loot: i64) -> None:
    state.stacks[cell] -= loot
    state.mine.stockpile += loot
    if state.stacks[cell] == 0:
        state.theirs.expansions = without(state.theirs.expansions, only(cell))
        state.ruins = either(state.ruins, only(cell))
