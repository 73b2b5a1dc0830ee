"""Drones: where they may fly, what they guard, and when they must recharge."""

from pentapolis.games.lineage.board import around, within
from pentapolis.games.lineage.position import Family, Land
from pentapolis.kit import cells
from pentapolis.kit.cells import Cells


def guard_posts(family: Family) -> Cells:
    """The cells from which a drone guards an expansion."""
    return around(family.expansions)


def guarded(family: Family) -> Cells:
    """The expansions with a drone of their own on or beside them."""
    return cells.both(family.expansions, around(family.drone_cells()))


def exposed(family: Family) -> Cells:
    """The expansions that can be attacked."""
    return cells.without(family.expansions, guarded(family))


def flown(land: Land) -> Cells:
    """The cells of the drones that have had this turn's flight."""
    found, flock = cells.nowhere(), land.mine.drones
    for drone in range(land.drone):
        found = cells.adding(found, flock[drone])
    return found


def destinations(land: Land) -> Cells:
    """Where the drone that has rolled may end its flight."""
    mine, theirs = land.mine, land.theirs
    start, steps = mine.drones[land.drone], land.allowance
    reach = within(start, steps)
    barred = cells.either(theirs.city, theirs.drone_cells())
    if mine.guarded_last_turn:
        barred = cells.either(barred, guard_posts(mine))
    allowed = cells.without(reach, barred)
    while not cells.some(allowed):  # with nowhere to recharge in reach, it goes to the nearest
        steps += 1
        allowed = cells.without(within(start, steps), barred)
    if cells.some(theirs.expansions):
        return allowed
    return cells.either(allowed, cells.both(reach, theirs.city))
