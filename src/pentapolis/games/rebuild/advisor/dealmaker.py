"""Finds the best whole deal that every other party should accept, and that extends the draft.

Where there is none and an offer is too mean, it names a price: the offer's author has shown that
they want those goods, perhaps more than the planner can see.
"""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from pentapolis.games.rebuild.advisor.diplomacy import Diplomat, have_a_common_rival
from pentapolis.games.rebuild.advisor.weights import WIN
from pentapolis.games.rebuild.rules import barter, deals
from pentapolis.games.rebuild.rules.seats import among, only
from pentapolis.games.rebuild.rules.state import City
from pentapolis.games.rebuild.rules.tokens import GOODS, count, covers, goods_in, one

_LARGEST_PARCEL: Final = 3
_LARGEST_SWAP: Final = 4
_WORTH_ASKING: Final = 0.04
"""The least appeal, to its drafter, of a deal that is put to anybody."""
_FAIRNESS: Final = 0.6
"""How much the appeal to the least pleased partner counts: a fair deal is likelier to be taken."""
_PER_TRANSFER: Final = 0.004
_PER_CHANGE: Final = 0.015
_STEEPEST_PRICE: Final = -0.08
"""The most that a named price may seem to lose the one who is asked to pay it."""
_COOLING_OFF: Final = 2
"""Rounds for which a seat that declined is left in peace."""


@final
class Dealmaker:
    def __init__(self, diplomat: Diplomat) -> None:
        self.diplomat = diplomat
        self.best: i64 = 0
        self.appeal = 0.0
        """That of `best` to the seat that acts."""
        self._merit = 0.0
        self._pricing = False
        self._parcels = vec[i64]([0])
        start: i64 = 0
        for _ in range(_LARGEST_PARCEL):
            end = len(self._parcels)
            for index in range(start, end):
                for good in range(i64(GOODS)):
                    if self._parcels[index] < one(good + 1):
                        self._parcels = append(self._parcels, self._parcels[index] + one(good))
            start = end

    def search(self, city: City) -> bool:
        """Whether there is such a deal. It is then `best`."""
        self.best = 0
        seat = city.player
        partners = _approachable(city)
        for first in range(city.setup.players):
            if among(partners, first):
                if city.offer == 0 or first == city.author:
                    self._try_swaps(city, first)
                for second in range(city.setup.players):
                    if second != first and among(partners, second):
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
            if taken == 0 or not covers(theirs, taken):
                continue
            for given in self._parcels:
                if given == 0 or not covers(mine, given) or _overlap(given, taken):
                    continue
                small = goods_in(given + taken) <= _LARGEST_SWAP
                if small and planner.worth(city, seat, mine - given + taken) > before:
                    deal = _with_parcel(0, seat, partner, given)
                    self._try(city, _with_parcel(deal, partner, seat, taken))

    def _try_rings(self, city: City, seat: i64, first: i64, second: i64) -> None:
        """One good each, passed round three players."""
        for mine in range(i64(GOODS)):
            for firsts in range(i64(GOODS)):
                if (
                    firsts == mine
                    or not _holds(city, seat, mine)
                    or not _holds(city, first, firsts)
                ):
                    continue
                for seconds in range(i64(GOODS)):
                    if seconds != mine and seconds != firsts and _holds(city, second, seconds):
                        deal = deals.with_transfer(0, deals.transfer(seat, first, mine))
                        deal = deals.with_transfer(deal, deals.transfer(first, second, firsts))
                        deal = deals.with_transfer(deal, deals.transfer(second, seat, seconds))
                        self._try(city, deal)

    def _try_amendments(self, city: City) -> None:
        """The offer with one transfer dropped, one added, or both."""
        offer = deals.with_pledgers(city.offer, 0)
        self._try_additions(city, offer, 1)
        for index in range(deals.size(offer)):
            self._try_additions(city, deals.without_transfer_at(offer, index), 1)

    def _name_a_price(self, city: City) -> None:
        self.diplomat.weigh(city, city.offer, barter.parties(city, city.offer, city.author))
        if self.diplomat.appeal(city, city.player) <= 0.0:
            self._pricing = True
            self._try_amendments(city)
            self._pricing = False

    def _try_additions(self, city: City, deal: i64, most: i64) -> None:
        self._try(city, deal)
        if most == 0 or deals.size(deal) >= city.setup.transfers_per_deal:
            return
        seats = barter.parties(city, deal, city.player) | deals.named_in(city.offer)
        for code in city.setup.transfers:
            giver = deals.giver_of(code)
            if among(seats, giver) and among(seats, deals.taker_of(code)):
                spare = city.holdings(giver) - deals.given_by(deal, giver)
                if count(spare, deals.good_of(code)) > 0:
                    self._try_additions(city, deals.with_transfer(deal, code), most - 1)

    def _try(self, city: City, deal: i64) -> None:
        if deal == 0 or deals.size(deal) > city.setup.transfers_per_deal:
            return
        if deals.beyond(city.draft, deal) != 0:
            return
        parties = barter.parties(city, deal, city.player)
        pledged = deals.pledgers(city.draft)
        if pledged == 0:
            self._judge(city, deal, parties)
        wanted = pledged != 0 or deals.pledgers(city.offer) != 0
        if pledged & ~parties == 0 and (wanted or _calls_for_a_pledge(city, parties)):
            self._judge(city, deals.with_pledgers(deal, parties), parties)

    def _judge(self, city: City, deal: i64, parties: i64) -> None:
        seat = city.player
        if city.offer != 0 and (deal == city.offer or not among(parties, city.author)):
            return
        diplomat = self.diplomat
        diplomat.weigh(city, deal, parties)
        appeal = diplomat.appeal(city, seat)
        if self._pricing:
            kindness = diplomat.gains[city.author]
            if kindness < _STEEPEST_PRICE or not _meets_a_wish(city, deal):
                return
            if self._least_appeal(city, parties & ~only(city.author)) > 0.0:
                self._keep_if_best(city, deal, appeal, kindness)
        elif appeal >= _WORTH_ASKING:
            least = self._least_appeal(city, parties)
            if least > 0.0:
                self._keep_if_best(city, deal, appeal, appeal + _FAIRNESS * least)

    def _least_appeal(self, city: City, seats: i64) -> float:
        """Of the deal last weighed. It is below 0 too if one of the seats is left worse off."""
        least = WIN
        for seat in range(city.setup.players):
            if among(seats, seat):
                gain = self.diplomat.gains[seat]
                least = min(least, gain if gain < 0.0 else self.diplomat.appeal(city, seat))
        return least

    def _keep_if_best(self, city: City, deal: i64, appeal: float, merit: float) -> None:
        merit -= _PER_TRANSFER * float(deals.size(deal))
        if city.offer != 0:
            changes = deals.size(deals.beyond(deal, city.offer))
            merit -= _PER_CHANGE * float(changes + deals.size(deals.beyond(city.offer, deal)))
        better = self.best == 0 or merit > self._merit
        if better and not barter.was_declined(city, city.player, deal):
            self.best = deal
            self.appeal = appeal
            self._merit = merit


