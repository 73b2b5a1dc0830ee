"""What a network is told about the cell that a drone flies to, or that is built on."""

from typing import Final

from mypy_extensions import i64

from pentapolis.core.advisor import Remarks
from pentapolis.games.lineage.advisor.building import to_rivals_city
from pentapolis.games.lineage.advisor.guards import one_covers, open_ring, two_cover
from pentapolis.games.lineage.board import block_of, corner_of, distance
from pentapolis.games.lineage.position import Land
from pentapolis.games.lineage.rules.drones import exposed, flown, guard_posts
from pentapolis.games.lineage.rules.expansions import hanging_on, unbuilt_ground
from pentapolis.kit import cells
from pentapolis.kit.cells import Cells

# The topics. The first of all is the standing that a move leaves.
_FROM_RIVAL: Final = 1
_FROM_HOME: Final = 2
_SHIELDED: Final = 3
_ALL_SHIELDED: Final = 4
_FIRST_GUARD: Final = 5
_BLOCKADE: Final = 6
_CUT_OFF: Final = 7
_RIVALS_LINKS: Final = 8
_RIVALS_ROOM: Final = 9
_RAID_BY_HEIGHT: Final = 10
_RING_RAID_BY_HEIGHT: Final = 13
_RIVALS_RING_BY_GUARDS: Final = 16
_SITE_FROM_RIVAL: Final = 19
_LINKS: Final = 20
_ROOM: Final = 21
_RING_BY_GUARDS: Final = 22
_RING_BY_SIZE: Final = 25
TOPICS: Final = 30

_CELL: Final = 0.3
"""Keeps a usual count of cells near 1."""


def on_flight(land: Land, move: i64, cell: i64, out: Remarks) -> None:
    mine, theirs, near = land.mine, land.theirs, block_of(cell)
    ring, posts, room = open_ring(land), guard_posts(mine), unbuilt_ground(land, theirs)
    out.add(move, _FROM_RIVAL, _CELL * to_rivals_city(land, cell))
    out.add(move, _FROM_HOME, _CELL * float(distance(cell, corner_of(mine.village))))
    if cells.has(posts, cell):
        out.add(move, _SHIELDED, _count(ring, near))
        out.add(move, _ALL_SHIELDED, float(not cells.some(cells.without(ring, near))))
        out.add(move, _FIRST_GUARD, float(not cells.meet(flown(land), posts)))
    out.add(move, _BLOCKADE, float(cells.has(room, cell)))
    if not cells.has(exposed(theirs), cell):
        return
    height = min(land.height(cell), i64(3)) - 1
    out.add(move, _RIVALS_LINKS, _count(theirs.expansions, near))
    out.add(move, _RIVALS_ROOM, _count(room, near))
    out.add(move, _CUT_OFF, _count(hanging_on(theirs, cell), theirs.expansions))
    if cells.has(theirs.inner_ring, cell):
        left = cells.dropping(cells.both(theirs.inner_ring, theirs.expansions), cell)
        out.add(move, _RING_RAID_BY_HEIGHT + height, 1.0)
        out.add(move, _RIVALS_RING_BY_GUARDS + _further_guards(left), 1.0)
    else:
        out.add(move, _RAID_BY_HEIGHT + height, 1.0)


def on_site(land: Land, move: i64, cell: i64, out: Remarks) -> None:
    mine, near = land.mine, block_of(cell)
    out.add(move, _SITE_FROM_RIVAL, _CELL * to_rivals_city(land, cell))
    out.add(move, _LINKS, _count(mine.expansions, near))
    out.add(move, _ROOM, _count(unbuilt_ground(land, mine), near))
    if cells.has(mine.inner_ring, cell):
        ring = cells.both(mine.inner_ring, mine.expansions)
        out.add(move, _RING_BY_GUARDS + _further_guards(cells.adding(ring, cell)), 1.0)
        out.add(move, _RING_BY_SIZE + min(cells.size(ring), i64(4)), 1.0)


def _count(one: Cells, other: Cells) -> float:
    return _CELL * float(cells.size(cells.both(one, other)))


def _further_guards(ring: Cells) -> i64:
    """The drones, beyond one, that it takes to shield all of it: 0, 1, or 2 for more."""
    if not cells.some(ring) or one_covers(ring):
        return 0
    return i64(1) if two_cover(ring) else i64(2)
