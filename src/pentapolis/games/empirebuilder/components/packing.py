"""Finds the true maximum number of sets that share no building.

A mission has up to three kinds of grouping. N sets exist exactly when there are disjoint
groupings, N of each that the mission asks for, with at most N in any one clump: by König's
edge-colouring theorem these can always be dealt into N sets that each use a clump at most once.
So the search picks groupings and never has to pair them up.

It takes the buildings in turn, clump by clump, and either starts a grouping at each or leaves it
out. It remembers dead ends, and gives up when too few buildings are left. A search that drags on
also puts prices on the buildings: see `pricing`.
"""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from pentapolis.games.empirebuilder.components.missions import Mission
from pentapolis.games.empirebuilder.components.pricing import Prices
from pentapolis.kit import cells, piles
from pentapolis.kit.cells import Cells
from pentapolis.kit.piles import Pile

# A row of `_buildings`
_PLACE: Final = 0
_CLUMP: Final = 1
_START: Final = 2  # the first grouping that starts at this building or a later one

# A row of `_groupings` and of `_kinds` begins with hexes: its own, or all that the kind uses.
_KIND: Final = 2
_SIZE: Final = 3
_COPIES: Final = 2
_SMALLEST: Final = 3

_ROW: Final = 4
_DROPPED: Final = 3
"""A kind that is never wanted."""
_PATIENCE: Final = 150
_EXASPERATION: Final = 4000
"""After so many steps the search sets rough prices, and then fine ones."""


