"""Threat: pay off every threat in your zone, one at a time, or retreat to the camp."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.games.rebuild import narration
from pentapolis.games.rebuild.rules.actions import RETREAT
from pentapolis.games.rebuild.rules.phases import PAYING
from pentapolis.games.rebuild.rules.setup import CAMP, Setup
from pentapolis.games.rebuild.rules.tokens import SURVIVOR, THREAT, count, covers, goods_in, one

if TYPE_CHECKING:
    from pentapolis.games.rebuild.rules.state import City


def can_pay_for_all(setup: Setup, holdings: i64) -> bool:
    by_survivors = count(holdings, SURVIVOR) // setup.survivors_per_threat
    by_goods = goods_in(holdings) // setup.goods_per_threat
    return by_survivors + by_goods >= count(holdings, THREAT)


def begin(city: City) -> bool:
    holdings = city.holdings(city.actor)
    if count(holdings, THREAT) == 0:
        return False
    if can_pay_for_all(city.setup, holdings):
        return True
    _retreat(city, True)
    return False


def list_actions(city: City, out: Actions) -> None:
    """Any one payment leaves enough for the other threats, so none needs to be ruled out."""
    setup = city.setup
    holdings = city.holdings(city.actor)
    if city.step != PAYING:
        out.add(RETREAT)
    for action in range(setup.first_defence, setup.first_build):
        if covers(holdings, setup.cost[action]):
            out.add(action)


def perform(city: City, action: i64) -> bool:
    if action == RETREAT:
        _retreat(city, False)
        return True
    while action >= 0:
        city.convert(city.actor, city.setup.cost[action] + one(THREAT), 0)
        if city.listening:
            narration.defended(city, action)
        if count(city.holdings(city.actor), THREAT) == 0:
            return True
        action = _only_defence(city)
    city.step = PAYING
    return False


def _only_defence(city: City) -> i64:
    """The one way left to pay, or -1 if there is a choice."""
    setup = city.setup
    holdings = city.holdings(city.actor)
    found: i64 = -1
    for action in range(setup.first_defence, setup.first_build):
        if covers(holdings, setup.cost[action]):
            if found >= 0:
                return -1
            found = action
    return found


def _retreat(city: City, forced: bool) -> None:
    if city.listening:
        narration.retreats(city, forced)
    city.zone_of[city.actor] = CAMP
