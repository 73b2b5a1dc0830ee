"""The order of play: each phase goes clockwise from the holder of the turn token.

A phase's module has a `begin`, which plays what is forced and says whether somebody must now act,
and a `perform`, which says whether the turn is finished.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.core.state import CHANCE, OVER
from pentapolis.games.rebuild import narration
from pentapolis.games.rebuild.rules import barter, building, dice, movement, powers, threats
from pentapolis.games.rebuild.rules.phases import (
    BARTER,
    MOVEMENT,
    POWER,
    REBUILD,
    RESOLUTION,
    ROLL,
    SET_UP,
    START,
    THREATS,
)
from pentapolis.games.rebuild.rules.setup import CAMP

if TYPE_CHECKING:
    from pentapolis.games.rebuild.rules.state import City


def list_actions(city: City, out: Actions) -> None:
    phase = city.phase
    if phase == BARTER:
        barter.list_actions(city, out)
    elif phase == ROLL or phase == SET_UP:
        dice.list_faces(out)
    elif phase == MOVEMENT:
        movement.list_actions(city, out)
    elif phase == POWER:
        powers.list_actions(city, out)
    elif phase == THREATS:
        threats.list_actions(city, out)
    else:
        building.list_actions(city, out)


def perform(city: City, action: i64) -> None:
    phase = city.phase
    if phase == ROLL:
        if dice.roll_next(city, action):
            city.phase = POWER
            if not _begin_turn(city):
                _next_turn(city)
    elif phase == SET_UP:
        if dice.roll_for_token(city, action):
            _begin_round(city)
    elif _perform_in_turn(city, action):
        _next_turn(city)


def _perform_in_turn(city: City, action: i64) -> bool:
    phase = city.phase
    if phase == BARTER:
        return barter.perform(city, action)
    if phase == MOVEMENT:
        return movement.perform(city, action)
    if phase == POWER:
        return powers.perform(city, action)
    if phase == THREATS:
        return threats.perform(city, action)
    return building.perform(city, action)


def _next_turn(city: City) -> None:
    city.step = START
    while True:
        city.actor = _left_of(city, city.actor)
        if city.actor == city.token_holder:
            if city.phase == RESOLUTION:
                _end_round(city)
                return
            city.phase += 1
        if _begin_turn(city):
            return


def _begin_turn(city: City) -> bool:
    phase = city.phase
    city.player = CHANCE if phase == ROLL else city.actor
    if phase <= ROLL:
        return True
    if city.zone_of[city.actor] == CAMP:
        return False
    if phase == POWER:
        return powers.begin(city)
    if phase == THREATS:
        return threats.begin(city)
    if phase == BARTER:
        return barter.begin(city)
    return building.can_build(city) if phase == REBUILD else building.can_score(city)


def _end_round(city: City) -> None:
    if city.round == city.setup.round_limit:
        city.player = OVER
    else:
        city.round += 1
        city.token_holder = _left_of(city, city.token_holder)
        _begin_round(city)


def _begin_round(city: City) -> None:
    city.phase = MOVEMENT
    city.actor = city.token_holder
    city.player = city.token_holder
    if city.listening:
        narration.round_begins(city)


def _left_of(city: City, seat: i64) -> i64:
    return i64(0) if seat + 1 == city.setup.players else seat + 1
