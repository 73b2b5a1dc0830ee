"""Guarding the inner ring. Raiders simply go elsewhere, so it pays only if all of it is covered."""

from mypy_extensions import i64

from pentapolis.games.lineage.advisor.judgement import Judgement, inner_ring
from pentapolis.games.lineage.rules.board import (
    Cells,
    around,
    both,
    but_first,
    either,
    first,
    is_empty,
    nowhere,
    only,
    size,
    without,
)
from pentapolis.games.lineage.rules.state import LineageState


def flown(state: LineageState) -> Cells:
    """The cells of the drones that have had this turn's flight."""
    cells = nowhere()
    for drone in range(state.drone):
        cells = either(cells, only(state.mine.drones[drone]))
    return cells


def open_ring(state: LineageState) -> Cells:
    """The expansions beside the player's city that this turn's flights have not yet shielded."""
    return without(both(inner_ring(state.mine), state.mine.expansions), around(flown(state)))


def one_covers(expansions: Cells) -> bool:
    """Whether there is a cell from which one drone guards all of these."""
    posts = around(expansions)
    while not is_empty(expansions) and not is_empty(posts):
        posts = both(posts, around(only(first(expansions))))
        expansions = but_first(expansions)
    return not is_empty(posts)


def two_cover(expansions: Cells) -> bool:
    """One of the two must guard the first expansion, so only its neighbours need trying."""
    posts = around(only(first(expansions)))
    while not is_empty(posts):
        if one_covers(without(expansions, around(only(first(posts))))):
            return True
        posts = but_first(posts)
    return False


def worth_of_post(state: LineageState, judge: Judgement, ring: Cells, cell: i64) -> float:
    shielded = both(ring, around(only(cell)))
    if is_empty(shielded):
        return 0.0
    still_open = without(ring, shielded)
    attacks_stopped = judge.guard * float(len(state.theirs.drones))
    if is_empty(still_open):
        return attacks_stopped
    if state.drone + 1 < len(state.mine.drones) and one_covers(still_open):
        return 0.5 * attacks_stopped
    return judge.guard_some * float(size(shielded))
