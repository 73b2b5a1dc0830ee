"""What must hold in every position that play can reach."""

from collections.abc import Iterator

from pentapolis.games.lineage.rules import steps
from pentapolis.games.lineage.rules.board import (
    either,
    has,
    is_empty,
    linked,
    listed,
    overlap,
    size,
    without,
)
from pentapolis.games.lineage.rules.family import Family
from pentapolis.games.lineage.rules.piles import pile_of
from pentapolis.games.lineage.rules.state import LineageState


def audit(state: LineageState) -> list[str]:
    age = steps.age_of(state.step)
    if age == steps.PAST:
        return []
    checks = _present(state) if age == steps.PRESENT else _future(state)
    return [fault for holds, fault in checks if not holds]


def _present(state: LineageState) -> Iterator[tuple[bool, str]]:
    mine, theirs = state.mine, state.theirs
    on_board = sum(pile_of(state.kind_at(cell), 1) for cell in listed(state.tokens))
    all_tokens = sum(pile_of(kind, 8) for kind in range(state.setup.kinds))
    yield on_board + mine.haul + theirs.haul == all_tokens, "the tokens do not add up"
    for family, rival in ((mine, theirs), (theirs, mine)):
        if family.walker >= 0:
            yield family.walker != rival.walker, "the walkers share a cell"
            yield not has(rival.home, family.walker), "a walker is in the rival's settlement"
            yield has(state.tokens, family.walker) == (family.owed > 0), "a debt is wrong"


def _future(state: LineageState) -> Iterator[tuple[bool, str]]:
    setup, mine, theirs = state.setup, state.mine, state.theirs
    made = (mine.haul + theirs.haul) * setup.multiplier
    made += (mine.added + theirs.added) * setup.added_tokens
    kept = mine.stockpile + theirs.stockpile + sum(state.stacks)
    yield made == kept + state.erased, "the tokens do not add up"

    standing = either(mine.expansions, theirs.expansions)
    stacked = either(standing, either(mine.time_stacks, theirs.time_stacks))
    piled = [cell for cell, pile in enumerate(state.stacks) if pile]
    yield piled == listed(stacked), "a stack has no owner or no tokens"
    yield not overlap(stacked, state.ruins), "a stack stands on a ruin"
    yield size(standing) + size(state.ruins) == mine.built + theirs.built, "an expansion is lost"
    if state.step != steps.LANDED:
        yield not overlap(mine.drone_cells(), theirs.drone_cells()), "rival drones share a cell"
    for family in (mine, theirs):
        yield from _city(state, family)


def _city(state: LineageState, family: Family) -> Iterator[tuple[bool, str]]:
    stacked = either(family.expansions, family.time_stacks)
    yield is_empty(without(stacked, family.ground)), "a stack is off its owner's ground"
    yield linked(family.home, family.expansions) == family.expansions, "an expansion is cut off"
    awaited = state.step == steps.LAUNCHING and family is state.mine
    earned = family.built // state.setup.expansions_per_drone
    yield len(family.drones) + awaited == earned, "the drones do not match the expansions built"
