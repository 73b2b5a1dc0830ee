"""Barter: one proposal each, answered in turn order, and pledges of alliance that bind nobody.

A deal is drafted from empty by actions that only add, and then sent. Its drafter may instead give
up, by passing or declining after all.
"""

from itertools import combinations

from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.games.rebuild import board
from pentapolis.games.rebuild.board import CAMP, Deal, Transfer
from pentapolis.games.rebuild.phases import ANSWERING, DRAFTING
from pentapolis.games.rebuild.position import City
from pentapolis.games.rebuild.rules import abilities
from pentapolis.kit import heaps, seats, sets
from pentapolis.kit.sets import NONE, Set


def traders(city: City) -> Set:
    """Those in the camp are party to no deal."""
    found: Set = 0
    for seat in range(city.setup.players):
        if city.zone_of[seat] != CAMP:
            found = sets.adding(found, seat)
    return found


def parties(city: City, deal: Deal, author: i64) -> Set:
    """The proposer stays a party whatever a counter says, or it would be a second proposal."""
    return sets.adding(sets.adding(board.named_in(deal), author), city.turn)


def as_sent(city: City, draft: Deal, author: i64) -> Deal:
    """A pledge to anyone in a deal is a pledge among all its parties."""
    if board.pledgers_of(draft) == 0:
        return draft
    return board.with_pledgers(draft, parties(city, draft, author))


def begin(city: City) -> bool:
    return sets.several(traders(city)) or city.allies[city.turn] != 0


def list_actions(city: City, out: Actions) -> None:
    verbs = city.verbs
    if city.step == DRAFTING:
        _list_additions(city, out)
    elif city.step == ANSWERING:
        out.add(verbs.accept.action)
        out.add(verbs.decline.action)
        if city.counters < city.setup.counters_per_proposal:
            out.add(verbs.counter.action)
    else:
        out.add(verbs.pass_turn.action)
        if sets.several(traders(city)):
            out.add(verbs.propose.action)
        out.add_each(verbs.renounce.action, city.allies[city.turn])


def _list_additions(city: City, out: Actions) -> None:
    verbs, draft, present = city.verbs, city.draft, traders(city)
    out.add(verbs.pass_turn.action if city.offer == 0 else verbs.decline.action)
    if draft != 0 and (city.offer == 0 or as_sent(city, draft, city.player) != city.offer):
        out.add(verbs.send.action)
    unpledged = sets.without(present, board.pledgers_of(draft))
    out.add_each(verbs.pledge.action, sets.dropping(unpledged, city.player))
    if board.size_of(draft) == city.setup.transfers_per_deal:
        return
    for giver in range(city.setup.players):
        spare = city.stock[city.zone_of[giver]] - board.given_by(draft, giver)
        for taker in range(city.setup.players):
            if spare != 0 and taker != giver and sets.has(present, taker):
                for good in city.setup.goods:
                    if heaps.count(spare, good) > 0:
                        out.add(verbs.adding(board.transfer_of(giver, taker, good)))


def add(city: City, transfer: Transfer) -> None:
    city.draft = board.with_transfer(city.draft, transfer)


def pledge(city: City, seat: i64) -> None:
    city.draft = board.with_pledgers(city.draft, sets.adding(board.pledgers_of(city.draft), seat))


def send(city: City) -> None:
    if city.offer != 0:
        city.remember_offer()
        city.counters += 1
    city.author = city.player
    city.earlier_offer = city.offer
    city.offer = as_sent(city, city.draft, city.author)
    city.draft = 0
    city.awaited = sets.dropping(parties(city, city.offer, city.author), city.author)
    city.step = ANSWERING
    city.player = seats.first_from(city.awaited, city.token_holder)
    if city.listening:
        kind, message = ("counter", "counters") if city.counters else ("propose", "proposes")
        city.tell(kind, city.author, message, parties=[city.author, *sets.members(city.awaited)])
        _tell_legs(city, "terms", "would-give")
        if board.pledgers_of(city.offer) != 0:
            city.tell("terms", city.author, "would-pledge")


def accept(city: City) -> bool:
    if city.listening:
        city.tell("accept", city.player, "accepts")
    city.awaited = sets.dropping(city.awaited, city.player)
    if city.awaited != 0:
        city.player = seats.first_from(city.awaited, city.token_holder)
        return False
    _carry_out(city, city.offer)
    if city.setup.has_abilities:
        for seat in sets.members(board.named_in(board.with_pledgers(city.offer, 0))):
            abilities.fire(city, abilities.TRADES, seat, NONE, board.given_by(city.offer, seat))
    return end(city)


def _carry_out(city: City, deal: Deal) -> None:
    """Nothing can move between a draft and its last answer, so the goods are still there."""
    pledgers = board.pledgers_of(deal)
    city.allies = city.allies[:]
    for seat in range(city.setup.players):
        city.stock[city.zone_of[seat]] += board.taken_by(deal, seat) - board.given_by(deal, seat)
        if sets.has(pledgers, seat):
            city.allies[seat] = sets.either(city.allies[seat], sets.dropping(pledgers, seat))
    if city.listening:
        city.tell("deal", city.turn, "deal-is-done")
        _tell_legs(city, "give", "gives")
        for one, other in combinations(sets.members(pledgers), 2):
            city.tell("pledge", one, "are-allies", rival=other)


def decline(city: City) -> bool:
    city.remember_offer()
    city.remember_refusal(city.author, city.player)
    if city.listening:
        city.tell("decline", city.player, "declines")
    return end(city)


def end(city: City) -> bool:
    city.draft = city.offer = city.earlier_offer = city.awaited = city.counters = 0
    city.author = NONE
    return True


def renounce(city: City, ally: i64) -> bool:
    seat = city.turn
    city.allies, city.betrayed_by = city.allies[:], city.betrayed_by[:]
    city.allies[seat] = sets.dropping(city.allies[seat], ally)
    city.allies[ally] = sets.dropping(city.allies[ally], seat)
    city.betrayed_by[ally] = sets.adding(city.betrayed_by[ally], seat)
    if city.listening:
        city.tell("renounce", seat, "renounces", rival=ally)
    return not begin(city)


def _tell_legs(city: City, kind: str, message: str) -> None:
    for (giver, taker), goods in board.legs_of(city.offer).items():
        city.tell(kind, giver, message, rival=taker, goods=city.setup.named(goods))
