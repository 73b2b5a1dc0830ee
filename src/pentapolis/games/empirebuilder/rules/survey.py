"""Looks at one player's buildings, and finds the groupings that a mission asks for."""

from typing import final

from librt.vecs import append, vec
from mypy_extensions import i64

from pentapolis.games.empirebuilder.rules.board import Board
from pentapolis.games.empirebuilder.rules.cards import ALL, Mission, Part
from pentapolis.games.empirebuilder.rules.empire import Empire
from pentapolis.games.empirebuilder.rules.hexes import (
    MOST_HEXES,
    Hexes,
    both,
    either,
    first,
    nowhere,
    only,
    rest,
    size,
    some,
    without,
)
from pentapolis.games.empirebuilder.rules.packing import Packing


@final
class Survey:
    """It can be reused, and asked about buildings that are not there yet: see `suppose`."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.buildings = nowhere()
        self.cities = nowhere()
        self.by_rival = nowhere()
        self.by_rival_city = nowhere()
        self.packing = Packing()
        self._clump_words = vec[i64]()
        self._clumps: i64 = -1

    def look_at(self, empires: list[Empire], seat: i64) -> None:
        rival_cities = nowhere()
        self.by_rival = nowhere()
        for other in range(i64(len(empires))):
            if other != seat:
                self.by_rival = either(self.by_rival, empires[other].reach)
                rival_cities = either(rival_cities, empires[other].cities)
        self.by_rival_city = self.board.beside(rival_cities)
        self.suppose(empires[seat].buildings, empires[seat].cities)

    def suppose(self, buildings: Hexes, cities: Hexes) -> None:
        """Take these as the player's buildings, with the rivals' as they are."""
        self.buildings = buildings
        self.cities = cities
        self._clumps = -1

    def has_set(self, mission: Mission) -> bool:
        return self._count(mission, 1) > 0

    def count_sets(self, mission: Mission) -> i64:
        """The most sets that share no building. `packing` then holds their groupings."""
        return self._count(mission, MOST_HEXES)

    def clumps(self) -> i64:
        """How many clumps there are: runs of buildings that no chain links to another."""
        if self._clumps < 0:
            self._find_clumps()
        return self._clumps

    def clump(self, index: i64) -> Hexes:
        return self._clump_words[2 * index], self._clump_words[2 * index + 1]

    def faces_rivals(self, part: Part, hexes: Hexes, count: i64) -> bool:
        """Whether enough of these `count` hexes are beside rivals and their cities."""
        return _enough(part.by_rival, both(hexes, self.by_rival), count) and _enough(
            part.by_rival_city, both(hexes, self.by_rival_city), count
        )

    def _count(self, mission: Mission, most: i64) -> i64:
        packing = self.packing
        packing.reset(mission)
        for part in mission.parts:
            if not self._could_fit(part):
                return 0
        if self.clumps() < mission.groupings:
            return 0
        for clump in range(self._clumps):
            places = self.clump(clump)
            while some(places):
                place = first(places)
                places = rest(places)
                packing.add_building(place, clump)
                for kind in range(i64(len(mission.parts))):
                    self._find_groupings(mission.parts[kind], kind, place)
        return packing.most_sets(most)

    def _could_fit(self, part: Part) -> bool:
        if size(both(self.buildings, part.ground)) < part.copies * part.smallest:
            return False
        return size(self.cities) >= part.copies * max(part.cities, part.value - part.largest)

    def _find_groupings(self, part: Part, kind: i64, place: i64) -> None:
        """Note each grouping that fits the part and has `place` as its first hex."""
        lows, highs = part.lows, part.highs
        not_low, not_high = ~self.buildings[0], ~self.buildings[1]
        for index in range(part.starts[place], part.starts[place + 1]):
            if (lows[index] & not_low) | (highs[index] & not_high) == 0:
                hexes = part.placement(index)
                count = size(hexes)
                cities = size(both(hexes, self.cities))
                if cities >= part.cities_among(count) and self.faces_rivals(part, hexes, count):
                    self.packing.add_grouping(hexes, kind, count)

    def _find_clumps(self) -> None:
        """The largest is put last, where the search need not try every way to fill it."""
        self._clumps = 0
        largest = nowhere()
        left = self.buildings
        while some(left):
            clump = edge = only(first(left))
            while some(edge):
                left = without(left, edge)
                edge = both(self.board.beside(edge), left)
                clump = either(clump, edge)
            if size(clump) > size(largest):
                clump, largest = largest, clump
            self._add_clump(clump)
        self._add_clump(largest)

    def _add_clump(self, clump: Hexes) -> None:
        if some(clump):
            at = 2 * self._clumps
            if at == len(self._clump_words):
                self._clump_words = append(append(self._clump_words, 0), 0)
            self._clump_words[at] = clump[0]
            self._clump_words[at + 1] = clump[1]
            self._clumps += 1


def _enough(asked: i64, found: Hexes, count: i64) -> bool:
    return asked == 0 or size(found) >= (count if asked == ALL else asked)
