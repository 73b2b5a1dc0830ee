"""Prices on buildings, which tell a long search for sets when to give up.

Whatever the prices, disjoint groupings cannot cost more than all the free buildings do. Prices
that make this bite are high on the buildings in most demand. Raising those of the cheapest
groupings again and again finds them, and the bound nears that of the linear programme.
"""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from pentapolis.kit import cells
from pentapolis.kit.cells import MOST, Cells

_MEMBERS: Final = 4
_NO_HEX: Final = MOST
_DEAREST: Final = 0x100_0000_0000_0000
_DEAR_ENOUGH: Final = 0x1_0000_0000_0000


@final
class Prices:
    def __init__(self, copies: vec[i64]) -> None:
        self.of_groupings = vec[i64]()
        self.cheapest = vec[i64]([0] * len(copies))
        """By kind, the price of its cheapest grouping."""
        self._copies = copies
        self._of_hexes = vec[i64]([0] * (_NO_HEX + 1))
        self._kinds = vec[i64]()
        self._members = vec[i64]()
        self._bargains = vec[i64]([0] * len(copies))

    def add_grouping(self, hexes: Cells, kind: i64) -> None:
        self._kinds = append(self._kinds, kind)
        self.of_groupings = append(self.of_groupings, 0)
        for _ in range(_MEMBERS):
            place: i64 = _NO_HEX
            if cells.some(hexes):
                place, hexes = cells.first(hexes), cells.rest(hexes)
                self._of_hexes[place] = 4096 if kind < len(self._copies) else self._of_hexes[place]
            self._members = append(self._members, place)

    def settle(self, rounds: i64, fineness: i64) -> None:
        """Each round raises prices by 1 part in `fineness`."""
        prices = self._of_hexes
        best = prices[:]
        best_ratio = 0.0
        total: i64 = 0
        for price in prices:
            total += price
        for _ in range(rounds):
            ratio = float(self._appraise()) / float(total)
            if ratio > best_ratio:
                best, best_ratio = prices[:], ratio
            for kind in range(i64(len(self._copies))):
                start = _MEMBERS * self._bargains[kind]
                for member in range(start, start + _MEMBERS):
                    rise = prices[self._members[member]] * self._copies[kind] // fineness
                    prices[self._members[member]] += rise
                    total += rise
            if total >= _DEAR_ENOUGH:
                break
        self._of_hexes = best
        self._appraise()

    def of(self, hexes: Cells) -> i64:
        total: i64 = 0
        while cells.some(hexes):
            total += self._of_hexes[cells.first(hexes)]
            hexes = cells.rest(hexes)
        return total

    def _appraise(self) -> i64:
        """Price every grouping. Returns what the cheapest set would cost."""
        prices, members, kinds = self._of_hexes, self._members, self._kinds
        cheapest, of_groupings = self.cheapest, self.of_groupings
        kind_count: i64 = len(cheapest)
        for kind in range(kind_count):
            cheapest[kind] = _DEAREST
        for index in range(i64(len(kinds))):
            at = _MEMBERS * index
            price = prices[members[at]] + prices[members[at + 1]]
            price += prices[members[at + 2]] + prices[members[at + 3]]
            of_groupings[index] = price
            kind = kinds[index]
            if kind < kind_count and price < cheapest[kind]:
                cheapest[kind] = price
                self._bargains[kind] = index
        cost: i64 = 0
        for kind in range(kind_count):
            cost += self._copies[kind] * cheapest[kind]
        return cost
