"""Guarding the inner ring. Raiders simply go elsewhere, so it pays only if all of it is covered."""

from mypy_extensions import i64

from pentapolis.games.lineage.advisor.weights import Weights
from pentapolis.games.lineage.board import around, block_of
from pentapolis.games.lineage.position import Land
from pentapolis.games.lineage.rules.drones import flown
from pentapolis.kit import cells
from pentapolis.kit.cells import Cells


def open_ring(land: Land) -> Cells:
    """The expansions beside the player's city that this turn's flights have not yet shielded."""
    return cells.without(
        cells.both(land.mine.inner_ring, land.mine.expansions), around(flown(land))
    )


def one_covers(expansions: Cells) -> bool:
    """Whether there is a cell from which one drone guards all of these."""
    posts = around(expansions)
    while cells.some(expansions) and cells.some(posts):
        posts = cells.both(posts, block_of(cells.first(expansions)))
        expansions = cells.rest(expansions)
    return cells.some(posts)


def two_cover(expansions: Cells) -> bool:
    """One of the two must guard the first expansion, so only its neighbours need trying."""
    posts = block_of(cells.first(expansions))
    while cells.some(posts):
        if one_covers(cells.without(expansions, block_of(cells.first(posts)))):
            return True
        posts = cells.rest(posts)
    return False


def worth_of_post(land: Land, weights: Weights, ring: Cells, cell: i64) -> float:
    shielded = cells.both(ring, block_of(cell))
    if not cells.some(shielded):
        return 0.0
    still_open = cells.without(ring, shielded)
    attacks_stopped = weights.guard * float(len(land.theirs.drones))
    if not cells.some(still_open):
        return attacks_stopped
    if land.drone + 1 < len(land.mine.drones) and one_covers(still_open):
        return 0.5 * attacks_stopped
    return weights.guard_some * float(cells.size(shielded))
