"""Weighs all the missions that a player can still score, and so each hex of the map."""

from typing import final

from librt.vecs import append, vec
from mypy_extensions import i64

from pentapolis.games.empirebuilder import phases
from pentapolis.games.empirebuilder.advisor.weights import Weights, growing
from pentapolis.games.empirebuilder.components.survey import Survey
from pentapolis.games.empirebuilder.position import World
from pentapolis.games.empirebuilder.rules.prospect import Prospect
from pentapolis.games.empirebuilder.rules.scoring import points_a_set
from pentapolis.games.empirebuilder.setup import Setup
from pentapolis.kit import cardsets, cells, seats
from pentapolis.kit.cardsets import Cards
from pentapolis.kit.cells import Cells
from pentapolis.kit.sets import NONE


@final
class Outlook:
    def __init__(self, setup: Setup, weights: Weights) -> None:
        self.setup = setup
        self.weights = weights
        self.survey = Survey(setup.board)
        self.prospects: list[Prospect] = []
        self.count: i64 = 0
        self.slots: i64 = 0
        """The private scorings still to come."""
        self.projected = 0.0
        """The points to expect from all the scorings still to come."""
        self.heat = vec[float]([0.0] * cells.MOST)
        """What it is worth to build on each empty hex, or to upgrade each settlement."""
        self.completed: i64 = 0
        self.advanced: i64 = 0
        """How many missions that count gain a set, or come nearer to one, by `correction`'s hex."""
        self._pull = weights.pull
        self._chance = weights.chance
        self._hand: Cards = 0
        self._public: Cards = 0
        self._time = 0.0
        self._empty = cells.nowhere()
        self._assessed = vec[i64]()
        self._missions: Cards = 0

    def look(self, world: World, seat: i64) -> None:
        """A settlement that is being moved counts as gone."""
        setup, survey = self.setup, self.survey
        empire = world.empires[seat]
        world.show_to(survey, seat)
        if world.phase == phases.MOVING and seat == world.turn:
            survey.suppose(cells.dropping(empire.buildings(), world.lifted), empire.cities)
        self._hand, self._public = empire.hand, world.public_missions
        self._empty = world.empty_land
        now = max(world.round, 1)
        later = float(setup.last_round - now)
        time_now = 0.0 if empire.passed else self.weights.time_now
        self._time = growing(time_now, self.weights.time_a_round, 1.0, later)
        self.slots = 0
        for number in range(now + 1 if _has_scored(world, seat) else now, setup.last_round + 1):
            self.slots += 1 if setup.round(number).private else 0
        missions, public = empire.missions(), world.public_missions
        while public:
            if self._public_scorings(cardsets.first(public), now):
                missions = cardsets.adding(missions, cardsets.first(public))
            public = cardsets.rest(public)
        if self._is_news(missions):
            self._assess(missions)
        self._weigh(now)

    def _is_news(self, missions: Cards) -> bool:
        """Most decisions leave the map as it was, and the prospects with it."""
        survey = self.survey
        facts = vec[i64]()
        for hexes in (survey.buildings, survey.cities, survey.by_rival, survey.by_rival_city):
            facts = append(append(facts, hexes[0]), hexes[1])
        facts = append(append(facts, self._empty[0]), self._empty[1])
        before, self._assessed = self._assessed, facts
        wanted, self._missions = self._missions, missions
        return facts != before or missions != wanted

    def _assess(self, missions: Cards) -> None:
        self.count = 0
        while missions:
            index, missions = cardsets.first(missions), cardsets.rest(missions)
            if self.count == len(self.prospects):
                self.prospects.append(Prospect())
            self.prospects[self.count].mission = index
            self.prospects[self.count].assess(self.survey, self.setup.missions[index], self._empty)
            self.count += 1

    def warm(self) -> None:
        """Fill in `heat`."""
        heat = self.heat
        for place in range(i64(len(self.setup.board.names))):
            heat[place] = 0.0
        for index in range(self.count):
            prospect = self.prospects[index]
            self._add(prospect.best, prospect.weight * self._pull[prospect.steps])
            detour = prospect.weight * self._pull[prospect.steps + 1] * self.weights.detour
            self._add(cells.without(prospect.second, prospect.best), detour * self._time)

    def hottest(self, hexes: Cells) -> float:
        top = 0.0
        while cells.some(hexes):
            top = max(top, self.heat[cells.first(hexes)])
            hexes = cells.rest(hexes)
        return top

    def warmth(self, hexes: Cells) -> float:
        """The mean heat."""
        total, count = 0.0, max(cells.size(hexes), 1)
        while cells.some(hexes):
            total += self.heat[cells.first(hexes)]
            hexes = cells.rest(hexes)
        return total / float(count)

    def room(self, place: i64) -> float:
        """Empty neighbours leave ways to grow."""
        free = cells.size(cells.both(self.setup.board.around(place), self._empty))
        return self.weights.elbow_room * self._time * float(free)

    def correction(self, place: i64, city: bool) -> float:
        """What `heat` misses: sets gained by regrouping, and sets lost by joining two clumps."""
        survey = self.survey
        buildings, cities = survey.buildings, survey.cities
        survey.suppose(
            cells.adding(buildings, place), cells.adding(cities, place) if city else cities
        )
        missed = 0.0
        self.completed = self.advanced = 0
        for index in range(self.count):
            prospect = self.prospects[index]
            change = survey.count_sets(self.setup.missions[prospect.mission]) - prospect.sets
            if prospect.weight > 0.0:
                self.completed += i64(change > 0)
                self.advanced += i64(change == 0 and prospect.is_advanced_by(place))
            if change:
                counted = self._pull[prospect.steps] if cells.has(prospect.best, place) else 0.0
                missed += prospect.weight * (float(change) - counted)
        survey.suppose(buildings, cities)
        return missed

    def reliance(self, place: i64) -> float:
        """What moving the settlement away would cost."""
        loss = 0.0
        for index in range(self.count):
            prospect = self.prospects[index]
            if cells.has(prospect.spent, place):
                loss += prospect.weight
            elif cells.has(prospect.support, place):
                loss += prospect.weight * self._pull[prospect.steps]
        return loss

    def after_scoring(self, mission: i64) -> float:
        """What later private scorings should bring, if `mission` (or `NONE`) is scored now."""
        total = 0.0
        for index in range(self.count):
            if not cardsets.has(self._public, self.prospects[index].mission):
                uses = self._likely_uses(index, self.slots - 1, mission)
                total += float(uses) * self._promise(index)
        return total

    def _weigh(self, now: i64) -> None:
        ready = False
        for index in range(self.count):
            prospect = self.prospects[index]
            ready = ready or (
                prospect.sets > 0 and not cardsets.has(self._public, prospect.mission)
            )
        self.projected = 0.0
        for index in range(self.count):
            prospect = self.prospects[index]
            if cardsets.has(self._public, prospect.mission):
                scorings = weight = float(self._public_scorings(prospect.mission, now))
            else:
                scorings = float(self._likely_uses(index, self.slots, NONE))
                spare = float(min(self._uses(prospect.mission), self.slots)) - scorings
                weight = self.weights.likely_use * scorings + self.weights.unlikely_use * spare
                weight *= 1.0 if ready else self.weights.urgency
            prospect.weight = weight * self._points(prospect.mission)
            self.projected += scorings * self._promise(index)

    def _likely_uses(self, index: i64, slots: i64, scored: i64) -> i64:
        """The scorings that this mission gets if the most promising ones share `slots`."""
        promise = self._promise(index)
        for other in range(self.count):
            mission = self.prospects[other].mission
            if other != index and not cardsets.has(self._public, mission):
                rival = self._promise(other)
                if rival > promise or (rival == promise and other < index):
                    slots -= self._uses(mission) - (1 if mission == scored else 0)
        mission = self.prospects[index].mission
        return max(0, min(slots, self._uses(mission) - (1 if mission == scored else 0)))

    def _promise(self, index: i64) -> float:
        prospect = self.prospects[index]
        sets = float(prospect.sets) + self._chance[prospect.steps] * self._time
        return sets * self._points(prospect.mission)

    def _points(self, mission: i64) -> float:
        setup = self.setup
        return float(points_a_set(setup, setup.missions[mission], setup.last_round))

    def _uses(self, mission: i64) -> i64:
        return 2 if cardsets.has(self._hand, mission) else 1

    def _public_scorings(self, mission: i64, now: i64) -> i64:
        deck = self.setup.missions[mission].deck
        scorings: i64 = 0
        for number in range(now, self.setup.last_round + 1):
            scorings += 1 if self.setup.round(number).public == deck else 0
        return scorings

    def _add(self, hexes: Cells, worth: float) -> None:
        while cells.some(hexes):
            self.heat[cells.first(hexes)] += worth
            hexes = cells.rest(hexes)


def _has_scored(world: World, seat: i64) -> bool:
    """Whether this round's private scoring has already come to the seat."""
    choosing = world.phase == phases.CHOOSING and world.step == NONE
    if world.phase != phases.SCORING and not choosing:
        return False
    players = world.setup.players
    come_to = seats.steps_to(world.starter, world.turn, players) + i64(choosing)
    return seats.steps_to(world.starter, seat, players) < come_to
