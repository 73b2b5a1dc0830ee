"""The roll for the turn token, the roll of all the dice, and the distribution of their tokens."""

from mypy_extensions import i64

from pentapolis.games.rebuild.board import BLANK, CAMP, SURVIVOR
from pentapolis.games.rebuild.components.zones import REROLL
from pentapolis.games.rebuild.phases import POWER
from pentapolis.games.rebuild.position import City
from pentapolis.games.rebuild.rules import abilities
from pentapolis.kit import heaps, sets
from pentapolis.kit.sets import NONE


def roll_for_token(city: City, face: i64) -> bool:
    """Whether the token has found its holder. Those who tie for the highest roll go again."""
    pips = face + 1
    if city.listening:
        city.tell("roll for token", city.turn, "rolls-for-token", pips=pips, dice=[pips])
    if pips > city.highest_roll:
        city.highest_roll = pips
        city.highest_rollers = 0
    if pips == city.highest_roll:
        city.highest_rollers = sets.adding(city.highest_rollers, city.turn)
    city.contenders = sets.dropping(city.contenders, city.turn)
    if city.contenders == 0:
        best = city.highest_rollers
        city.highest_roll = city.highest_rollers = 0
        if not sets.several(best):
            city.token_holder = sets.first(best)
            return True
        city.contenders = best
    city.turn = sets.first(city.contenders)
    return False


def roll_next(city: City, face: i64) -> bool:
    """Whether that was the last die, whereupon all are distributed in their order."""
    city.placed = 0
    city.faces[city.die] = face
    city.die += 1
    if city.die < len(city.setup.dice):
        return False
    city.die = 0
    if city.listening:
        city.tell("roll", city.turn, "rolls-the-dice", dice=[each + 1 for each in city.faces])
    for die in range(len(city.setup.dice)):
        distribute(city, die)
    return True


def distribute(city: City, die: i64) -> None:
    face = city.shown_by(die)
    if find(city, face.zone, face.token):
        city.placed = sets.adding(city.placed, die)


def still_there(city: City, die: i64) -> bool:
    """Whether the die placed a token, and its zone still has one."""
    if not sets.has(city.placed, die):
        return False
    face = city.shown_by(die)
    return heaps.count(city.stock[face.zone], face.token) > 0


def take_back(city: City, die: i64) -> None:
    if still_there(city, die):
        face = city.shown_by(die)
        city.stock[face.zone] -= heaps.one(face.token)
        city.supply += heaps.one(face.token)
        if city.listening:
            _tell(city, "take back", NONE, "token-goes-back", face.zone, face.token)
    city.placed = sets.dropping(city.placed, die)


def can_come(city: City, zone: i64, token: i64) -> bool:
    if token == BLANK:
        return False
    return heaps.count(city.supply, token) > 0 or _hoard_to_draw_on(city, zone, token) != CAMP


def find(city: City, zone: i64, token: i64) -> bool:
    """`bring`, by the luck of a die."""
    if not bring(city, zone, token):
        return False
    if city.setup.has_abilities and city.occupant(zone) != NONE:
        abilities.fire(city, abilities.FINDS, city.occupant(zone), token)
    return True


def bring(city: City, zone: i64, token: i64) -> bool:
    """Put a token in a zone, if there is one to be had. A survivor joins whoever stands there."""
    if token == BLANK:
        return False
    hoard = _fetch(city, zone, token)
    if hoard == NONE:
        return False
    if token == SURVIVOR:
        city.survivors[city.occupant(zone)] += 1
    else:
        city.stock[zone] += heaps.one(token)
    if city.listening:
        _tell_of_arrival(city, zone, token, hoard)
    return True


def hand_over(city: City, seat: i64, token: i64) -> bool:
    """`bring`, for an ability, which tells of the gain itself."""
    zone = city.zone_of[seat]
    hoard = _fetch(city, zone, token)
    if hoard == NONE:
        return False
    city.supply += heaps.one(token)
    city.convert(seat, 0, heaps.one(token))
    if hoard != CAMP and city.listening:
        _tell_of_arrival(city, zone, token, hoard)
    return True


def _fetch(city: City, zone: i64, token: i64) -> i64:
    """Pick one up for the zone, and return its hoard: CAMP for the supply, NONE for no token."""
    if heaps.count(city.supply, token) > 0:
        city.supply -= heaps.one(token)
        return CAMP
    hoard = _hoard_to_draw_on(city, zone, token)
    if hoard != CAMP:
        city.stock[hoard] -= heaps.one(token)
        return hoard
    if city.listening:
        _tell(city, "shortage", NONE, "none-is-left", zone, token)
    return NONE


def _hoard_to_draw_on(city: City, zone: i64, token: i64) -> i64:
    """The zone that gives up a good when the supply has none, or CAMP if none does."""
    hoard: i64 = CAMP
    if city.setup.goods_in(heaps.one(token)) != 0:
        most = heaps.count(city.stock[zone], token) + city.setup.scarcity_gap - 1
        for other in range(len(city.stock)):
            if heaps.count(city.stock[other], token) > most:
                most = heaps.count(city.stock[other], token)
                hoard = other
    return hoard


def _tell_of_arrival(city: City, zone: i64, token: i64, hoard: i64) -> None:
    found = city.phase == POWER and city.zone(city.turn).power.kind != REROLL
    kind, seat = "find" if found else "distribute", city.occupant(zone)
    if hoard != CAMP:
        _tell(city, kind, seat, "token-moves", zone, token, hoard=city.setup.zones[hoard].name)
    elif token == SURVIVOR:
        _tell(city, kind, seat, "survivor-joins", zone, token)
    else:
        _tell(city, kind, seat, "finds" if found else "token-turns-up", zone, token)


def _tell(
    city: City, kind: str, seat: i64, message: str, zone: i64, token: i64, **more: str
) -> None:
    place, name = city.setup.zones[zone], city.setup.tokens[token].name
    city.tell(kind, seat, message, "", False, zone=place.name, place=place.key, token=name, **more)
