"""The masks against plain coordinates, above all where the two halves meet."""

import random
from functools import reduce

from pentapolis.games.lineage.rules import board, piles


def mask(cells):
    return reduce(board.either, map(board.only, cells), board.nowhere())


def gaps(cell, other):
    return abs(cell % 12 - other % 12), abs(cell // 12 - other // 12)


def test_neighbours_and_reach_match_the_coordinates():
    for cell in range(96):
        apart = {other: gaps(cell, other) for other in range(96)}
        near = [other for other, gap in apart.items() if max(gap) <= 1]
        assert board.listed(board.around(board.only(cell))) == near
        for steps in (0, 1, 5, 12, 72):
            reach = [other for other, gap in apart.items() if sum(gap) <= steps]
            assert board.listed(board.within(cell, steps)) == reach
            assert board.size(board.within(cell, steps)) == len(reach)


def test_chains_match_a_plain_search():
    rng = random.Random(0)
    for _ in range(100):
        start, *links = rng.sample(range(96), 36)
        reached = [start]
        for cell in reached:
            reached += [at for at in links if at not in reached and max(gaps(cell, at)) == 1]
        assert board.listed(board.linked(board.only(start), mask(links))) == sorted(reached[1:])


def test_a_pile_covers_a_price_only_kind_by_kind():
    for kind in range(piles.MOST_KINDS):
        others = sum(piles.pile_of(other, 511) for other in range(6) if other != kind)
        assert piles.covers(others + piles.pile_of(kind, 2), piles.pile_of(kind, 2))
        assert not piles.covers(others + piles.pile_of(kind, 1), piles.pile_of(kind, 2))
