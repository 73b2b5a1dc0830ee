"""Where to build and from which tokens. Building is always good: it earns the drones."""

from mypy_extensions import i64

from pentapolis.core.advisor import Advice
from pentapolis.games.lineage.advisor.weights import Weights
from pentapolis.games.lineage.board import COLUMNS, block_of, distance
from pentapolis.games.lineage.position import Land
from pentapolis.games.lineage.rules import routine
from pentapolis.games.lineage.rules.expansions import sites, stack_of
from pentapolis.kit import cells, piles


def to_rivals_city(land: Land, cell: i64) -> float:
    """The distance to the middle of it."""
    corner = cells.first(land.theirs.city)
    return 0.5 * float(distance(cell, corner) + distance(cell, corner + COLUMNS + 1))


def advise_site(land: Land, weights: Weights, out: Advice) -> None:
    mine, theirs = land.mine, land.theirs
    ring = mine.inner_ring
    ring_is_thin = routine.ring_is_thin(land)
    left = sites(land)
    while cells.some(left):
        cell, left = cells.first(left), cells.rest(left)
        worth = weights.build + weights.build_sheltered * to_rivals_city(land, cell)
        worth += weights.build_well_linked * float(
            cells.size(cells.both(block_of(cell), mine.expansions))
        )
        reason = "why-build"
        if cells.has(ring, cell):
            worth += weights.build_first_ring if ring_is_thin else weights.build_ring
            reason = "why-build-ring"
        if cells.has(theirs.ground, cell):
            worth += weights.build_shared
            reason = "why-build-shared"
        if cells.has(theirs.inner_ring, cell):
            worth += weights.build_in_rivals_ring
            reason = "why-build-in-rivals-ring"
        out.offer(land.verbs.build.on(cell), worth, reason)
    out.offer(land.verbs.stop_building.action, 0.0, "why-stop-building")


def advise_stack(land: Land, weights: Weights, out: Advice) -> None:
    """Only the best plain one is offered: the mix tells too far ahead for a search to judge it."""
    legal, plain = land.legal(), routine.stack(land)
    for index in range(legal.count):
        action = legal.at(index)
        if land.verbs.design.covers(action):
            storeys = piles.total(stack_of(land, action)) - land.setup.expansion_tokens
            worth = weights.designs[land.verbs.targets[action]]
            worth += routine.evenness_after(land, action) + weights.design_storey * float(storeys)
            out.offer(action, worth, "why-design")
        elif action == plain:
            out.offer(action, routine.evenness_after(land, action), "why-stack")


def advise_loot(land: Land, weights: Weights, out: Advice) -> None:
    legal = land.legal()
    for index in range(legal.count):
        held = piles.count(land.mine.stockpile, land.verbs.targets[legal.at(index)])
        out.offer(legal.at(index), -weights.loot_held * float(held), "why-loot")


def advise_launch(land: Land, weights: Weights, out: Advice) -> None:
    legal = land.legal()
    for index in range(legal.count):
        verb, target, cell = land.verbs.read(legal.at(index))
        if verb is land.verbs.launch:
            out.offer(legal.at(index), -to_rivals_city(land, target), "why-launch")
        else:
            cost = weights.design_token * float(piles.total(land.setup.designs[target].cost))
            worth = weights.designs[target] - cost - to_rivals_city(land, cell)
            out.offer(legal.at(index), worth, "why-design")
