"""Expansions: where they may be built, from what, and how they fall."""

from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.games.lineage.board import CELL_NAMES, around, linked
from pentapolis.games.lineage.position import Family, Land
from pentapolis.kit import cells, piles
from pentapolis.kit.cells import Cells
from pentapolis.kit.piles import Pile


def unbuilt_ground(land: Land, family: Family) -> Cells:
    standing = cells.either(land.mine.expansions, land.theirs.expansions)
    return cells.without(family.ground, cells.either(standing, land.ruins))


def free_ground(land: Land) -> Cells:
    """The cells of the player's ground with no expansion, ruin, time stack or rival drone."""
    mine, theirs = land.mine, land.theirs
    time_stacks = cells.either(mine.time_stacks, theirs.time_stacks)
    in_the_way = cells.either(time_stacks, theirs.drone_cells())
    return cells.without(unbuilt_ground(land, mine), in_the_way)


def sites(land: Land) -> Cells:
    mine = land.mine
    return cells.both(free_ground(land), around(cells.either(mine.city, mine.expansions)))


def can_build(land: Land) -> bool:
    stockpile = land.mine.stockpile
    return (
        piles.total(stockpile) >= land.setup.expansion_tokens
        and piles.kinds_with(stockpile, 1) >= land.setup.expansion_types
        and cells.some(sites(land))
    )


def builds_to_next_drone(land: Land, family: Family) -> i64:
    """Every fifth expansion built gives one, whether or not the others still stand."""
    return land.setup.expansions_per_drone - family.built % land.setup.expansions_per_drone


def list_stacks(land: Land, out: Actions) -> None:
    stacks, stockpile = land.setup.stacks, land.mine.stockpile
    for index in range(i64(len(stacks))):
        if piles.covers(stockpile, stacks[index]):
            out.add(land.verbs.stack.on(index))


def build(land: Land, cell: i64, stack: Pile) -> None:
    mine = land.mine
    mine.stockpile -= stack
    land.stacks[cell] = stack
    mine.expansions = cells.adding(mine.expansions, cell)
    mine.built += 1
    if land.listening:
        land.tell(
            "build",
            land.turn,
            "builds",
            place=CELL_NAMES[cell],
            pile=land.setup.by_name(stack),
            points=piles.total(stack),
            source="built",
        )


def hanging_on(family: Family, cell: i64) -> Cells:
    """The expansions that only the one on this cell links to the city."""
    others = cells.dropping(family.expansions, cell)
    return cells.without(others, linked(family.city, others))


def list_loot(land: Land, out: Actions) -> None:
    stack = land.stacks[land.flying_from()]
    for kind in range(land.setup.kinds):
        if piles.count(stack, kind) > 0:
            out.add(land.verbs.take.on(kind))


def plunder(land: Land, cell: i64, loot: Pile) -> None:
    """Take tokens from a rival's expansion. With its last go all that it linked to the city."""
    _seize(land, cell, loot, "raid", "raided")
    cut_off = hanging_on(land.theirs, cell) if land.stacks[cell] == 0 else cells.nowhere()
    while cells.some(cut_off):
        fallen, cut_off = cells.first(cut_off), cells.rest(cut_off)
        _seize(land, fallen, land.stacks[fallen], "fall", "cut off")


def _seize(land: Land, cell: i64, loot: Pile, event: str, source: str) -> None:
    land.stacks[cell] -= loot
    land.mine.stockpile += loot
    if land.stacks[cell] == 0:
        land.theirs.expansions = cells.dropping(land.theirs.expansions, cell)
        land.ruins = cells.adding(land.ruins, cell)
    if land.listening:
        land.tell(
            event,
            1 - land.turn,
            f"loses-by-{event}",
            rival=land.turn,
            place=CELL_NAMES[cell],
            pile=land.setup.by_name(loot),
            left=land.height(cell),
            points=-piles.total(loot),
            source=source,
        )
