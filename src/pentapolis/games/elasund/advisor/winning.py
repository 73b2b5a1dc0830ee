"""Looks through the rest of a turn's builds for a way to place the last cube."""

from typing import Final

from mypy_extensions import i64

from pentapolis.core.state import OVER
from pentapolis.games.elasund.advisor.building import is_build
from pentapolis.games.elasund.rules import stages, trade
from pentapolis.games.elasund.rules.setup import NONE
from pentapolis.games.elasund.rules.state import City

_BUILDS_AHEAD: Final = 2
_MOST_CUBES_A_TURN: Final = 6


def winning_action(city: City, lucky: bool) -> i64:
    """The first step of the shortest win this turn, or NONE.

    A church piece may fall on its buyer's own building, so it is taken to be the worst one that
    could come, or if `lucky` the best.
    """
    if city.setup.cubes - city.cubes[city.turn] > _MOST_CUBES_A_TURN:
        return NONE
    for builds in range(1, min(city.builds_left, _BUILDS_AHEAD) + 1):
        action = _wins_within(city, builds, lucky)
        if action != NONE:
            return action
    return NONE


def _wins_within(city: City, builds: i64, lucky: bool) -> i64:
    legal = city.legal()
    lacking = city.setup.cubes - city.cubes[city.turn]
    for index in range(legal.count):
        action = legal.at(index)
        pays = action >= city.layout.pay_to_replace
        may_do = is_build(city, action) and (builds > 1 or _at_most(city, action) >= lacking)
        if not pays and not may_do:
            continue
        after = city.copy()
        after.advance(action)
        _settle(after, lucky)
        if after.cubes[city.turn] == city.setup.cubes:
            return action
        left = builds if pays else builds - 1
        if left > 0 and _still_building(city, after) and _wins_within(after, left, lucky) != NONE:
            return action
    return NONE


def _at_most(city: City, action: i64) -> i64:
    """The cubes that a build could place."""
    if not city.layout.is_build(action):
        return 1
    kind, corner = city.layout.kind_and_corner(action)
    building = city.setup.buildings[kind]
    points = city.trade[city.turn] + city.setup.windmills_under(building, corner)
    cubes = building.cubes
    for step in range(len(city.setup.trade_steps)):
        if trade.earns_cube(city, city.turn, step, points):
            cubes += 1
    return cubes


def _settle(city: City, lucky: bool) -> None:
    """Get past a build's draws, church pieces and huts."""
    while city.player != OVER and (
        city.stage == stages.DRAW or stages.REHOUSE <= city.stage <= stages.TURN_UP
    ):
        city.advance(_piece(city, lucky) if city.stage == stages.TURN_UP else city.legal().at(0))


def _piece(city: City, lucky: bool) -> i64:
    """The church piece that leaves its buyer most cubes, or else fewest."""
    legal = city.legal()
    chosen: i64 = NONE
    record: i64 = 0
    for index in range(legal.count):
        after = city.copy()
        after.advance(legal.at(index))
        cubes = after.cubes[city.turn]
        if chosen == NONE or (cubes > record if lucky else cubes < record):
            chosen, record = legal.at(index), cubes
    return chosen


def _still_building(before: City, after: City) -> bool:
    building = after.stage == stages.BUILD or after.stage == stages.REPLACE
    return building and after.turn == before.turn and after.builds_left > 0
