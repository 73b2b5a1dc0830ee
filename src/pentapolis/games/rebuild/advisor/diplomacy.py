"""How a seat feels about a whole deal, given who else gains by it and who has broken faith."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.games.rebuild import board
from pentapolis.games.rebuild.advisor.planner import Planner
from pentapolis.games.rebuild.advisor.weights import WIN, Weights
from pentapolis.games.rebuild.board import MOST_SEATS, Deal
from pentapolis.games.rebuild.position import City
from pentapolis.kit import seats, sets
from pentapolis.kit.heaps import Heap
from pentapolis.kit.sets import Set

HANDS_OVER_THE_WIN: Final = -30.0
SETS_UP_THE_WIN: Final = -25.0
UNWANTED_PLEDGE: Final = -20.0


def one_point_away(city: City, seat: i64) -> bool:
    return city.points[seat] > 0 and city.points[seat] + 1 >= city.setup.points_to_win


def is_trusted(city: City, seat: i64, other: i64) -> bool:
    """Whether the seat would stand in an alliance with the other."""
    if city.setup.players == 2 or sets.has(city.betrayed_by[seat], other):
        return False
    return not one_point_away(city, other)


def have_a_common_rival(city: City, parties: Set) -> bool:
    """Whether somebody outside the deal is ahead of everybody in it."""
    inside: i64 = 0
    outside: i64 = 0
    for seat in range(city.setup.players):
        if sets.has(parties, seat):
            inside = max(inside, city.points[seat])
        else:
            outside = max(outside, city.points[seat])
    return outside > inside


@final
class Diplomat:
    """`weigh` a deal, and then ask for its `appeal` to any party."""

    def __init__(self, planner: Planner) -> None:
        self.planner = planner
        self.weights = planner.weights
        self.gains = vec[float]([0.0] * MOST_SEATS)
        self._parties: Set = 0
        self._pledged = False
        self._winners: Set = 0
        self._new_winners: Set = 0
        self._next_winners: Set = 0

    def weigh(self, city: City, deal: Deal, parties: Set) -> None:
        self._parties = parties
        self._pledged = board.pledgers_of(deal) != 0
        self._winners = self._new_winners = self._next_winners = 0
        for seat in range(city.setup.players):
            if sets.has(parties, seat):
                held = city.holdings(seat)
                after = held - board.given_by(deal, seat) + board.taken_by(deal, seat)
                worth = self.planner.worth(city, seat, after)
                self.gains[seat] = worth - self.planner.worth(city, seat, held)
                if worth >= WIN:
                    self._winners = sets.adding(self._winners, seat)
                    if self.gains[seat] > 0.0:
                        self._new_winners = sets.adding(self._new_winners, seat)
                elif self._wins_next(city, seat, after) and not self._wins_next(city, seat, held):
                    self._next_winners = sets.adding(self._next_winners, seat)

    def _wins_next(self, city: City, seat: i64, holdings: Heap) -> bool:
        """Whether the zone's power is sure to bring all that a win still lacks."""
        gain = city.zone(seat).power.gain
        if gain == 0 or not one_point_away(city, seat):
            return False
        return self.planner.worth(city, seat, holdings + gain) >= WIN

    def appeal(self, city: City, seat: i64) -> float:
        """Above 0, the seat would accept."""
        if self._new_winners != 0:
            first = seats.first_from(self._winners, city.token_holder)
            if sets.has(self._new_winners, first):
                return WIN if first == seat else HANDS_OVER_THE_WIN
        if sets.dropping(self._next_winners, seat) != 0:
            return SETS_UP_THE_WIN
        total = self.gains[seat]
        for other in range(city.setup.players):
            if other != seat and sets.has(self._parties, other):
                if self._pledged and not is_trusted(city, seat, other):
                    return UNWANTED_PLEDGE
                if self._pledged and not sets.has(city.allies[seat], other):
                    total += self.weights.friendship
                if sets.has(city.betrayed_by[seat], other):
                    total -= self.weights.grudge
                total -= _envy(city, self.weights, seat, other) * self.gains[other]
        return total


def _envy(city: City, weights: Weights, seat: i64, other: i64) -> float:
    if city.setup.players == 2:
        return weights.envy_in_a_duel
    ahead = city.points[other] > city.points[seat] or one_point_away(city, other)
    envy = weights.envy_of_a_leader if ahead else weights.envy
    return envy * weights.allies_share if sets.has(city.allies[seat], other) else envy
