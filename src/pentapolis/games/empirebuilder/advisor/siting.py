"""Advice on where to build, what to upgrade and what to move."""

from typing import Final

from mypy_extensions import i64

from pentapolis.core.advisor import Advice
from pentapolis.games.empirebuilder.advisor.outlook import Outlook
from pentapolis.games.empirebuilder.rules.hexes import Hexes, first, has, only, rest, some, without
from pentapolis.games.empirebuilder.rules.land import destinations
from pentapolis.games.empirebuilder.rules.state import EmpireState

SHORTLIST: Final = 6


def offer_sites(outlook: Outlook, start: i64, hexes: Hexes, city: bool, out: Advice) -> None:
    """Offer the most promising hexes, each checked by scoring every mission exactly."""
    for _ in range(SHORTLIST):
        if some(hexes):
            place = _best_site(outlook, hexes)
            hexes = without(hexes, only(place))
            worth = outlook.heat[place] + outlook.room(place) + outlook.correction(place, city)
            out.offer(start + place, worth, _reason(outlook, place))


def offer_lifts(
    state: EmpireState, outlook: Outlook, start: i64, settlements: Hexes, out: Advice
) -> None:
    while some(settlements):
        origin = first(settlements)
        settlements = rest(settlements)
        worth = outlook.hottest(destinations(state, origin)) - outlook.reliance(origin)
        out.offer(start + origin, worth, "This settlement would do more for you elsewhere.")


def _best_site(outlook: Outlook, hexes: Hexes) -> i64:
    best = first(hexes)
    top = -1.0
    while some(hexes):
        place = first(hexes)
        hexes = rest(hexes)
        worth = outlook.heat[place] + outlook.room(place)
        if worth > top:
            best, top = place, worth
    return best


def _reason(outlook: Outlook, place: i64) -> str:
    helped: i64 = 0
    for index in range(outlook.count):
        prospect = outlook.prospects[index]
        if prospect.weight > 0.0 and has(prospect.best, place):
            if prospect.steps == 1:
                return "It completes a set for a mission."
            helped += 1
    if helped > 1:
        return "It brings several missions closer at once."
    return "It brings a mission closer." if helped else "It leaves you room to grow."