@final
class Packing:
    """`wanted` is how many groupings of each kind are still to be found."""

    def __init__(self) -> None:
        self.chosen_count: i64 = 0
        self.steps: i64 = 0
        """How hard the last search was."""
        self._buildings = vec[i64]()
        self._groupings = vec[i64]()
        self._kinds = vec[i64]([0] * (3 * _ROW))
        self._chosen = vec[i64]()
        self._prices: Prices | None = None
        self._building_count: i64 = 0
        self._grouping_count: i64 = 0
        self._kind_count: i64 = 0
        self._sets: i64 = 0
        self._sizes_vary = False
        self._dead_ends: set[tuple[int, int, int, int]] = set()

    def reset(self, mission: Mission) -> None:
        self.chosen_count = self.steps = self._building_count = self._grouping_count = 0
        self._kind_count = len(mission.patterns)
        self._sizes_vary = False
        self._prices = None
        for kind in range(self._kind_count):
            pattern = mission.patterns[kind]
            cells.put(self._kinds, 2 * kind, cells.nowhere())
            self._kinds[kind * _ROW + _COPIES] = pattern.copies
            self._kinds[kind * _ROW + _SMALLEST] = pattern.largest
            self._sizes_vary = self._sizes_vary or pattern.smallest != pattern.largest

    def add_building(self, place: i64, clump: i64) -> None:
        at = self._building_count * _ROW
        rows = self._buildings = _with_room(self._buildings, at + 2 * _ROW)
        rows[at + _PLACE] = place
        rows[at + _CLUMP] = clump
        rows[at + _START] = self._grouping_count
        self._building_count += 1

    def add_grouping(self, hexes: Cells, kind: i64, count: i64) -> None:
        """Add a grouping that starts at the building added last."""
        at = self._grouping_count * _ROW
        rows = self._groupings = _with_room(self._groupings, at + _ROW)
        cells.put(rows, 2 * self._grouping_count, hexes)
        rows[at + _KIND] = kind
        rows[at + _SIZE] = count
        self._grouping_count += 1

    def most_sets(self, most: i64) -> i64:
        if not self._grouping_count:
            return 0
        self._buildings[self._building_count * _ROW + _START] = self._grouping_count
        if self._sizes_vary and most > 1:
            self._drop_wasteful()
        free = self._tally_kinds()
        one_set: Pile = 0
        for kind in range(self._kind_count):
            one_set += piles.of(kind, self._kinds[kind * _ROW + _COPIES])
        groupings = piles.total(one_set)
        sets: i64 = 0
        while sets < most:
            self._sets = sets + 1
            if self._dead_ends:
                self._dead_ends.clear()
            self._chosen = _with_room(self._chosen, groupings * self._sets)
            if not self._fill(0, free, one_set * self._sets, groupings * self._sets, -1, 0):
                break
            sets += 1
        self.chosen_count = groupings * sets
        return sets

    def chosen(self, index: i64) -> Cells:
        """One of the `chosen_count` groupings that make the sets."""
        return self._hexes(self._chosen[index])

    def chosen_kind(self, index: i64) -> i64:
        return self._groupings[self._chosen[index] * _ROW + _KIND]

    def _fill(self, at: i64, free: Cells, wanted: Pile, total: i64, clump: i64, room: i64) -> bool:
        """Whether the `total` wanted groupings fit in `free`, with `room` for more in `clump`."""
        if not total:
            return True
        buildings = self._buildings
        while at < self._building_count:
            row = at * _ROW
            if buildings[row + _CLUMP] != clump:
                clump = buildings[row + _CLUMP]
                room = self._sets
            place = buildings[row + _PLACE]
            start, end = buildings[row + _START], buildings[row + _ROW + _START]
            if room and start < end and cells.has(free, place):
                if not self._might_fit(at, free, wanted, total, room):
                    return False
                prices = self._prices
                slack = 0 if prices is None else self._slack(prices, free, wanted)
                if slack < 0 or self._is_dead_end(free, wanted, min(room, total)):
                    return False
                for index in range(start, end):
                    kind = self._groupings[index * _ROW + _KIND]
                    hexes = self._hexes(index)
                    if not piles.count(wanted, kind) or not cells.within(hexes, free):
                        continue
                    if prices and prices.of_groupings[index] - prices.cheapest[kind] > slack:
                        continue
                    left, others = cells.without(free, hexes), wanted - piles.one(kind)
                    if self._fill(at + 1, left, others, total - 1, clump, room - 1):
                        self._chosen[total - 1] = index
                        return True
            free = cells.dropping(free, place)
            at += 1
        return False

    def _is_dead_end(self, free: Cells, wanted: Pile, room: i64) -> bool:
        """Success ends the search, so a position that comes up again has failed before."""
        self.steps += 1
        if self.steps < _PATIENCE:
            return False
        if self.steps == _PATIENCE:
            self._set_prices(300, 8)
        elif self.steps == _EXASPERATION:
            self._set_prices(3000, 64)
        known = len(self._dead_ends)
        self._dead_ends.add((free[0], free[1], wanted, room))
        return len(self._dead_ends) == known

    def _might_fit(self, at: i64, free: Cells, wanted: Pile, total: i64, room: i64) -> bool:
        buildings, kinds = self._buildings, self._kinds
        last_clump = buildings[(self._building_count - 1) * _ROW + _CLUMP]
        if total > room + self._sets * (last_clump - buildings[at * _ROW + _CLUMP]):
            return False
        needed: i64 = 0
        for kind in range(self._kind_count):
            row = kind * _ROW
            count = piles.count(wanted, kind)
            usable = cells.both(free, cells.at(kinds, 2 * kind))
            if cells.size(usable) < count * kinds[row + _SMALLEST]:
                return False
            needed += count * kinds[row + _SMALLEST]
        return cells.size(free) >= needed

    def _slack(self, prices: Prices, free: Cells, wanted: Pile) -> i64:
        """How much more the free buildings cost than the cheapest of what is wanted."""
        slack = prices.of(free)
        for kind in range(self._kind_count):
            slack -= piles.count(wanted, kind) * prices.cheapest[kind]
        return slack

    def _hexes(self, index: i64) -> Cells:
        return cells.at(self._groupings, 2 * index)

    def _drop_wasteful(self) -> None:
        """A grouping that contains a smaller one of its kind is never needed."""
        rows = self._groupings
        for small in range(self._grouping_count):
            kind, hexes = rows[small * _ROW + _KIND], cells.at(rows, 2 * small)
            if kind != _DROPPED and rows[small * _ROW + _SIZE] < 4:
                for other in range(self._grouping_count):
                    is_larger = cells.within(hexes, cells.at(rows, 2 * other)) and other != small
                    if is_larger and rows[other * _ROW + _KIND] == kind:
                        rows[other * _ROW + _KIND] = _DROPPED

    def _tally_kinds(self) -> Cells:
        """Fill in each kind's buildings and smallest size. Returns the buildings of any use."""
        rows, kinds = self._groupings, self._kinds
        useful = cells.nowhere()
        for index in range(self._grouping_count):
            kind = rows[index * _ROW + _KIND]
            if kind != _DROPPED:
                hexes = self._hexes(index)
                useful = cells.either(useful, hexes)
                row = kind * _ROW
                cells.put(kinds, 2 * kind, cells.either(cells.at(kinds, 2 * kind), hexes))
                kinds[row + _SMALLEST] = min(kinds[row + _SMALLEST], rows[index * _ROW + _SIZE])
        return useful

    def _set_prices(self, rounds: i64, fineness: i64) -> None:
        copies = vec[i64]([self._kinds[kind * _ROW + _COPIES] for kind in range(self._kind_count)])
        prices = self._prices = Prices(copies)
        for index in range(self._grouping_count):
            prices.add_grouping(self._hexes(index), self._groupings[index * _ROW + _KIND])
        prices.settle(rounds, fineness)


def _with_room(rows: vec[i64], length: i64) -> vec[i64]:
    while len(rows) < length:
        rows = append(rows, 0)
    return rows
