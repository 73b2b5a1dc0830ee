"""Movement: stay, or go to a zone where nobody stands. Nobody walks back to the camp."""

from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.games.rebuild.position import City
from pentapolis.games.rebuild.rules import abilities
from pentapolis.kit.sets import NONE


def list_actions(city: City, out: Actions) -> None:
    out.add(city.verbs.stay.action)
    for zone in city.setup.ruins:
        if city.occupant(zone.number) == NONE:
            out.add(city.verbs.go.on(zone.number))


def go(city: City, zone: i64) -> bool:
    city.zone_of[city.turn] = zone
    return _arrive(city, "move", "goes", abilities.MOVES)


def stay(city: City) -> bool:
    return _arrive(city, "stay", "stays", abilities.STAYS)


def _arrive(city: City, kind: str, message: str, moment: i64) -> bool:
    if city.listening:
        zone = city.zone(city.turn)
        city.tell(kind, city.turn, message, card=zone.name, place=zone.key)
    abilities.fire(city, moment, city.turn)
    return True
