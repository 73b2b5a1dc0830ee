"""Power: each player uses the power of the zone where they stand."""

from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.core.state import CHANCE
from pentapolis.games.rebuild.board import BLANK, KINDS
from pentapolis.games.rebuild.components.zones import GAIN, REROLL, ROLL_FOR_IT, SEARCH
from pentapolis.games.rebuild.phases import ROLLING
from pentapolis.games.rebuild.position import City
from pentapolis.games.rebuild.rules import dice
from pentapolis.kit import piles


def begin(city: City) -> bool:
    zone = city.zone(city.turn)
    power = zone.power
    if power.kind == GAIN:
        for token in range(i64(KINDS)):
            for _ in range(piles.count(power.gain, token)):
                dice.bring(city, zone.number, token)
        return False
    if power.kind != REROLL:
        city.player = CHANCE
    if power.kind == ROLL_FOR_IT:
        city.step = ROLLING
    return True


def list_actions(city: City, out: Actions) -> None:
    verbs, count = city.verbs, len(city.setup.dice)
    if city.player == CHANCE:
        for die in range(count):
            out.add_chance(verbs.take_die.on(die), 1)
    else:
        out.add(verbs.keep_dice.action)
        for die in range(count):
            out.add(verbs.reroll.on(die))


def keep_dice(city: City) -> bool:
    if city.listening:
        city.tell("keep", city.turn, "keeps-the-dice")
    return True


def pick_up(city: City, die: i64) -> None:
    city.die = die
    city.step = ROLLING
    city.player = CHANCE


def roll(city: City, face: i64) -> bool:
    zone, die = city.zone(city.turn), city.die
    city.die = 0
    token = city.setup.dice[die].faces[face].token
    if zone.power.kind == REROLL:
        if city.listening:
            _tell(city, "reroll", "rerolls", face, token, die=die + 1)
        dice.take_back(city, die)
        city.faces[die] = face
        dice.distribute(city, die)
        return True
    if zone.power.kind != SEARCH:
        token = zone.power.results[face]
    if city.listening:
        _tell(city, "power roll", "rolls-for-power", face, token, pips=face + 1)
    dice.bring(city, zone.number, token)
    return True


def _tell(city: City, kind: str, message: str, face: i64, token: i64, **more: object) -> None:
    zone = city.zone(city.turn)
    more.update(zone=zone.name, place=zone.key, dice=[face + 1], blank=token == BLANK)
    city.tell(kind, city.turn, message, "", False, **more)
