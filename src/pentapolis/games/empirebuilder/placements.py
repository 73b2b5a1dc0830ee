"""Lists every place on a map where a mission's groupings could stand."""

from bisect import bisect_left
from collections.abc import Iterator
from typing import Final

from pentapolis.games.empirebuilder.phrases.missions import Pattern
from pentapolis.games.empirebuilder.rules.board import Board
from pentapolis.games.empirebuilder.rules.cards import ALL, Part
from pentapolis.games.empirebuilder.rules.hexes import WORD, Hexes, listed

Spots = tuple[tuple[int, int], ...]

SHAPES: Final[dict[str, Spots]] = {
    "line": ((0, 0), (1, 0), (2, 0), (3, 0)),
    "triangle": ((0, 1), (1, 0), (1, 1)),
    "bend": ((0, 1), (1, 0), (2, 0)),
    "diamond": ((0, 1), (1, 0), (1, 1), (2, 0)),
    "arc": ((0, 1), (1, 0), (2, 0), (2, 1)),
    "star": ((1, 1), (0, 1), (2, 0), (1, 2)),
}
"""In axial coordinates. Each is its own mirror image, so turning it gives every form."""


class Placer:
    """Here a set of hexes is one whole number, which is quickest in plain Python."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._land = _whole(board.land)
        self._rings = [_whole(board.around(place)) for place in range(len(board.names))]
        self._groupings = [set[int](), {1 << place for place in listed(board.land)}]

    def part(self, pattern: Pattern) -> Part:
        board = self._board
        found = [
            hexes
            for size in range(pattern.smallest, pattern.largest + 1)
            for hexes in self._shaped(pattern.shape, size)
        ]
        for need in pattern.needs:
            if need.terrains:
                terrain = board.made_of(need.terrains)
                fit = _whole(terrain if need.kind == "on" else board.beside(terrain))
                if need.least == ALL:
                    found = [hexes for hexes in found if not hexes & ~fit]
                else:
                    found = [hexes for hexes in found if (hexes & fit).bit_count() >= need.least]
        if pattern.citadels:
            rings = [self._rings[citadel] for citadel in listed(board.citadels)]
            found = [
                hexes
                for hexes in found
                if sum(1 for ring in rings if ring & hexes) >= pattern.citadels
            ]
        found.sort(key=lambda hexes: (hexes & -hexes, hexes.bit_count(), hexes))
        firsts = [hexes & -hexes for hexes in found]
        starts = [bisect_left(firsts, 1 << place) for place in range(len(board.names) + 1)]
        part = Part(pattern.copies, [_halves(hexes) for hexes in found], starts)
        part.smallest, part.largest, part.value = pattern.smallest, pattern.largest, pattern.value
        part.cities = pattern.least("city")
        part.by_rival, part.by_rival_city = pattern.least("rival"), pattern.least("rival city")
        return part

    def _shaped(self, shape: str, size: int) -> set[int]:
        if shape in SHAPES:
            return set(self._laid(SHAPES[shape][:size]))
        while len(self._groupings) <= size:
            self._groupings.append({h for hexes in self._groupings[-1] for h in self._grown(hexes)})
        return self._groupings[size]

    def _laid(self, spots: Spots) -> Iterator[int]:
        at_spot = self._board.at_spot
        spots = tuple((q - spots[0][0], r - spots[0][1]) for q, r in spots)
        for _ in range(6):
            spots = tuple((-r, q + r) for q, r in spots)
            for across, down in at_spot:
                places = [at_spot.get((across + q, down + r), -1) for q, r in spots]
                if -1 not in places and not (hexes := sum(1 << p for p in places)) & ~self._land:
                    yield hexes

    def _grown(self, hexes: int) -> Iterator[int]:
        edge = _whole(self._board.beside(_halves(hexes))) & self._land & ~hexes
        while edge:
            yield hexes | edge & -edge
            edge &= edge - 1


def _whole(hexes: Hexes) -> int:
    low, high = map(int, hexes)
    return low | high << WORD


def _halves(hexes: int) -> Hexes:
    return hexes & (1 << WORD) - 1, hexes >> WORD
