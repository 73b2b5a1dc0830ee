"""A player's nearest attempt at one more set of a mission, and what it still lacks."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from pentapolis.games.empirebuilder.position import World
from pentapolis.games.empirebuilder.rules.prospect import Prospect
from pentapolis.games.empirebuilder.scene.missions import best_sets, prospects
from pentapolis.games.empirebuilder.words import say
from pentapolis.kit import cells


class Attempt(NamedTuple):
    hexes: list[int]
    """The whole set, once it is made."""
    to_build: list[int]
    to_upgrade: list[int]

    @property
    def steps(self) -> int:
        return len(self.to_build) + len(self.to_upgrade)


@lru_cache(maxsize=64)
def nearest_attempt(world: World, seat: int, index: int) -> Attempt | None:
    """It finishes one grouping at a time, and counts the sets again, so what it says is so."""
    empire, mission = world.empires[seat], world.setup.missions[index]
    first = prospect = prospects(world, seat)[index]
    buildings, cities, survey = empire.buildings(), empire.cities, world.survey(seat)
    for _ in range(mission.groupings):
        buildings = cells.either(buildings, prospect.nearest)
        settlements = cells.members(cells.without(prospect.nearest, cities))
        settlements.sort(key=lambda place: not cells.has(empire.settlements, place))
        cities = cells.either(cities, cells.gathered(settlements[: prospect.upgrades]))
        survey.suppose(buildings, cities)
        prospect = Prospect()
        prospect.assess(survey, mission, cells.without(world.empty_land, buildings))
        if prospect.sets > first.sets:
            break
    else:
        return None
    to_build = cells.members(cells.without(buildings, empire.buildings()))
    to_upgrade = cells.members(cells.without(cities, empire.cities))
    made = [[place for part in one for place in part] for one in best_sets(survey, mission)]
    hexes = max(made, key=lambda one: len({*to_build, *to_upgrade}.intersection(one)))
    return Attempt(hexes, to_build, to_upgrade)


def what_it_lacks(world: World, seat: int, index: int) -> str:
    """Terrain is named only where the mission asks for it."""
    if (attempt := nearest_attempt(world, seat, index)) is None:
        return say("no-attempt")
    board, patterns = world.setup.board, world.setup.missions[index].patterns
    wanted = {t for each in patterns for n in each.needs if n.kind == "on" for t in n.terrains}
    by_terrain: defaultdict[str, list[str]] = defaultdict(list)
    for place in attempt.to_build:
        terrain = board.terrains[place]
        by_terrain[terrain if terrain in wanted else "any"].append(board.names[place])
    lacks = [{"lack": terrain, "places": places} for terrain, places in by_terrain.items()]
    if attempt.to_upgrade:
        lacks.append({"lack": "city", "places": [board.names[p] for p in attempt.to_upgrade]})
    return say("attempt", lacks=lacks)