def _meets_a_wish(city: City, deal: i64) -> bool:
    """Whether the offer's author gets something that they asked for, and does not hand it back."""
    taken = deals.taken_by(deal, city.author)
    asked_for = _overlap(taken, deals.taken_by(city.offer, city.author))
    return asked_for and not _overlap(taken, deals.given_by(deal, city.author))


def _approachable(city: City) -> i64:
    """Not those who broke a pledge or have just declined, unless theirs is the offer at hand."""
    seat = city.player
    seats = barter.traders(city) & ~only(seat) & ~city.betrayed_by[seat]
    for other in range(city.setup.players):
        refused_in = city.refused_in[seat * city.setup.players + other]
        if refused_in > 0 and city.round - refused_in < _COOLING_OFF:
            seats &= ~only(other)
    return seats | only(city.author) if city.offer != 0 else seats


def _calls_for_a_pledge(city: City, parties: i64) -> bool:
    strangers = parties & ~city.allies[city.player] & ~only(city.player)
    return strangers != 0 and have_a_common_rival(city, parties)


def _holds(city: City, seat: i64, good: i64) -> bool:
    return count(city.holdings(seat), good) > 0


def _overlap(parcel: i64, other: i64) -> bool:
    for good in range(i64(GOODS)):
        if count(parcel, good) > 0 and count(other, good) > 0:
            return True
    return False


def _with_parcel(deal: i64, giver: i64, taker: i64, parcel: i64) -> i64:
    for good in range(i64(GOODS)):
        for _ in range(count(parcel, good)):
            deal = deals.with_transfer(deal, deals.transfer(giver, taker, good))
    return deal
