"""What building on a hex would do for the viewer's missions."""

from functools import lru_cache
from typing import NamedTuple

from pentapolis.games.empirebuilder.position import World
from pentapolis.games.empirebuilder.scene.keys import mission_key
from pentapolis.games.empirebuilder.scene.missions import due, prospects
from pentapolis.games.empirebuilder.words import say
from pentapolis.kit import cells, sets
from pentapolis.kit.scenes import sentences
from pentapolis.kit.sets import NONE


class Bearing(NamedTuple):
    words: str
    badge: str
    """The sets that it gains or loses, if any."""
    marks: tuple[str, ...]


@lru_cache(maxsize=256)
def bearing_on_missions(world: World, place: int, city: bool) -> Bearing:
    """Of having a settlement or a city there, in place of the one being moved, if any."""
    empire, outlook = world.acting(), prospects(world, world.turn)
    buildings = cells.adding(empire.buildings(), place)
    if world.lifted != NONE:
        buildings = cells.dropping(buildings, world.lifted)
    survey = world.survey(world.turn)
    survey.suppose(buildings, cells.adding(empire.cities, place) if city else empire.cities)
    told: dict[str, list[dict[str, object]]] = {"completes": [], "spoils": [], "advances": []}
    marks, change = [], 0
    for index, prospect in outlook.items():
        if sets.has(world.public_missions, index) and not due(world, index):
            continue
        made = survey.count_sets(world.setup.missions[index])
        uproots = world.lifted != NONE and cells.has(prospect.support, world.lifted)
        if made != prospect.sets:
            message = "completes" if made > prospect.sets else "spoils"
        elif cells.has(prospect.best, place) and not uproots:
            message = "advances"
        else:
            continue
        change += made - prospect.sets
        told[message].append({"card": world.setup.mission_names[index], "sets": made})
        marks.append(mission_key(index))
    words = sentences(*(say(message, missions=each) for message, each in told.items() if each))
    badge = f"{change:+}".replace("-", "−") if change else ""
    return Bearing(words or say("advances-nothing"), badge, tuple(marks))
