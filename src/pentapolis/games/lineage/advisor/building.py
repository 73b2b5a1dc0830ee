"""Where to build and from which tokens. Building is always good: it earns the drones."""

from math import sqrt
from typing import Final

from mypy_extensions import i64

from pentapolis.core.advisor import Advice
from pentapolis.games.lineage.advisor.judgement import Judgement, inner_ring
from pentapolis.games.lineage.rules.actions import BUILD, LAUNCH, STOP_BUILDING
from pentapolis.games.lineage.rules.board import (
    COLUMNS,
    around,
    both,
    but_first,
    corner_of,
    distance,
    first,
    has,
    is_empty,
    only,
    size,
)
from pentapolis.games.lineage.rules.expansions import sites
from pentapolis.games.lineage.rules.piles import count
from pentapolis.games.lineage.rules.state import LineageState

_WORTH_OF_BUILDING: Final = 3.0
_SAFE_RING: Final = 4
"""With fewer expansions than this beside the city, one turn's raids might clear them all."""


def to_rivals_city(state: LineageState, cell: i64) -> float:
    """The distance to the middle of it."""
    corner = corner_of(state.theirs.village)
    return 0.5 * float(distance(cell, corner) + distance(cell, corner + COLUMNS + 1))


def advise_site(state: LineageState, judge: Judgement, out: Advice) -> None:
    mine, theirs = state.mine, state.theirs
    ring = inner_ring(mine)
    ring_is_thin = size(both(ring, mine.expansions)) < _SAFE_RING
    cells = sites(state)
    while not is_empty(cells):
        cell = first(cells)
        cells = but_first(cells)
        worth = _WORTH_OF_BUILDING + judge.build_sheltered * to_rivals_city(state, cell)
        worth += judge.build_well_linked * float(size(both(around(only(cell)), mine.expansions)))
        reason = "Every expansion brings your next drone closer."
        if has(ring, cell):
            worth += judge.build_first_ring if ring_is_thin else judge.build_ring
            reason = "Beside the city, it stands whatever else falls."
        if has(theirs.ground, cell):
            worth += judge.build_shared
            reason = "This ground is shared, so take it before your rival does."
        if has(inner_ring(theirs), cell):
            worth += judge.build_in_rivals_ring
            reason = "It takes a cell that your rival needs beside their city."
        out.offer(BUILD + cell, worth, reason)
    out.offer(STOP_BUILDING, 0.0, "It keeps your tokens for later.")


def advise_stack(state: LineageState, out: Advice) -> None:
    """Only the best is offered: the mix tells too far ahead for a search to judge it."""
    setup = state.setup
    legal = state.legal()
    best = legal.at(0)
    most = 0.0
    for index in range(legal.count):
        left = state.mine.stockpile - setup.stacks[legal.at(index) - setup.stack_block]
        evenness = _evenness(state, left)
        if evenness > most:
            best = legal.at(index)
            most = evenness
    out.offer(best, most, "It spends what you have most of, and keeps your stockpile mixed.")


def advise_loot(state: LineageState, out: Advice) -> None:
    legal = state.legal()
    for index in range(legal.count):
        held = count(state.mine.stockpile, legal.at(index) - state.setup.take_block)
        out.offer(legal.at(index), -0.5 * float(held), "It is the kind that you have least of.")


def advise_launch(state: LineageState, out: Advice) -> None:
    cells = state.mine.home
    while not is_empty(cells):
        worth = -to_rivals_city(state, first(cells))
        out.offer(LAUNCH + first(cells), worth, "It is the nearest to your rival’s city.")
        cells = but_first(cells)


def _evenness(state: LineageState, pile: i64) -> float:
    """Expansions and trips in time both need several kinds, so no kind should run out."""
    evenness = 0.0
    for kind in range(state.setup.kinds):
        evenness += sqrt(float(count(pile, kind)))
    return evenness
