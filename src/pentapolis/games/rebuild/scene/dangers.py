"""Where a rival could win this round, going by the rules and by what lies on the table."""

from collections.abc import Iterator

from pentapolis.core.language import cache_by_language
from pentapolis.core.scene import Danger
from pentapolis.games.rebuild import phases
from pentapolis.games.rebuild.board import CAMP
from pentapolis.games.rebuild.position import City
from pentapolis.games.rebuild.rules.building import is_possible
from pentapolis.games.rebuild.scene.board import At
from pentapolis.games.rebuild.setup import Setup
from pentapolis.games.rebuild.words import say
from pentapolis.kit import heaps, seats
from pentapolis.kit.sets import NONE

_MOST_STEPS = 4
"""Defences and recipes that are looked through, so that no content makes a scene slow."""


def dangers(at: At) -> Iterator[Danger]:
    """After Barter, nobody can do anything about it."""
    city = at.position
    for rival in range(city.setup.players):
        if rival != at.seat and city.phase <= phases.BARTER:
            zones = [
                z
                for z in city.setup.ruins
                if _is_open(city, rival, z.number) and could_win(city, rival, z.number)
            ]
            if zones:
                text = say("could-win", who=at.names[rival], zones=[zone.name for zone in zones])
                yield Danger(tuple(zone.key for zone in zones), text)


def could_win(city: City, seat: int, zone: int) -> bool:
    setup = city.setup
    needed = setup.points_to_win - city.points[seat]
    if zone == CAMP or all(exchange.points < needed for exchange in setup.exchanges):
        return False
    holdings = city.holdings_in(zone, seat)
    if city.phase > phases.THREATS:  # any that an ability has brought since can wait
        holdings = setup.but_threats(holdings)
    return _reaches(setup, holdings, city.supply, needed, _MOST_STEPS)


def _is_open(city: City, seat: int, zone: int) -> bool:
    if city.zone_of[seat] == zone:
        return True
    first, players = city.token_holder, city.setup.players
    has_moved = seats.steps_to(first, seat, players) < seats.steps_to(first, city.turn, players)
    return city.phase == phases.MOVEMENT and not has_moved and city.occupant(zone) == NONE


@cache_by_language(4096)
def _reaches(setup: Setup, holdings: int, supply: int, points: int, steps: int) -> bool:
    """Whether one exchange can bring the points, after so many steps at most."""
    if setup.threats_in(holdings):
        changes = [-defence for defence in setup.defences if heaps.covers(holdings, defence)]
    elif any(s.formula.points >= points and heaps.covers(holdings, s.cost) for s in setup.scorings):
        return True
    else:
        changes = [b.product - b.cost for b in setup.builds if is_possible(b, holdings, supply)]
    return steps > 0 and any(
        _reaches(setup, holdings + change, supply - change, points, steps - 1) for change in changes
    )
