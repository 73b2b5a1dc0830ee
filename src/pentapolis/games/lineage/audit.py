"""What must hold in every position that play can reach."""

from collections.abc import Iterator

from pentapolis.games.lineage import phases
from pentapolis.games.lineage.board import linked
from pentapolis.games.lineage.position import Family, Land
from pentapolis.games.lineage.setup import MOST_BOOST, TOKENS_OF_A_KIND
from pentapolis.kit import cells, piles, sets


def faults(land: Land) -> Iterator[str]:
    if land.age != phases.PAST:
        checks = _present(land) if land.age == phases.PRESENT else _future(land)
        yield from (fault for holds, fault in checks if not holds)


def _present(land: Land) -> Iterator[tuple[bool, str]]:
    mine, theirs = land.mine, land.theirs
    on_board = sum(piles.of(land.kind_at(cell), 1) for cell in cells.members(land.tokens))
    all_tokens = sum(piles.of(kind, TOKENS_OF_A_KIND) for kind in range(land.setup.kinds))
    yield on_board + mine.haul + theirs.haul == all_tokens, "the tokens do not add up"
    for family, rival in ((mine, theirs), (theirs, mine)):
        if family.walker >= 0:
            yield family.walker != rival.walker, "the walkers share a cell"
            yield not cells.has(rival.settlement, family.walker), "a walker is trespassing"
            yield cells.has(land.tokens, family.walker) == (family.owed > 0), "a debt is wrong"


def _future(land: Land) -> Iterator[tuple[bool, str]]:
    setup, mine, theirs = land.setup, land.mine, land.theirs
    made = (mine.haul + theirs.haul) * setup.multiplier
    made += (
        piles.gathered(sets.members(mine.added) + sets.members(theirs.added)) * setup.added_tokens
    )
    kept = mine.stockpile + theirs.stockpile + sum(land.stacks)
    if setup.designs:
        yield from _designs(land, kept)
    else:
        yield made == kept + land.erased, "the tokens do not add up"

    standing = cells.either(mine.expansions, theirs.expansions)
    stacked = cells.either(standing, cells.either(mine.time_stacks, theirs.time_stacks))
    piled = [cell for cell, pile in enumerate(land.stacks) if pile]
    yield piled == cells.members(stacked), "a stack has no owner or no tokens"
    yield not cells.meet(stacked, land.ruins), "a stack stands on a ruin"
    yield (
        cells.size(standing) + cells.size(land.ruins) == mine.built + theirs.built,
        "an expansion is lost",
    )
    if land.phase != phases.LANDED:
        yield not cells.meet(mine.drone_cells(), theirs.drone_cells()), "rival drones share a cell"
    for family in (mine, theirs):
        yield from _city(land, family)


def _designs(land: Land, in_play: int) -> Iterator[tuple[bool, str]]:
    """Abilities make and spend tokens, so only their bounds can be checked."""
    setup = land.setup
    most = setup.supply_of_a_kind() + 2 * setup.added_tokens
    yield all(n <= most for n in setup.by_name(in_play).values()), "the supply is overdrawn"
    yield all(abs(boost) <= MOST_BOOST for boost in land.boosts), "a boost is out of range"
    for seat, family in enumerate(land.families):
        for cell in cells.members(family.expansions):
            yield land.height(cell) <= land.full_height(cell), "an expansion has grown"
        for index, design in enumerate(setup.designs):
            yield land.copies(seat, index) <= design.limit, "a design is over its limit"


def _city(land: Land, family: Family) -> Iterator[tuple[bool, str]]:
    stacked = cells.either(family.expansions, family.time_stacks)
    yield cells.within(stacked, family.ground), "a stack is off its owner's ground"
    yield linked(family.city, family.expansions) == family.expansions, "an expansion is cut off"
    awaited = land.phase == phases.LAUNCHING and family is land.mine
    earned = family.built // land.setup.expansions_per_drone
    yield len(family.drones) + awaited == earned, "the drones do not match the expansions built"
