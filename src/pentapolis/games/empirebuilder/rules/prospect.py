"""How near a player is to one more set of a mission, and which hexes would bring it nearer."""

from typing import Final, final

from mypy_extensions import i64

from pentapolis.games.empirebuilder.components.missions import Mission, Pattern
from pentapolis.games.empirebuilder.components.survey import Survey
from pentapolis.kit import cells, sets
from pentapolis.kit.cells import Cells
from pentapolis.kit.sets import Set

FAR: Final = 9
_MOST_CLUMPS: Final = 12


@final
class Fit:
    """The cheapest ways to finish one grouping. Each build or upgrade is a step."""

    def __init__(self) -> None:
        self.steps: i64 = FAR
        self.best = cells.nowhere()
        """The hexes to build on or upgrade in those ways."""
        self.second = cells.nowhere()
        """The same for ways that take one step more."""
        self.support = cells.nowhere()
        """The buildings that the cheapest ways already have."""
        self.example = cells.nowhere()
        self.upgrades: i64 = 0
        """The first of those ways, and how many more cities it needs."""

    def clear(self) -> None:
        self.steps = FAR
        self.best = self.second = self.support = self.example = cells.nowhere()

    def scan(self, survey: Survey, pattern: Pattern, seeds: Cells, usable: Cells) -> None:
        """Take in each placement that lies within `usable` and has one of `seeds`."""
        seeds = cells.both(seeds, pattern.ground)
        if not cells.some(seeds):
            return
        placements = pattern.placements
        for index in range(pattern.count):
            hexes = cells.at(placements, index)
            if cells.meet(hexes, seeds) and cells.within(hexes, usable):
                self._weigh(survey, pattern, hexes)

    def _weigh(self, survey: Survey, pattern: Pattern, hexes: Cells) -> None:
        work = cells.without(hexes, survey.buildings)
        steps = cells.size(work)
        if steps > self.steps + 1:
            return
        count = pattern.smallest if pattern.smallest == pattern.largest else cells.size(hexes)
        upgrades = pattern.cities_among(count)
        if upgrades > 0:
            upgrades -= cells.size(cells.both(hexes, survey.cities))
        if upgrades > 0:
            steps += upgrades
            work = cells.without(hexes, survey.cities)
        if steps > self.steps + 1 or not survey.faces_rivals(pattern, hexes, count):
            return
        if steps < self.steps:
            self.second = self.best if steps + 1 == self.steps else cells.nowhere()
            self.best = self.support = cells.nowhere()
            self.steps, self.example, self.upgrades = steps, hexes, max(upgrades, 0)
        if steps == self.steps:
            self.best = cells.either(self.best, work)
            self.support = cells.either(self.support, cells.both(hexes, survey.buildings))
        else:
            self.second = cells.either(self.second, work)


@final
class Prospect:
    """`sets` is exact. `steps` is an estimate, as it leaves the present sets as they are."""

    def __init__(self) -> None:
        self.mission: i64 = 0
        self.weight = 0.0
        """What one more set would be worth."""
        self.sets: i64 = 0
        self.spent = cells.nowhere()
        """The buildings in those sets."""
        self.steps: i64 = 0
        self.best = cells.nowhere()
        self.second = cells.nowhere()
        self.support = cells.nowhere()
        self.nearest = cells.nowhere()
        self.upgrades: i64 = 0
        """One way to make the next unfinished grouping, and how many more cities it needs."""
        self._fits = [Fit()]

    def is_advanced_by(self, place: i64) -> bool:
        """Whether building there brings a set nearer, short of making it."""
        return self.steps > 1 and cells.has(self.best, place)

    def assess(self, survey: Survey, mission: Mission, empty: Cells) -> None:
        self.sets = survey.count_sets(mission)
        self.spent = self.best = self.second = self.support = self.nearest = cells.nowhere()
        self.steps = 0
        for index in range(survey.packing.chosen_count):
            self.spent = cells.either(self.spent, survey.packing.chosen(index))
        if mission.groupings == 1:
            self._connect(survey, mission.patterns[0], empty)
        else:
            claimed: Set = 0
            for pattern in mission.patterns:
                claimed = self._separate(survey, pattern, empty, claimed)
        self.steps = min(self.steps, FAR)

    def _connect(self, survey: Survey, pattern: Pattern, empty: Cells) -> None:
        fit = self._fits[0]
        fit.clear()
        spare = cells.without(survey.buildings, self.spent)
        fit.scan(survey, pattern, spare, cells.either(spare, empty))
        if fit.steps >= _from_scratch(pattern):
            sites = cells.either(survey.board.by_citadel, survey.board.beside(survey.buildings))
            fit.scan(survey, pattern, cells.both(sites, empty), empty)
        self.steps = fit.steps
        self._take(fit)

    def _separate(self, survey: Survey, pattern: Pattern, empty: Cells, claimed: Set) -> Set:
        """Give each copy of the pattern the cheapest clump not yet `claimed`, or else a new one."""
        board = survey.board
        clumps = min(survey.clumps(), _MOST_CLUMPS)
        while len(self._fits) <= clumps:
            self._fits.append(Fit())
        for index in range(clumps):
            fit = self._fits[index]
            fit.clear()
            spare = cells.without(survey.clump(index), self.spent)
            if not sets.has(claimed, index) and cells.meet(spare, pattern.ground):
                bridges = board.beside(cells.without(survey.buildings, survey.clump(index)))
                fit.scan(survey, pattern, spare, cells.either(spare, cells.without(empty, bridges)))
        fresh = self._fits[clumps]
        fresh.clear()
        dearest: i64 = 0
        for _ in range(pattern.copies):
            cheapest = self._cheapest(clumps, claimed)
            if self._fits[cheapest].steps >= _from_scratch(pattern) and fresh.steps == FAR:
                apart = cells.without(empty, board.beside(survey.buildings))
                fresh.scan(survey, pattern, cells.both(board.by_citadel, apart), apart)
                cheapest = self._cheapest(clumps, claimed)
            if cheapest < clumps:
                claimed = sets.adding(claimed, cheapest)
            dearest = self._fits[cheapest].steps
            self.steps += dearest
            self._take(self._fits[cheapest])
        for index in range(clumps + 1):
            if not sets.has(claimed, index) and self._fits[index].steps == dearest:
                self.best = cells.either(self.best, self._fits[index].best)
        return claimed

    def _cheapest(self, clumps: i64, claimed: Set) -> i64:
        cheapest = clumps
        for index in range(clumps):
            if (
                not sets.has(claimed, index)
                and self._fits[index].steps <= self._fits[cheapest].steps
            ):
                cheapest = index
        return cheapest

    def _take(self, fit: Fit) -> None:
        self.best = cells.either(self.best, fit.best)
        self.support = cells.either(self.support, fit.support)
        if fit.steps:
            self.second = cells.either(self.second, fit.second)
            if not cells.some(self.nearest):
                self.nearest, self.upgrades = fit.example, fit.upgrades


def _from_scratch(pattern: Pattern) -> i64:
    return max(pattern.smallest + max(pattern.cities, 0), pattern.value)
