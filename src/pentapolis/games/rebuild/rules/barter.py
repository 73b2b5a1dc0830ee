"""Barter: one proposal each, answered in turn order, and pledges of alliance that bind nobody.

A deal is drafted from empty by actions that only add, and then sent. Its drafter may instead give
up, by passing or declining after all.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.games.rebuild import narration
from pentapolis.games.rebuild.rules import deals
from pentapolis.games.rebuild.rules.actions import ACCEPT, COUNTER, DECLINE, PASS, PROPOSE, SEND
from pentapolis.games.rebuild.rules.phases import ANSWERING, DRAFTING, START
from pentapolis.games.rebuild.rules.seats import NOBODY, among, first_from, only, several
from pentapolis.games.rebuild.rules.setup import CAMP
from pentapolis.games.rebuild.rules.tokens import GOODS, count, one

if TYPE_CHECKING:
    from pentapolis.games.rebuild.rules.state import City

REMEMBERED: Final = 12
"""How many of each seat's declined offers stay on record."""


def traders(city: City) -> i64:
    """Those in the camp are party to no deal."""
    seats: i64 = 0
    for seat in range(city.setup.players):
        if city.zone_of[seat] != CAMP:
            seats |= only(seat)
    return seats


def parties(city: City, deal: i64, author: i64) -> i64:
    """The proposer stays a party whatever a counter says, or it would be a second proposal."""
    return deals.named_in(deal) | only(author) | only(city.actor)


def as_sent(city: City, draft: i64, author: i64) -> i64:
    """A pledge to anyone in a deal is a pledge among all its parties."""
    if deals.pledgers(draft) == 0:
        return draft
    return deals.with_pledgers(draft, parties(city, draft, author))


def was_declined(city: City, author: i64, deal: i64) -> bool:
    for index in range(author * REMEMBERED, (author + 1) * REMEMBERED):
        if city.declined[index] == deal:
            return True
    return False


def begin(city: City) -> bool:
    return several(traders(city)) or city.allies[city.actor] != 0


def list_actions(city: City, out: Actions) -> None:
    if city.step == DRAFTING:
        _list_additions(city, out)
    elif city.step == ANSWERING:
        out.add(ACCEPT)
        out.add(DECLINE)
        if city.counters < city.setup.counters_per_proposal:
            out.add(COUNTER)
    else:
        out.add(PASS)
        if several(traders(city)):
            out.add(PROPOSE)
        for ally in range(city.setup.players):
            if among(city.allies[city.actor], ally):
                out.add(city.setup.renounce + ally)


def _list_additions(city: City, out: Actions) -> None:
    setup = city.setup
    draft = city.draft
    present = traders(city)
    out.add(PASS if city.offer == 0 else DECLINE)
    if draft != 0 and (city.offer == 0 or as_sent(city, draft, city.player) != city.offer):
        out.add(SEND)
    for seat in range(setup.players):
        if seat != city.player and among(present & ~deals.pledgers(draft), seat):
            out.add(setup.pledge + seat)
    if deals.size(draft) == setup.transfers_per_deal:
        return
    for giver in range(setup.players):
        spare = city.stock[city.zone_of[giver]] - deals.given_by(draft, giver)
        takers = present & ~only(giver) if spare != 0 else 0
        for taker in range(setup.players):
            if among(takers, taker):
                first = setup.transfer_action[deals.transfer(giver, taker, 0)]
                for good in range(i64(GOODS)):
                    if count(spare, good) > 0:
                        out.add(first + good)


def perform(city: City, action: i64) -> bool:
    setup = city.setup
    if action >= setup.first_transfer:
        city.draft = deals.with_transfer(city.draft, setup.transfers[action - setup.first_transfer])
    elif action >= setup.pledge:
        pledgers = deals.pledgers(city.draft) | only(action - setup.pledge)
        city.draft = deals.with_pledgers(city.draft, pledgers)
    elif action >= setup.renounce:
        _renounce(city, action - setup.renounce)
        return not begin(city)
    elif action == PROPOSE or action == COUNTER:
        city.step = DRAFTING
    elif action == SEND:
        _send(city)
    elif action == ACCEPT:
        return _accept(city)
    else:
        if action == DECLINE:
            _decline(city)
        _clear_table(city)
        return True
    return False


def _send(city: City) -> None:
    if city.offer != 0:
        _remember_offer(city)
        city.counters += 1
    city.author = city.player
    city.earlier_offer = city.offer
    city.offer = as_sent(city, city.draft, city.author)
    city.draft = 0
    city.awaited = parties(city, city.offer, city.author) - only(city.author)
    city.step = ANSWERING
    city.player = first_from(city.awaited, city.token_holder)
    if city.listening:
        narration.offered(city)


def _accept(city: City) -> bool:
    if city.listening:
        narration.accepted(city)
    city.awaited -= only(city.player)
    if city.awaited != 0:
        city.player = first_from(city.awaited, city.token_holder)
        return False
    _carry_out(city, city.offer)
    _clear_table(city)
    return True


def _carry_out(city: City, deal: i64) -> None:
    """Nothing can move between a draft and its last answer, so the goods are still there."""
    for index in range(deals.size(deal)):
        code = deals.transfer_at(deal, index)
        city.stock[city.zone_of[deals.giver_of(code)]] -= one(deals.good_of(code))
        city.stock[city.zone_of[deals.taker_of(code)]] += one(deals.good_of(code))
    pledgers = deals.pledgers(deal)
    if pledgers != 0:
        city.allies = city.allies[:]
        for seat in range(city.setup.players):
            if among(pledgers, seat):
                city.allies[seat] |= pledgers - only(seat)
    if city.listening:
        narration.struck(city)


def _decline(city: City) -> None:
    _remember_offer(city)
    city.refused_in = city.refused_in[:]
    city.refused_in[city.author * city.setup.players + city.player] = city.round
    if city.listening:
        narration.declined(city)


def _remember_offer(city: City) -> None:
    newest = city.author * REMEMBERED
    declined = city.declined[:]
    for index in range(newest + 1, newest + REMEMBERED):
        declined[index] = city.declined[index - 1]
    declined[newest] = city.offer
    city.declined = declined


def _clear_table(city: City) -> None:
    city.step = START
    city.offer = 0
    city.earlier_offer = 0
    city.author = NOBODY
    city.awaited = 0
    city.counters = 0
    city.draft = 0


def _renounce(city: City, ally: i64) -> None:
    city.allies = city.allies[:]
    city.allies[city.actor] -= only(ally)
    city.allies[ally] -= only(city.actor)
    city.betrayed_by = city.betrayed_by[:]
    city.betrayed_by[ally] |= only(city.actor)
    if city.listening:
        narration.renounced(city, ally)
