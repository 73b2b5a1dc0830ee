"""Expansions: where they may be built, from what, and how they fall."""

from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.games.lineage.board import CELL_NAMES, around, linked
from pentapolis.games.lineage.position import Family, Land
from pentapolis.games.lineage.rules import abilities, designs
from pentapolis.kit import cells, piles
from pentapolis.kit.cells import Cells
from pentapolis.kit.effects.parts import Occasion
from pentapolis.kit.piles import Pile
from pentapolis.kit.sets import NONE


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
    if land.setup.designs:
        stacks = Actions()
        list_stacks(land, stacks)
        return stacks.count > 0 and cells.some(sites(land))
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
    has_discounts = land.setup.watchers.watch(abilities.BUILD)
    for index in range(i64(len(stacks))):
        due = abilities.price(land, stacks[index], NONE, False) if has_discounts else stacks[index]
        if piles.covers(stockpile, due):
            out.add(land.verbs.stack.on(index))
    designs.list_expansions(land, out)


def stack_of(land: Land, action: i64) -> Pile:
    """That of a plain expansion or a design."""
    verb, target, _ = land.verbs.read(action)
    return (
        land.setup.stacks[target] if verb is land.verbs.stack else land.setup.designs[target].cost
    )


def price_of(land: Land, action: i64) -> Pile:
    design = land.verbs.targets[action] if land.verbs.design.covers(action) else i64(NONE)
    return abilities.price(land, stack_of(land, action), design, False)


def build(land: Land, cell: i64, stack: Pile, design: i64) -> None:
    mine = land.mine
    mine.stockpile -= abilities.price(land, stack, design, True)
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


def lowest(land: Land, area: Cells) -> i64:
    """Of some expansions, the first of those with the fewest tokens."""
    found = cells.first(area)
    while cells.some(area):
        cell, area = cells.first(area), cells.rest(area)
        if land.height(cell) < land.height(found):
            found = cell
    return found


def list_loot(land: Land, out: Actions) -> None:
    stack = land.stacks[land.flying_from()]
    for kind in range(land.setup.kinds):
        if piles.count(stack, kind) > 0:
            out.add(land.verbs.take.on(kind))


def plunder(land: Land, raider: i64, cell: i64, loot: Pile, cause: Occasion | None) -> None:
    """Take tokens from a rival's expansion. With its last go all that it linked to the city."""
    victim = land.families[1 - raider]
    standing = victim.expansions
    _seize(land, raider, cell, loot, "raid", "raided")
    cut_off = hanging_on(victim, cell) if land.stacks[cell] == 0 else cells.nowhere()
    while cells.some(cut_off):
        fallen, cut_off = cells.first(cut_off), cells.rest(cut_off)
        _seize(land, raider, fallen, land.stacks[fallen], "fall", "cut off")
    if land.setup.watchers.watch(abilities.FALL):
        for ruin in cells.members(cells.without(standing, victim.expansions)):
            abilities.set_off(land, abilities.FALL, 1 - raider, ruin, cause)


def _seize(land: Land, raider: i64, cell: i64, loot: Pile, event: str, source: str) -> None:
    victim = land.families[1 - raider]
    land.stacks[cell] -= loot
    land.families[raider].stockpile += loot
    if land.stacks[cell] == 0:
        victim.expansions = cells.dropping(victim.expansions, cell)
        land.ruins = cells.adding(land.ruins, cell)
    if land.listening:
        land.tell(
            event,
            1 - raider,
            f"loses-by-{event}",
            rival=raider,
            place=CELL_NAMES[cell],
            pile=land.setup.by_name(loot),
            left=land.height(cell),
            points=-piles.total(loot),
            source=source,
        )
