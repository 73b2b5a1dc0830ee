"""Time travel: the stacks that open the way, and the change that is made to the Past."""

from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.games.lineage import phases
from pentapolis.games.lineage.board import CELL_NAMES, SQUARE_NAMES, SQUARES, around, linked
from pentapolis.games.lineage.position import Family, Land
from pentapolis.games.lineage.rules.expansions import free_ground
from pentapolis.kit import cells, piles, sets
from pentapolis.kit.cells import Cells
from pentapolis.kit.sets import NONE, Set


def changed(family: Family) -> Set:
    """Each player adds or removes each kind once a game, not both."""
    return sets.either(family.added, family.removed)


def trips_left(land: Land, family: Family) -> i64:
    return land.setup.kinds - sets.size(changed(family))


def stacks_needed(land: Land) -> i64:
    return land.setup.later_trip_stacks if changed(land.mine) else land.setup.first_trip_stacks


def can_travel(land: Land) -> bool:
    mine = land.mine
    return (
        len(mine.drones) > 0
        and trips_left(land, mine) > 0
        and piles.kinds_with(mine.stockpile, land.setup.time_stack_tokens) >= stacks_needed(land)
        and cells.some(time_stack_sites(land))
    )


def time_stack_sites(land: Land) -> Cells:
    """Beside the stacks so far. The first goes only where the others will fit."""
    free, roomy = free_ground(land), cells.nowhere()
    if cells.some(land.mine.time_stacks):
        return cells.both(free, around(land.mine.time_stacks))
    while cells.some(free):
        patch = linked(cells.only(cells.first(free)), free)
        free = cells.without(free, patch)
        if cells.size(patch) >= stacks_needed(land):
            roomy = cells.either(roomy, patch)
    return roomy


def list_time_stacks(land: Land, out: Actions) -> None:
    sites, placed = time_stack_sites(land), land.pile_on(land.mine.time_stacks)
    for kind in range(land.setup.kinds):
        enough = piles.count(land.mine.stockpile, kind) >= land.setup.time_stack_tokens
        if enough and piles.count(placed, kind) == 0:
            cells.add_each(out, land.verbs.time_stack.on(kind), sites)


def place_stack(land: Land, kind: i64, cell: i64) -> None:
    mine, stack = land.mine, piles.of(kind, land.setup.time_stack_tokens)
    mine.stockpile -= stack
    land.stacks[cell] = stack
    mine.time_stacks = cells.adding(mine.time_stacks, cell)
    if land.listening:
        pile = land.setup.by_name(stack)
        land.tell("time stack", land.turn, "raises-time-stack", pile=pile, place=CELL_NAMES[cell])
    if cells.size(mine.time_stacks) == stacks_needed(land):
        land.ask(phases.CHANGING)


def take_back_stacks(land: Land) -> None:
    mine = land.mine
    if land.listening and cells.some(mine.time_stacks):
        pile = land.setup.by_name(land.pile_on(mine.time_stacks))
        land.tell("return", land.turn, "takes-back-time-stacks", pile=pile)
    mine.stockpile = land.reserve(mine)
    while cells.some(mine.time_stacks):
        land.stacks[cells.first(mine.time_stacks)] = 0
        mine.time_stacks = cells.rest(mine.time_stacks)


def list_changes(land: Land, out: Actions) -> None:
    """A removal is always possible: the rival can have removed only one of a kind's two."""
    spent = changed(land.mine)
    for square in range(i64(SQUARES)):
        if land.past[square] != NONE and not sets.has(spent, land.past[square]):
            out.add(land.verbs.remove.on(square))
    if land.resources() + len(land.families) < SQUARES:
        out.add_each(land.verbs.add.action, sets.without(sets.below(land.setup.kinds), spent))


def add_resource(land: Land, square: i64) -> None:
    mine, kind, gained = land.mine, land.adding, land.setup.added_tokens
    land.adding = NONE
    land.put_in_past(square, kind)
    mine.added = sets.adding(mine.added, kind)
    mine.stockpile += piles.of(kind, gained)
    if land.listening:
        card, place = land.setup.names[kind], SQUARE_NAMES[square]
        land.tell("add", land.turn, "adds", card=card, place=place, tokens=gained)


def loss_from_removing(land: Land, kind: i64) -> i64:
    return min(piles.count(land.theirs.stockpile, kind), land.setup.removed_tokens)


def remove_resource(land: Land, square: i64) -> None:
    kind = land.past[square]
    lost = loss_from_removing(land, kind)
    land.put_in_past(square, NONE)
    land.mine.removed = sets.adding(land.mine.removed, kind)
    land.theirs.stockpile -= piles.of(kind, lost)
    land.erased += piles.of(kind, lost)
    if land.listening:
        card, place, rival = land.setup.names[kind], SQUARE_NAMES[square], 1 - land.turn
        land.tell("remove", land.turn, "removes", card=card, place=place, rival=rival, tokens=lost)
