"""The Past: the dice scatter the resources, and each player founds a village."""

from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.games.lineage import phases
from pentapolis.games.lineage.board import (
    SQUARE_NAMES,
    SQUARES,
    around,
    cells_of,
    neighbourhood,
    off_the_edge,
)
from pentapolis.games.lineage.position import Land
from pentapolis.games.lineage.rules import present
from pentapolis.kit import cells
from pentapolis.kit.cells import Cells
from pentapolis.kit.sets import NONE


def is_vacant(land: Land, square: i64) -> bool:
    if land.past[square] != NONE:
        return False
    return square != land.mine.village and square != land.theirs.village


def resource_cells(land: Land) -> Cells:
    found = cells.nowhere()
    for square in range(i64(SQUARES)):
        if land.past[square] != NONE:
            found = cells.either(found, cells_of(square))
    return found


def list_vacant_squares(land: Land, out: Actions) -> None:
    """Rolling again for an occupied square makes each of the others equally likely."""
    for square in range(i64(SQUARES)):
        if is_vacant(land, square):
            out.add_chance(land.verbs.roll_square.on(square), 1)


def sow(land: Land, square: i64) -> None:
    """The first player places one resource of each kind, and then the other does."""
    kinds, placed = land.setup.kinds, land.resources()
    land.put_in_past(square, placed % kinds)
    if land.listening:
        card = land.setup.names[placed % kinds]
        land.tell("resource", land.turn, "sows", card=card, place=SQUARE_NAMES[square])
    if (placed + 1) % kinds == 0:
        land.give_turn(1 - land.turn)
    if placed + 1 == 2 * kinds:
        land.ask(phases.SETTLING)


def resources_beside(land: Land, square: i64) -> i64:
    return cells.size(cells.both(neighbourhood(square), resource_cells(land))) // 4


def is_beside_rival(land: Land, square: i64) -> bool:
    return cells.meet(around(land.theirs.settlement), cells_of(square))


def may_hold_village(land: Land, square: i64) -> bool:
    """A vacant square adjacent to a resource, and not to the other village."""
    return (
        is_vacant(land, square)
        and resources_beside(land, square) > 0
        and not is_beside_rival(land, square)
    )


def is_inland(square: i64) -> bool:
    return cells.within(cells_of(square), off_the_edge(square, 1))


def crowding_squares(land: Land) -> Cells:
    """The inland squares from which the first village would leave the second none.

    Rules version 1 bars them if two inland villages can fit, as its edge nearly always loses.
    """
    inland = crowding = cells.nowhere()
    for square in range(i64(SQUARES)):
        if is_inland(square) and may_hold_village(land, square):
            inland = cells.either(inland, cells_of(square))
    for square in range(i64(SQUARES)):
        home = cells_of(square)
        left = cells.without(inland, neighbourhood(square))
        if cells.meet(inland, home) and not cells.some(left):
            crowding = cells.either(crowding, home)
    return crowding if cells.some(cells.without(inland, crowding)) else cells.nowhere()


def list_villages(land: Land, out: Actions) -> None:
    must_leave_room = land.setup.rules == 1 and land.theirs.village == NONE
    barred = crowding_squares(land) if must_leave_room else cells.nowhere()
    for square in range(i64(SQUARES)):
        if may_hold_village(land, square) and not cells.meet(barred, cells_of(square)):
            out.add(land.verbs.settle.on(square))


def settle(land: Land, square: i64) -> None:
    land.found_village(land.turn, square)
    land.tell("village", land.turn, "settles", place=SQUARE_NAMES[square])
    if land.theirs.village == NONE:
        land.give_turn(1 - land.turn)
        land.ask(phases.SETTLING)
    else:
        present.begin(land, resource_cells(land))
