"""Finds the best whole deal that every other party should accept, and that extends the draft.

Where there is none and an offer is too mean, it names a price: the offer's author has shown that
they want those goods, perhaps more than the planner can see.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.games.rebuild import board
from pentapolis.games.rebuild.advisor.diplomacy import Diplomat, have_a_common_rival
from pentapolis.games.rebuild.advisor.weights import WIN
from pentapolis.games.rebuild.board import Deal
from pentapolis.games.rebuild.components.tokens import mixes
from pentapolis.games.rebuild.position import City
from pentapolis.games.rebuild.rules import barter
from pentapolis.kit import heaps, sets
from pentapolis.kit.heaps import Heap
from pentapolis.kit.sets import Set

_LARGEST_PARCEL: Final = 3
_LARGEST_SWAP: Final = 4
_COOLING_OFF: Final = 2
"""Rounds for which a seat that declined is left in peace."""


@final
class Dealmaker:
    def __init__(self, diplomat: Diplomat) -> None:
        self.diplomat = diplomat
        self.weights = diplomat.weights
        self.best: Deal = 0
        self.appeal = 0.0
        """That of `best` to the seat that acts."""
        is_duel = diplomat.planner.setup.players == 2
        self._worth_asking = (
            self.weights.worth_asking_in_a_duel if is_duel else self.weights.worth_asking
        )
        self._merit = 0.0
        self._pricing = False
        goods: list[int] = list(diplomat.planner.setup.goods)
        self._parcels = vec[Heap](
            [parcel for size in range(_LARGEST_PARCEL) for parcel in mixes(goods, size + 1)]
        )

    def search(self, city: City) -> bool:
        """Whether there is such a deal. It is then `best`."""
        self.best = 0
        seat = city.player
        partners = _approachable(city)
        for first in range(city.setup.players):
            if sets.has(partners, first):
                if city.offer == 0 or first == city.author:
                    self._try_swaps(city, first)
                for second in range(city.setup.players):
                    if second != first and sets.has(partners, second):
                        self._try_rings(city, seat, first, second)
        if city.offer != 0:
            self._try_amendments(city)
            if self.best == 0:
                self._name_a_price(city)
        if self.best == 0 and city.draft != 0:
            self._try_additions(city, city.draft, 2)
        return self.best != 0

    def _try_swaps(self, city: City, partner: i64) -> None:
        seat = city.player
        planner = self.diplomat.planner
        mine = city.holdings(seat)
        theirs = city.holdings(partner)
        before = planner.worth(city, seat, mine)
        for taken in self._parcels:
            if not heaps.covers(theirs, taken):
                continue
            for given in self._parcels:
                if not heaps.covers(mine, given) or _overlap(given, taken):
                    continue
                small = heaps.total(given + taken) <= _LARGEST_SWAP
                if small and planner.worth(city, seat, mine - given + taken) > before:
                    deal = _with_parcel(0, seat, partner, given)
                    self._try(city, _with_parcel(deal, partner, seat, taken))

    def _try_rings(self, city: City, seat: i64, first: i64, second: i64) -> None:
        """One good each, passed round three players."""
        for mine in city.setup.goods:
            if not _holds(city, seat, mine):
                continue
            for firsts in city.setup.goods:
                if firsts == mine or not _holds(city, first, firsts):
                    continue
                for seconds in city.setup.goods:
                    if seconds != mine and seconds != firsts and _holds(city, second, seconds):
                        deal = board.with_transfer(0, board.transfer_of(seat, first, mine))
                        deal = board.with_transfer(deal, board.transfer_of(first, second, firsts))
                        deal = board.with_transfer(deal, board.transfer_of(second, seat, seconds))
                        self._try(city, deal)

    def _try_amendments(self, city: City) -> None:
        """The offer with one transfer dropped, one added, or both."""
        offer = board.with_pledgers(city.offer, 0)
        self._try_additions(city, offer, 1)
        for index in range(board.size_of(offer)):
            self._try_additions(city, board.without_transfer_at(offer, index), 1)

    def _name_a_price(self, city: City) -> None:
        self.diplomat.weigh(city, city.offer, barter.parties(city, city.offer, city.author))
        if self.diplomat.appeal(city, city.player) <= 0.0:
            self._pricing = True
            self._try_amendments(city)
            self._pricing = False

    def _try_additions(self, city: City, deal: Deal, most: i64) -> None:
        self._try(city, deal)
        if most == 0 or board.size_of(deal) >= city.setup.transfers_per_deal:
            return
        seats = sets.either(barter.parties(city, deal, city.player), board.named_in(city.offer))
        for transfer in city.setup.transfers:
            giver = board.giver_of(transfer)
            if sets.has(seats, giver) and sets.has(seats, board.taker_of(transfer)):
                spare = city.holdings(giver) - board.given_by(deal, giver)
                if heaps.count(spare, board.good_of(transfer)) > 0:
                    self._try_additions(city, board.with_transfer(deal, transfer), most - 1)

    def _try(self, city: City, deal: Deal) -> None:
        if deal == 0 or board.size_of(deal) > city.setup.transfers_per_deal:
            return
        if board.beyond(city.draft, deal) != 0:
            return
        parties = barter.parties(city, deal, city.player)
        pledged = board.pledgers_of(city.draft)
        if pledged == 0:
            self._judge(city, deal, parties)
        wanted = pledged != 0 or board.pledgers_of(city.offer) != 0
        if sets.within(pledged, parties) and (wanted or _calls_for_a_pledge(city, parties)):
            self._judge(city, board.with_pledgers(deal, parties), parties)

    def _judge(self, city: City, deal: Deal, parties: Set) -> None:
        seat = city.player
        if city.offer != 0 and (deal == city.offer or not sets.has(parties, city.author)):
            return
        diplomat = self.diplomat
        diplomat.weigh(city, deal, parties)
        appeal = diplomat.appeal(city, seat)
        if self._pricing:
            kindness = diplomat.gains[city.author]
            if kindness < self.weights.steepest_price or not _meets_a_wish(city, deal):
                return
            if self._least_appeal(city, sets.dropping(parties, city.author)) > 0.0:
                self._keep_if_best(city, deal, appeal, kindness)
        elif appeal >= self._worth_asking:
            least = self._least_appeal(city, parties)
            if least > 0.0:
                self._keep_if_best(city, deal, appeal, appeal + self.weights.fairness * least)

    def _least_appeal(self, city: City, seats: Set) -> float:
        """Of the deal last weighed. It is below 0 too if one of the seats is left worse off."""
        least = WIN
        for seat in range(city.setup.players):
            if sets.has(seats, seat):
                gain = self.diplomat.gains[seat]
                least = min(least, gain if gain < 0.0 else self.diplomat.appeal(city, seat))
        return least

    def _keep_if_best(self, city: City, deal: Deal, appeal: float, merit: float) -> None:
        merit -= self.weights.per_transfer * float(board.size_of(deal))
        if city.offer != 0:
            changes = board.size_of(board.beyond(deal, city.offer))
            changes += board.size_of(board.beyond(city.offer, deal))
            merit -= self.weights.per_change * float(changes)
        better = self.best == 0 or merit > self._merit
        if better and not city.was_declined(city.player, deal):
            self.best = deal
            self.appeal = appeal
            self._merit = merit


def _meets_a_wish(city: City, deal: Deal) -> bool:
    """Whether the offer's author gets something that they asked for, and does not hand it back."""
    taken = board.taken_by(deal, city.author)
    asked_for = _overlap(taken, board.taken_by(city.offer, city.author))
    return asked_for and not _overlap(taken, board.given_by(deal, city.author))


def _approachable(city: City) -> Set:
    """Not those who broke a pledge or have just declined, unless theirs is the offer at hand."""
    seat = city.player
    seats = sets.without(sets.dropping(barter.traders(city), seat), city.betrayed_by[seat])
    for other in range(city.setup.players):
        refused_in = city.refused_in(seat, other)
        if refused_in > 0 and city.round - refused_in < _COOLING_OFF:
            seats = sets.dropping(seats, other)
    return sets.adding(seats, city.author) if city.offer != 0 else seats


def _calls_for_a_pledge(city: City, parties: Set) -> bool:
    strangers = sets.without(sets.dropping(parties, city.player), city.allies[city.player])
    return strangers != 0 and have_a_common_rival(city, parties)


def _holds(city: City, seat: i64, good: i64) -> bool:
    return heaps.count(city.holdings(seat), good) > 0


def _overlap(parcel: Heap, other: Heap) -> bool:
    return heaps.common(parcel, other) != 0


def _with_parcel(deal: Deal, giver: i64, taker: i64, parcel: Heap) -> Deal:
    while parcel != 0:
        good = heaps.first(parcel)
        deal = board.with_transfer(deal, board.transfer_of(giver, taker, good))
        parcel -= heaps.one(good)
    return deal
