"""Looks at one player's buildings, and finds the groupings that a mission asks for."""

from typing import final

from librt.vecs import append
from mypy_extensions import i64

from pentapolis.games.empirebuilder.board import Board
from pentapolis.games.empirebuilder.components.missions import ALL, Mission, Pattern
from pentapolis.games.empirebuilder.components.packing import Packing
from pentapolis.kit import cells
from pentapolis.kit.cells import Cells


@final
class Survey:
    """It can be reused, and asked about buildings that are not there yet: see `suppose`."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.buildings = cells.nowhere()
        self.cities = cells.nowhere()
        self.by_rival = cells.nowhere()
        self.by_rival_city = cells.nowhere()
        self.packing = Packing()
        self._clump_row = cells.row_of(0)
        self._clumps: i64 = -1

    def suppose(self, buildings: Cells, cities: Cells) -> None:
        """Take these as the player's buildings, with the rivals' as they are."""
        self.buildings = buildings
        self.cities = cities
        self._clumps = -1

    def has_set(self, mission: Mission) -> bool:
        return self._count(mission, 1) > 0

    def count_sets(self, mission: Mission) -> i64:
        """The most sets that share no building. `packing` then holds their groupings."""
        return self._count(mission, cells.MOST)

    def clumps(self) -> i64:
        """How many clumps there are: runs of buildings that no chain links to another."""
        if self._clumps < 0:
            self._find_clumps()
        return self._clumps

    def clump(self, index: i64) -> Cells:
        return cells.at(self._clump_row, index)

    def faces_rivals(self, pattern: Pattern, hexes: Cells, count: i64) -> bool:
        """Whether enough of these `count` hexes are beside rivals and their cities."""
        return _enough(pattern.by_rival, cells.both(hexes, self.by_rival), count) and _enough(
            pattern.by_rival_city, cells.both(hexes, self.by_rival_city), count
        )

    def _count(self, mission: Mission, most: i64) -> i64:
        packing = self.packing
        packing.reset(mission)
        for pattern in mission.patterns:
            if not self._could_fit(pattern):
                return 0
        if self.clumps() < mission.groupings:
            return 0
        for clump in range(self._clumps):
            places = self.clump(clump)
            while cells.some(places):
                place, places = cells.first(places), cells.rest(places)
                packing.add_building(place, clump)
                for kind in range(i64(len(mission.patterns))):
                    self._find_groupings(mission.patterns[kind], kind, place)
        return packing.most_sets(most)

    def _could_fit(self, pattern: Pattern) -> bool:
        if (
            cells.size(cells.both(self.buildings, pattern.ground))
            < pattern.copies * pattern.smallest
        ):
            return False
        return cells.size(self.cities) >= pattern.copies * max(
            pattern.cities, pattern.value - pattern.largest
        )

    def _find_groupings(self, pattern: Pattern, kind: i64, place: i64) -> None:
        """Note each grouping that fits the pattern and has `place` as its first hex."""
        placements, buildings = pattern.placements, self.buildings
        for index in range(pattern.starts[place], pattern.starts[place + 1]):
            hexes = cells.at(placements, index)
            if cells.within(hexes, buildings):
                count = cells.size(hexes)
                cities = cells.size(cells.both(hexes, self.cities))
                if cities >= pattern.cities_among(count) and self.faces_rivals(
                    pattern, hexes, count
                ):
                    self.packing.add_grouping(hexes, kind, count)

    def _find_clumps(self) -> None:
        """The largest is put last, where the search need not try every way to fill it."""
        self._clumps = 0
        largest = cells.nowhere()
        left = self.buildings
        while cells.some(left):
            clump = edge = cells.only(cells.first(left))
            while cells.some(edge):
                left = cells.without(left, edge)
                edge = cells.both(self.board.beside(edge), left)
                clump = cells.either(clump, edge)
            if cells.size(clump) > cells.size(largest):
                clump, largest = largest, clump
            self._add_clump(clump)
        self._add_clump(largest)

    def _add_clump(self, clump: Cells) -> None:
        if cells.some(clump):
            if 2 * self._clumps == len(self._clump_row):
                self._clump_row = append(append(self._clump_row, 0), 0)
            cells.put(self._clump_row, self._clumps, clump)
            self._clumps += 1


def _enough(asked: i64, found: Cells, count: i64) -> bool:
    return asked == 0 or cells.size(found) >= (count if asked == ALL else asked)
