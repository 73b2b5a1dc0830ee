"""Threat: pay off every threat in your zone, one at a time, or retreat to the camp."""

from pentapolis.core.actions import Actions
from pentapolis.games.rebuild.board import CAMP, SURVIVOR, THREAT, goods_in, named
from pentapolis.games.rebuild.phases import PAYING
from pentapolis.games.rebuild.position import City
from pentapolis.games.rebuild.setup import Setup
from pentapolis.kit import piles
from pentapolis.kit.piles import Pile


def can_pay_for_all(setup: Setup, holdings: Pile) -> bool:
    by_survivors = piles.count(holdings, SURVIVOR) // setup.survivors_per_threat
    by_goods = goods_in(holdings) // setup.goods_per_threat
    return by_survivors + by_goods >= piles.count(holdings, THREAT)


def begin(city: City) -> bool:
    holdings = city.holdings(city.turn)
    if piles.count(holdings, THREAT) == 0:
        return False
    if can_pay_for_all(city.setup, holdings):
        return True
    retreat(city, "cannot-hold-zone")
    return False


def list_actions(city: City, out: Actions) -> None:
    """Any one payment leaves enough for the other threats, so none needs to be ruled out."""
    defences, holdings = city.setup.defences, city.holdings(city.turn)
    if city.step != PAYING:
        out.add(city.verbs.retreat.action)
    for defence in range(len(defences)):
        if piles.covers(holdings, defences[defence]):
            out.add(city.verbs.defend.on(defence))


def defend(city: City, price: Pile) -> bool:
    while price != 0:
        city.convert(city.turn, price + piles.one(THREAT), 0)
        if city.listening:
            city.tell(
                "defend", city.turn, "defends", place=city.zone(city.turn).key, cost=named(price)
            )
        if piles.count(city.holdings(city.turn), THREAT) == 0:
            return True
        price = _only_defence(city)
    city.step = PAYING
    return False


def _only_defence(city: City) -> Pile:
    """The one way left to pay, or nothing if there is a choice."""
    holdings = city.holdings(city.turn)
    found: Pile = 0
    for price in city.setup.defences:
        if piles.covers(holdings, price):
            if found != 0:
                return 0
            found = price
    return found


def retreat(city: City, message: str) -> bool:
    if city.listening:
        zone = city.zone(city.turn)
        city.tell("retreat", city.turn, message, zone=zone.name, place=zone.key)
    city.zone_of[city.turn] = CAMP
    return True
