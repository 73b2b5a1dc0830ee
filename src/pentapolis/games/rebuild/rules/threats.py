"""Threat: pay off every threat in your zone, one at a time, or retreat to the camp."""

from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.games.rebuild.board import CAMP, KINDS, SURVIVOR, THREAT
from pentapolis.games.rebuild.phases import PAYING
from pentapolis.games.rebuild.position import City
from pentapolis.games.rebuild.rules import abilities
from pentapolis.games.rebuild.setup import Setup
from pentapolis.kit import heaps
from pentapolis.kit.heaps import Heap
from pentapolis.kit.sets import NONE


def can_pay_for_all(setup: Setup, holdings: Heap, owed: i64 = 0, first: i64 = 0) -> bool:
    """Each of a designer's threats is tried at each of its prices, from the `first` on.

    `owed` counts the goods of any kind that those prices have asked for so far.
    """
    spare = heaps.total(setup.goods_in(holdings)) - owed
    if spare < 0:
        return False
    for threat in setup.new_threats:
        kind = threat.token.kind
        if heaps.count(holdings, kind) > 0:
            for index in range(first, len(threat.prices)):
                price = threat.prices[index]
                if heaps.covers(holdings, price.fixed):
                    rest = holdings - price.fixed - heaps.one(kind)
                    again = index if heaps.count(rest, kind) > 0 else i64(0)
                    if can_pay_for_all(setup, rest, owed + price.chosen, again):
                        return True
            return False
    by_survivors = heaps.count(holdings, SURVIVOR) // setup.survivors_per_threat
    return by_survivors + spare // setup.goods_per_threat >= heaps.count(holdings, THREAT)


def _leaves_enough(setup: Setup, holdings: Heap, defence: Heap) -> bool:
    """Among plain threats, any one payment leaves enough for the others."""
    if not heaps.covers(holdings, defence):
        return False
    return not heaps.has_from(holdings, KINDS) or can_pay_for_all(setup, holdings - defence)


def begin(city: City) -> bool:
    holdings = city.holdings(city.turn)
    if city.setup.threats_in(holdings) == 0:
        return False
    if can_pay_for_all(city.setup, holdings):
        return True
    retreat(city, "cannot-hold-zone")
    return False


def list_actions(city: City, out: Actions) -> None:
    defences, holdings = city.setup.defences, city.holdings(city.turn)
    if city.step != PAYING:
        out.add(city.verbs.retreat.action)
    for defence in range(len(defences)):
        if _leaves_enough(city.setup, holdings, defences[defence]):
            out.add(city.verbs.defend.on(defence))


def defend(city: City, defence: Heap) -> bool:
    """An ability may change what is left, so the rest is looked at afresh after each payment."""
    setup = city.setup
    while defence != 0:
        city.convert(city.turn, defence, 0)
        threat = heaps.first(setup.threats_in(defence))
        if city.listening:
            _tell_of_defence(city, threat, setup.named(setup.but_threats(defence)))
        abilities.fire(city, abilities.DEFENDS, city.turn, threat, defence)
        if abilities.is_decided(city) or not begin(city):
            return True
        defence = _only_defence(city)
    city.step = PAYING
    return False


def _only_defence(city: City) -> Heap:
    """The one way left to pay, or nothing if there is a choice."""
    holdings = city.holdings(city.turn)
    found: Heap = 0
    for defence in city.setup.defences:
        if _leaves_enough(city.setup, holdings, defence):
            if found != 0:
                return 0
            found = defence
    return found


def _tell_of_defence(city: City, threat: i64, cost: dict[str, int]) -> None:
    place, name = city.zone(city.turn).key, city.setup.tokens[threat].name
    if threat == THREAT:
        city.tell("defend", city.turn, "defends", place=place, cost=cost)
    else:
        city.tell("defend", city.turn, "defends-against", place=place, cost=cost, card=name)


def retreat(city: City, message: str) -> bool:
    if city.listening:
        zone = city.zone(city.turn)
        city.tell("retreat", city.turn, message, zone=zone.name, place=zone.key)
    abilities.fire(city, abilities.RETREATS, city.turn)
    city.zone_of[city.turn] = CAMP
    return True


def spoil(city: City) -> None:
    """As a round ends, a designer's threats ruin what lies beside them."""
    for threat in city.setup.new_threats:
        for zone in city.setup.ruins:
            lost: Heap = 0
            for _ in range(heaps.count(city.stock[zone.number], threat.token.kind)):
                lost += heaps.common(city.stock[zone.number] - lost, threat.spoils)
            city.stock[zone.number] -= lost
            city.supply += lost
            if lost != 0 and city.listening:
                name, goods = threat.token.name, city.setup.named(lost)
                city.tell(
                    "spoil", NONE, "spoils", card=name, zone=zone.name, place=zone.key, goods=goods
                )
