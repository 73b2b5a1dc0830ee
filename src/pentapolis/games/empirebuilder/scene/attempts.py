"""A player's nearest attempt at one more set of a mission, and what it still lacks."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from pentapolis.games.empirebuilder.rules.prospect import Prospect
from pentapolis.games.empirebuilder.scene.missions import Foothold, best_sets, prospect_of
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


@lru_cache(maxsize=4096)
def nearest_attempt(hold: Foothold, index: int) -> Attempt | None:
    """It finishes one grouping at a time, and counts the sets again, so what it says is so."""
    mission = hold.setup.missions[index]
    first = prospect = prospect_of(hold, index)
    buildings, cities, survey = hold.buildings, hold.cities, hold.survey()
    for _ in range(mission.groupings):
        buildings = cells.either(buildings, prospect.nearest)
        settlements = cells.members(cells.without(prospect.nearest, cities))
        settlements.sort(key=lambda place: not cells.has(hold.buildings, place))
        cities = cells.either(cities, cells.gathered(settlements[: prospect.upgrades]))
        survey.suppose(buildings, cities)
        prospect = Prospect()
        prospect.assess(survey, mission, cells.without(hold.empty_land, buildings))
        if prospect.sets > first.sets:
            break
    else:
        return None
    to_build = cells.members(cells.without(buildings, hold.buildings))
    to_upgrade = cells.members(cells.without(cities, hold.cities))
    made = [[place for part in one for place in part] for one in best_sets(survey, mission)]
    hexes = max(made, key=lambda one: len({*to_build, *to_upgrade}.intersection(one)))
    return Attempt(hexes, to_build, to_upgrade)


def what_it_lacks(hold: Foothold, index: int) -> str:
    """Terrain is named only where the mission asks for it."""
    if (attempt := nearest_attempt(hold, index)) is None:
        return say("no-attempt")
    board, patterns = hold.setup.board, hold.setup.missions[index].patterns
    wanted = {t for each in patterns for n in each.needs if n.kind == "on" for t in n.terrains}
    by_terrain: defaultdict[str, list[str]] = defaultdict(list)
    for place in attempt.to_build:
        terrain = board.terrains[place]
        by_terrain[terrain if terrain in wanted else "any"].append(board.names[place])
    lacks = [{"lack": terrain, "places": places} for terrain, places in by_terrain.items()]
    if attempt.to_upgrade:
        lacks.append({"lack": "city", "places": [board.names[p] for p in attempt.to_upgrade]})
    return say("attempt", lacks=lacks)
