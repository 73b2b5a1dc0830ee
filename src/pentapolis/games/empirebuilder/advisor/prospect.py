"""How near a player is to one more set of a mission, and which hexes would bring it nearer."""

from typing import Final, final

from mypy_extensions import i64

from pentapolis.games.empirebuilder.rules.cards import Mission, Part
from pentapolis.games.empirebuilder.rules.hexes import (
    Hexes,
    bit,
    both,
    either,
    meet,
    nowhere,
    size,
    some,
    without,
)
from pentapolis.games.empirebuilder.rules.survey import Survey

FAR: Final = 9
_MOST_CLUMPS: Final = 12


@final
class Fit:
    """The cheapest ways to finish one grouping. Each build or upgrade is a step."""

    def __init__(self) -> None:
        self.steps: i64 = FAR
        self.best = nowhere()
        """The hexes to build on or upgrade in those ways."""
        self.second = nowhere()
        """The same for ways that take one step more."""
        self.support = nowhere()
        """The buildings that the cheapest ways already have."""

    def clear(self) -> None:
        self.steps = FAR
        self.best = self.second = self.support = nowhere()

    def scan(self, survey: Survey, part: Part, seeds: Hexes, usable: Hexes) -> None:
        """Take in each placement that lies within `usable` and has one of `seeds`."""
        seeds = both(seeds, part.ground)
        if not some(seeds):
            return
        lows, highs = part.lows, part.highs
        seed_low, seed_high = seeds
        bar_low, bar_high = ~usable[0], ~usable[1]
        for index in range(i64(len(lows))):
            low, high = lows[index], highs[index]
            if (low & seed_low) | (high & seed_high) and not (low & bar_low) | (high & bar_high):
                self._weigh(survey, part, (low, high))

    def _weigh(self, survey: Survey, part: Part, hexes: Hexes) -> None:
        work = without(hexes, survey.buildings)
        steps = size(work)
        if steps > self.steps + 1:
            return
        count = part.smallest if part.smallest == part.largest else size(hexes)
        upgrades = part.cities_among(count)
        if upgrades > 0:
            upgrades -= size(both(hexes, survey.cities))
        if upgrades > 0:
            steps += upgrades
            work = without(hexes, survey.cities)
        if steps > self.steps + 1 or not survey.faces_rivals(part, hexes, count):
            return
        if steps < self.steps:
            self.second = self.best if steps + 1 == self.steps else nowhere()
            self.best = self.support = nowhere()
            self.steps = steps
        if steps == self.steps:
            self.best = either(self.best, work)
            self.support = either(self.support, both(hexes, survey.buildings))
        else:
            self.second = either(self.second, work)


@final
class Prospect:
    """`sets` is exact. `steps` is an estimate, as it leaves the present sets as they are."""

    def __init__(self) -> None:
        self.mission: i64 = 0
        self.weight = 0.0
        """What one more set would be worth."""
        self.sets: i64 = 0
        self.spent = nowhere()
        """The buildings in those sets."""
        self.steps: i64 = 0
        self.best = nowhere()
        self.second = nowhere()
        self.support = nowhere()
        self._fits = [Fit()]

    def assess(self, survey: Survey, mission: Mission, empty: Hexes) -> None:
        self.sets = survey.count_sets(mission)
        self.spent = self.best = self.second = self.support = nowhere()
        self.steps = 0
        for index in range(survey.packing.chosen_count):
            self.spent = either(self.spent, survey.packing.chosen(index))
        if mission.groupings == 1:
            self._connect(survey, mission.parts[0], empty)
        else:
            claimed: i64 = 0
            for part in mission.parts:
                claimed = self._separate(survey, part, empty, claimed)
        self.steps = min(self.steps, FAR)

    def _connect(self, survey: Survey, part: Part, empty: Hexes) -> None:
        fit = self._fits[0]
        fit.clear()
        spare = without(survey.buildings, self.spent)
        fit.scan(survey, part, spare, either(spare, empty))
        if fit.steps >= _from_scratch(part):
            sites = either(survey.board.by_citadel, survey.board.beside(survey.buildings))
            fit.scan(survey, part, both(sites, empty), empty)
        self.steps = fit.steps
        self._take(fit)

    def _separate(self, survey: Survey, part: Part, empty: Hexes, claimed: i64) -> i64:
        """Give each copy of the part the cheapest clump not yet `claimed`, or else a new one."""
        board = survey.board
        clumps = min(survey.clumps(), _MOST_CLUMPS)
        while len(self._fits) <= clumps:
            self._fits.append(Fit())
        for index in range(clumps):
            fit = self._fits[index]
            fit.clear()
            spare = without(survey.clump(index), self.spent)
            if not claimed & bit(index) and meet(spare, part.ground):
                bridges = board.beside(without(survey.buildings, survey.clump(index)))
                fit.scan(survey, part, spare, either(spare, without(empty, bridges)))
        fresh = self._fits[clumps]
        fresh.clear()
        dearest: i64 = 0
        for _ in range(part.copies):
            cheapest = self._cheapest(clumps, claimed)
            if self._fits[cheapest].steps >= _from_scratch(part) and fresh.steps == FAR:
                apart = without(empty, board.beside(survey.buildings))
                fresh.scan(survey, part, both(board.by_citadel, apart), apart)
                cheapest = self._cheapest(clumps, claimed)
            if cheapest < clumps:
                claimed |= bit(cheapest)
            dearest = self._fits[cheapest].steps
            self.steps += dearest
            self._take(self._fits[cheapest])
        for index in range(clumps + 1):
            if not claimed & bit(index) and self._fits[index].steps == dearest:
                self.best = either(self.best, self._fits[index].best)
        return claimed

    def _cheapest(self, clumps: i64, claimed: i64) -> i64:
        cheapest = clumps
        for index in range(clumps):
            if not claimed & bit(index) and self._fits[index].steps <= self._fits[cheapest].steps:
                cheapest = index
        return cheapest

    def _take(self, fit: Fit) -> None:
        self.best = either(self.best, fit.best)
        self.support = either(self.support, fit.support)
        if fit.steps:
            self.second = either(self.second, fit.second)


def _from_scratch(part: Part) -> i64:
    return max(part.smallest + max(part.cities, 0), part.value)
