"""Power: each player uses the power of the zone where they stand."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.core.state import CHANCE
from pentapolis.games.rebuild import narration
from pentapolis.games.rebuild.rules import dice
from pentapolis.games.rebuild.rules.actions import FACES, KEEP
from pentapolis.games.rebuild.rules.phases import ROLLING
from pentapolis.games.rebuild.rules.setup import GAIN, REROLL, ROLL_FOR_IT, SEARCH
from pentapolis.games.rebuild.rules.tokens import KINDS, count

if TYPE_CHECKING:
    from pentapolis.games.rebuild.rules.state import City


def begin(city: City) -> bool:
    zone = city.zone_of[city.actor]
    power = city.setup.power[zone]
    if power == GAIN:
        for token in range(i64(KINDS)):
            for _ in range(count(city.setup.gain[zone], token)):
                dice.bring(city, zone, token)
        return False
    if power != REROLL:
        city.player = CHANCE
    if power == ROLL_FOR_IT:
        city.step = ROLLING
    return True


def list_actions(city: City, out: Actions) -> None:
    setup = city.setup
    if city.step == ROLLING:
        dice.list_faces(out)
    elif city.player == CHANCE:
        for die in range(setup.dice):
            out.add_chance(setup.take_die + die, 1)
    else:
        out.add(KEEP)
        for die in range(setup.dice):
            out.add(setup.reroll + die)


def perform(city: City, action: i64) -> bool:
    if city.step == ROLLING:
        _rolled(city, action)
        return True
    if action == KEEP:
        if city.listening:
            narration.kept(city)
        return True
    city.die = action - (city.setup.take_die if city.player == CHANCE else city.setup.reroll)
    city.step = ROLLING
    city.player = CHANCE
    return False


def _rolled(city: City, face: i64) -> None:
    setup = city.setup
    zone = city.zone_of[city.actor]
    die = city.die
    city.die = 0
    if setup.power[zone] == REROLL:
        if city.listening:
            narration.rerolled(city, die, face)
        dice.take_back(city, die)
        city.faces[die] = face
        dice.distribute(city, die)
        return
    if setup.power[zone] == SEARCH:
        token = setup.face_token[die * FACES + face]
    else:
        token = setup.results[zone * FACES + face]
    if city.listening:
        narration.rolled_for_power(city, face, token)
    dice.bring(city, zone, token)
