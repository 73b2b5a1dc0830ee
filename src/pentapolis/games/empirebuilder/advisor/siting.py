"""Advice on where to build, what to upgrade and what to move."""

from typing import Final

from mypy_extensions import i64

from pentapolis.core.advisor import Advice
from pentapolis.games.empirebuilder.advisor.outlook import Outlook
from pentapolis.games.empirebuilder.position import World
from pentapolis.games.empirebuilder.rules import land
from pentapolis.kit import cells
from pentapolis.kit.cells import Cells
from pentapolis.kit.verbs import Verb

SHORTLIST: Final = 6


def offer_sites(outlook: Outlook, verb: Verb, hexes: Cells, city: bool, out: Advice) -> None:
    """Offer the most promising hexes, each checked by scoring every mission exactly."""
    for _ in range(SHORTLIST):
        if cells.some(hexes):
            place = _best_site(outlook, hexes)
            hexes = cells.dropping(hexes, place)
            worth = outlook.heat[place] + outlook.room(place) + outlook.correction(place, city)
            out.offer(verb.on(place), worth, _reason(outlook))


def offer_lifts(world: World, outlook: Outlook, settlements: Cells, out: Advice) -> None:
    while cells.some(settlements):
        origin, settlements = cells.first(settlements), cells.rest(settlements)
        worth = outlook.hottest(land.destinations(world, origin)) - outlook.reliance(origin)
        out.offer(world.verbs.move_from.on(origin), worth, "why-lift")


def _best_site(outlook: Outlook, hexes: Cells) -> i64:
    best = cells.first(hexes)
    top = -1.0
    while cells.some(hexes):
        place, hexes = cells.first(hexes), cells.rest(hexes)
        worth = outlook.heat[place] + outlook.room(place)
        if worth > top:
            best, top = place, worth
    return best


def _reason(outlook: Outlook) -> str:
    if outlook.completed:
        return "why-set"
    if outlook.advanced:
        return "why-several-closer" if outlook.advanced > 1 else "why-closer"
    return "why-site"
