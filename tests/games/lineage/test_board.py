"""The sets of cells against plain coordinates, above all at the edges."""

import random

from pentapolis.games.lineage import board
from pentapolis.kit import cells


def gaps(cell, other):
    return abs(cell % 12 - other % 12), abs(cell // 12 - other // 12)


def test_neighbours_and_reach_match_the_coordinates():
    for cell in range(96):
        apart = {other: gaps(cell, other) for other in range(96)}
        near = [other for other, gap in apart.items() if max(gap) <= 1]
        assert cells.members(board.around(cells.only(cell))) == near
        assert cells.members(board.block_of(cell)) == near
        for steps in (0, 1, 5, 12, 72):
            reach = [other for other, gap in apart.items() if sum(gap) <= steps]
            assert cells.members(board.within(cell, steps)) == reach
            assert cells.size(board.within(cell, steps)) == len(reach)


def test_chains_match_a_plain_search():
    rng = random.Random(0)
    for _ in range(100):
        start, *links = rng.sample(range(96), 36)
        reached = [start]
        for cell in reached:
            reached += [at for at in links if at not in reached and max(gaps(cell, at)) == 1]
        assert cells.members(board.linked(cells.only(start), cells.gathered(links))) == sorted(
            reached[1:]
        )
