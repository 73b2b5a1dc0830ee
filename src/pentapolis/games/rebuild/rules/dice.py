"""The roll for the turn token, the roll of all the dice, and the distribution of their tokens."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.games.rebuild import narration
from pentapolis.games.rebuild.rules.actions import FACES
from pentapolis.games.rebuild.rules.seats import among, first_from, only, several
from pentapolis.games.rebuild.rules.setup import CAMP
from pentapolis.games.rebuild.rules.tokens import BLANK, GOODS, SURVIVOR, count, one

if TYPE_CHECKING:
    from pentapolis.games.rebuild.rules.state import City


def list_faces(out: Actions) -> None:
    for face in range(i64(FACES)):
        out.add_chance(face, 1)


def roll_for_token(city: City, face: i64) -> bool:
    """Whether the token has found its holder. Those who tie for the highest roll go again."""
    pips = face + 1
    if city.listening:
        narration.rolled_for_token(city, pips)
    if pips > city.highest_roll:
        city.highest_roll = pips
        city.highest_rollers = 0
    if pips == city.highest_roll:
        city.highest_rollers |= only(city.actor)
    city.contenders -= only(city.actor)
    if city.contenders == 0:
        best = city.highest_rollers
        city.highest_roll = 0
        city.highest_rollers = 0
        if not several(best):
            city.token_holder = first_from(best, 0)
            return True
        city.contenders = best
    city.actor = first_from(city.contenders, 0)
    return False


def roll_next(city: City, face: i64) -> bool:
    """Whether that was the last die, whereupon all are distributed in their order."""
    city.placed = 0
    city.faces[city.die] = face
    city.die += 1
    if city.die < city.setup.dice:
        return False
    city.die = 0
    if city.listening:
        narration.rolled_all(city)
    for die in range(city.setup.dice):
        distribute(city, die)
    return True


def shown_by(city: City, die: i64) -> i64:
    """The index of the die's face in `face_zone` and `face_token`."""
    return die * FACES + city.faces[die]


def distribute(city: City, die: i64) -> None:
    face = shown_by(city, die)
    if bring(city, city.setup.face_zone[face], city.setup.face_token[face]):
        city.placed |= only(die)


def still_there(city: City, die: i64) -> bool:
    """Whether the die placed a token, and its zone still has one."""
    face = shown_by(city, die)
    stock = city.stock[city.setup.face_zone[face]]
    return among(city.placed, die) and count(stock, city.setup.face_token[face]) > 0


def take_back(city: City, die: i64) -> None:
    if still_there(city, die):
        face = shown_by(city, die)
        zone = city.setup.face_zone[face]
        token = city.setup.face_token[face]
        city.stock[zone] -= one(token)
        city.supply += one(token)
        if city.listening:
            narration.taken_back(city, zone, token)
    city.placed &= ~only(die)


def bring(city: City, zone: i64, token: i64) -> bool:
    """Put a token in a zone, if there is one to be had. A survivor joins whoever stands there."""
    if token == BLANK:
        return False
    source: i64 = CAMP
    if count(city.supply, token) > 0:
        city.supply -= one(token)
    else:
        source = hoard_to_draw_on(city, zone, token)
        if source == CAMP:
            if city.listening:
                narration.none_left(city, zone, token)
            return False
        city.stock[source] -= one(token)
    if token == SURVIVOR:
        city.survivors[city.occupant(zone)] += 1
    else:
        city.stock[zone] += one(token)
    if city.listening:
        narration.brought(city, zone, token, source)
    return True


def hoard_to_draw_on(city: City, zone: i64, token: i64) -> i64:
    """The zone that gives up a good when the supply has none, or CAMP if none does."""
    source: i64 = CAMP
    if token < GOODS:
        most = count(city.stock[zone], token) + city.setup.scarcity_gap - 1
        for other in range(i64(1), city.setup.zones):
            if count(city.stock[other], token) > most:
                most = count(city.stock[other], token)
                source = other
    return source


def can_come(city: City, zone: i64, token: i64) -> bool:
    if token == BLANK:
        return False
    return count(city.supply, token) > 0 or hoard_to_draw_on(city, zone, token) != CAMP
