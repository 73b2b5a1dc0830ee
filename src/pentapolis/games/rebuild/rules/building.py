"""Rebuild, where recipes make tokens, and Resolution, where exchanges make victory points."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.core.state import OVER
from pentapolis.games.rebuild import narration
from pentapolis.games.rebuild.rules.actions import DONE
from pentapolis.games.rebuild.rules.phases import REBUILD
from pentapolis.games.rebuild.rules.setup import Setup
from pentapolis.games.rebuild.rules.tokens import covers

if TYPE_CHECKING:
    from pentapolis.games.rebuild.rules.state import City


def is_possible(setup: Setup, action: i64, holdings: i64, supply: i64) -> bool:
    """The cost is paid first, so the product may be a token that has just gone back."""
    cost = setup.cost[action]
    return covers(holdings, cost) and covers(supply + cost, setup.product[action])


def can_build(city: City) -> bool:
    return _any_possible(city, city.setup.first_build, city.setup.first_scoring)


def can_score(city: City) -> bool:
    return _any_possible(city, city.setup.first_scoring, city.setup.actions)


def list_actions(city: City, out: Actions) -> None:
    setup = city.setup
    holdings = city.holdings(city.actor)
    first = setup.first_build if city.phase == REBUILD else setup.first_scoring
    end = setup.first_scoring if city.phase == REBUILD else setup.actions
    out.add(DONE)
    for action in range(first, end):
        if is_possible(setup, action, holdings, city.supply):
            out.add(action)


def perform(city: City, action: i64) -> bool:
    if action == DONE:
        return True
    setup = city.setup
    seat = city.actor
    city.convert(seat, setup.cost[action], setup.product[action])
    if city.phase == REBUILD:
        if city.listening:
            narration.built(city, action)
        return not can_build(city)
    city.points[seat] += setup.points[action]
    city.earned = city.earned[:]
    city.earned[seat * setup.exchanges + setup.exchange[action]] += setup.points[action]
    if city.listening:
        narration.scored(city, action)
    if city.points[seat] >= setup.points_to_win:
        city.player = OVER
        return False
    return not can_score(city)


def _any_possible(city: City, first: i64, end: i64) -> bool:
    holdings = city.holdings(city.actor)
    for action in range(first, end):
        if is_possible(city.setup, action, holdings, city.supply):
            return True
    return False
