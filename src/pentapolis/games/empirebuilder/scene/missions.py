"""How a player stands on each mission, and the sets to outline on the map."""

from collections import Counter
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from pentapolis.core.state import OVER
from pentapolis.games.empirebuilder.components.missions import Mission
from pentapolis.games.empirebuilder.components.survey import Survey
from pentapolis.games.empirebuilder.position import World
from pentapolis.games.empirebuilder.rules.prospect import Prospect
from pentapolis.games.empirebuilder.setup import Setup
from pentapolis.kit import cardsets, cells
from pentapolis.kit.cells import Cells
from pentapolis.kit.sets import NONE


class Foothold(NamedTuple):
    """All that bears on a seat's missions. Most moves leave it as it was, so it keys caches."""

    setup: Setup
    buildings: Cells
    cities: Cells
    by_rival: Cells
    by_rival_city: Cells
    empty_land: Cells

    def survey(self) -> Survey:
        survey = Survey(self.setup.board)
        survey.by_rival, survey.by_rival_city = self.by_rival, self.by_rival_city
        survey.suppose(self.buildings, self.cities)
        return survey


@lru_cache(maxsize=16)
def foothold(world: World, seat: int, lifted: int = NONE) -> Foothold:
    """A scene's position never changes."""
    seen = survey_without(world, seat, lifted)
    rivals = seen.by_rival, seen.by_rival_city
    return Foothold(world.setup, seen.buildings, seen.cities, *rivals, world.empty_land)


@lru_cache(maxsize=4096)
def prospect_of(hold: Foothold, index: int) -> Prospect:
    prospect = Prospect()
    prospect.assess(hold.survey(), hold.setup.missions[index], hold.empty_land)
    return prospect


@lru_cache(maxsize=8)
def prospects(world: World, seat: int, lifted: int = NONE) -> dict[int, Prospect]:
    """For the seat's missions and the public ones."""
    hold, missions = foothold(world, seat, lifted), world.empires[seat].missions()
    wanted = cardsets.members(cardsets.either(missions, world.public_missions))
    return {index: prospect_of(hold, index) for index in wanted}


def survey_without(world: World, seat: int, lifted: int) -> Survey:
    survey = world.survey(seat)
    if lifted != NONE:
        survey.suppose(cells.dropping(survey.buildings, lifted), survey.cities)
    return survey


def private_scorings(world: World) -> int:
    """How many there are from this round on."""
    return sum(each.private for each in list(world.setup.rounds)[max(world.round - 1, 0) :])


@lru_cache(maxsize=64)  # asked again for every hex
def will_score(world: World, mission: int) -> bool:
    is_public = cardsets.has(world.public_missions, mission)
    return bool(due(world, mission) if is_public else private_scorings(world))


def due(world: World, mission: int) -> list[int]:
    """The rounds, from this one on, after which a mission is scored for everyone."""
    deck, numbered = world.setup.missions[mission].deck, enumerate(world.setup.rounds, start=1)
    to_come = [n for n, each in numbered if each.public == deck and n >= world.round]
    return [] if world.player == OVER else to_come


@lru_cache(maxsize=4096)
def outlines(hold: Foothold, mission: int) -> tuple[tuple[str, ...], ...]:
    """The keys of the hexes in each set."""
    return tuple(
        tuple(hold.setup.board.names[place] for grouping in one for place in grouping)
        for one in best_sets(hold.survey(), hold.setup.missions[mission])
    )


def best_sets(survey: Survey, mission: Mission) -> list[list[list[int]]]:
    """As many sets as there can be. Each is a list of groupings, and each of those of hexes."""
    count, packing = survey.count_sets(mission), survey.packing
    clumps = range(survey.clumps())
    by_kind: list[list[tuple[int, list[int]]]] = [[] for _ in mission.patterns]
    for index in range(packing.chosen_count):
        hexes = packing.chosen(index)
        clump = next(clump for clump in clumps if cells.meet(survey.clump(clump), hexes))
        by_kind[packing.chosen_kind(index)].append((clump, cells.members(hexes)))
    piles = [
        found[copy :: pattern.copies]
        for pattern, found in zip(mission.patterns, by_kind, strict=True)
        for copy in range(pattern.copies)
    ]
    made = []
    for left in range(count, 0, -1):
        # A clump with a grouping for every set still to be dealt must be in this one.
        loads = Counter(clump for pile in piles for clump, _ in pile)
        full = {clump for clump, load in loads.items() if load == left}
        picks = next(
            picks
            for picks in product(*piles)
            if len(used := {clump for clump, _ in picks}) == len(picks) and full <= used
        )
        for pile, pick in zip(piles, picks, strict=True):
            pile.remove(pick)
        made.append([places for _, places in picks])
    return made
