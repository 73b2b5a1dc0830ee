"""Looks through the rest of a turn's builds for a way to place the last cube."""

from typing import Final

from mypy_extensions import i64

from pentapolis.core.state import OVER
from pentapolis.games.elasund import phases
from pentapolis.games.elasund.advisor.building import is_build
from pentapolis.games.elasund.position import City
from pentapolis.games.elasund.rules import cubes
from pentapolis.kit.sets import NONE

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
        pays = city.verbs.pay_to_replace.covers(action)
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
    verb, kind, corner = city.verbs.read(action)
    if city.setup.has_abilities:
        return _MOST_CUBES_A_TURN
    if verb is not city.verbs.build:
        return 1
    building = city.setup.buildings[kind]
    points = city.trade[city.turn] + city.setup.windmills_under(building, corner)
    most = building.cubes
    for step in range(len(city.setup.trade_steps)):
        most += i64(cubes.earns_trade_cube(city, city.turn, step, points))
    return most


def _settle(city: City, lucky: bool) -> None:
    """Get past a build's draws, church pieces and huts."""
    while city.player != OVER and (
        city.phase == phases.DRAW or phases.REHOUSE <= city.phase <= phases.TURN_UP
    ):
        city.advance(_piece(city, lucky) if city.phase == phases.TURN_UP else city.legal().at(0))


def _piece(city: City, lucky: bool) -> i64:
    """The church piece that leaves its buyer most cubes, or else fewest."""
    legal = city.legal()
    chosen: i64 = NONE
    record: i64 = 0
    for index in range(legal.count):
        after = city.copy()
        after.advance(legal.at(index))
        placed = after.cubes[city.turn]
        if chosen == NONE or (placed > record if lucky else placed < record):
            chosen, record = legal.at(index), placed
    return chosen


def _still_building(before: City, after: City) -> bool:
    building = after.phase == phases.BUILD or after.phase == phases.REPLACE
    return building and after.turn == before.turn and after.builds_left > 0
