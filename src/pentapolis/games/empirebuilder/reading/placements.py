"""Lists every place on a map where a mission's groupings could stand."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cache

from pentapolis.games.empirebuilder.board import SHAPES, Board, Spot
from pentapolis.games.empirebuilder.components.missions import ALL, Pattern
from pentapolis.kit import cells
from pentapolis.kit.sets import NONE

Placement = frozenset[int]


class Placer:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._land = frozenset(cells.members(board.land))
        self._rings = [frozenset(cells.members(board.around(p))) for p in range(len(board.names))]
        self._shaped = cache(self._list_shaped)

    def place(self, pattern: Pattern) -> Pattern:
        board = self._board
        sizes = range(pattern.smallest, pattern.largest + 1)
        shape = pattern.shape if pattern.shape in SHAPES else ""
        found = [places for size in sizes for places in self._shaped(shape, size)]
        for need in pattern.needs:
            if need.terrains:
                terrain = board.made_of(need.terrains)
                fit = set(cells.members(terrain if need.kind == "on" else board.beside(terrain)))
                if need.least == ALL:
                    found = [places for places in found if places <= fit]
                else:
                    least = need.least
                    found = [places for places in found if len(places.intersection(fit)) >= least]
        if pattern.citadels:
            rings = [self._rings[citadel] for citadel in cells.members(board.citadels)]
            most_missed = len(rings) - pattern.citadels
            found = [each for each in found if sum(map(each.isdisjoint, rings)) <= most_missed]
        found.sort(key=min)
        firsts = list(map(min, found))
        pattern.fits_on(found, [bisect_left(firsts, p) for p in range(len(board.names) + 1)])
        return pattern

    def _list_shaped(self, shape: str, size: int) -> list[Placement]:
        """With no `shape`, every connected grouping."""
        if shape:
            found = self._laid(SHAPES[shape][:size])
        else:
            found = self._grown(size) if size > 1 else (frozenset([p]) for p in self._land)
        return sorted(set(found), key=lambda places: sorted(places, reverse=True))

    def _laid(self, spots: list[Spot]) -> Iterator[Placement]:
        at_spot = self._board.at_spot
        spots = [(q - spots[0][0], r - spots[0][1]) for q, r in spots]
        for _ in range(6):
            spots = [(-r, q + r) for q, r in spots]
            for across, down in at_spot:
                places = frozenset([at_spot.get((across + q, down + r), NONE) for q, r in spots])
                if places <= self._land:
                    yield places

    def _grown(self, size: int) -> Iterator[Placement]:
        for places in self._shaped("", size - 1):
            edge = {near for place in places for near in self._rings[place]} - places
            yield from (places.union([near]) for near in edge if near in self._land)
