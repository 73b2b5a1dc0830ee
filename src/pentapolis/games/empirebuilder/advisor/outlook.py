"""Weighs all the missions that a player can still score, and so each hex of the map."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from pentapolis.games.empirebuilder.advisor.prospect import Prospect
from pentapolis.games.empirebuilder.rules.hexes import (
    MOST_HEXES,
    Hexes,
    bit,
    both,
    either,
    first,
    has,
    lowest_bit,
    nowhere,
    only,
    rest,
    size,
    some,
    without,
)
from pentapolis.games.empirebuilder.rules.land import empty_land
from pentapolis.games.empirebuilder.rules.phases import CHOOSING, MOVING, SCORING
from pentapolis.games.empirebuilder.rules.scoring import points_a_set
from pentapolis.games.empirebuilder.rules.setup import NONE, Setup
from pentapolis.games.empirebuilder.rules.state import EmpireState
from pentapolis.games.empirebuilder.rules.survey import Survey

# By the steps that one more set needs: the share of its worth that the next step earns, and the
# chance that it is made in good time.
_PULL: Final = [0.0, 1.0, 0.5, 0.3, 0.19, 0.12, 0.08, 0.05, 0.03, 0.0, 0.0]
_CHANCE: Final = [1.0, 0.85, 0.64, 0.45, 0.3, 0.19, 0.11, 0.06, 0.03, 0.0]
_DETOUR: Final = 0.5
_UNLIKELY_USE: Final = 0.15
_URGENCY: Final = 1.5
_ELBOW_ROOM: Final = 0.12


@final
class Outlook:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.survey = Survey(setup.board)
        self.prospects: list[Prospect] = []
        self.count: i64 = 0
        self.slots: i64 = 0
        """The private scorings still to come."""
        self.projected = 0.0
        """The points to expect from all the scorings still to come."""
        self.heat = vec[float]([0.0] * MOST_HEXES)
        """What it is worth to build on each empty hex, or to upgrade each settlement."""
        self._pull = vec[float](_PULL)
        self._chance = vec[float](_CHANCE)
        self._hand: i64 = 0
        self._public: i64 = 0
        self._time = 0.0
        self._empty = nowhere()
        self._assessed = vec[i64]()

    def look(self, state: EmpireState, seat: i64) -> None:
        """A settlement that is being moved counts as gone."""
        setup, survey = self.setup, self.survey
        empire = state.empires[seat]
        survey.look_at(state.empires, seat)
        if state.phase == MOVING and seat == state.seat:
            survey.suppose(without(empire.buildings, only(state.lifted)), empire.cities)
        self._hand, self._public = empire.hand, state.public
        self._empty = empty_land(state)
        now = max(state.round, 1)
        later = float(setup.last_round - now)
        self._time = min(1.0, 0.4 * later + (0.0 if empire.passed else 0.45))
        self.slots = 0
        for number in range(now + 1 if _has_scored(state, seat) else now, setup.last_round + 1):
            self.slots += 1 if setup.round(number).private else 0
        missions, public = empire.hand | empire.face_up, state.public
        while public:
            if self._public_scorings(lowest_bit(public), now):
                missions |= public & -public
            public &= public - 1
        if self._is_news(missions):
            self._assess(missions)
        self._weigh(now)

    def _is_news(self, missions: i64) -> bool:
        """Most decisions leave the map as it was, and the prospects with it."""
        survey = self.survey
        facts = vec[i64]([missions])
        for hexes in (survey.buildings, survey.cities, survey.by_rival, survey.by_rival_city):
            facts = append(append(facts, hexes[0]), hexes[1])
        facts = append(append(facts, self._empty[0]), self._empty[1])
        before, self._assessed = self._assessed, facts
        return facts != before

    def _assess(self, missions: i64) -> None:
        self.count = 0
        while missions:
            index = lowest_bit(missions)
            missions &= missions - 1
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
            detour = prospect.weight * self._pull[prospect.steps + 1] * _DETOUR * self._time
            self._add(without(prospect.second, prospect.best), detour)

    def hottest(self, hexes: Hexes) -> float:
        top = 0.0
        while some(hexes):
            top = max(top, self.heat[first(hexes)])
            hexes = rest(hexes)
        return top

    def warmth(self, hexes: Hexes) -> float:
        """The mean heat."""
        total, count = 0.0, max(size(hexes), 1)
        while some(hexes):
            total += self.heat[first(hexes)]
            hexes = rest(hexes)
        return total / float(count)

    def room(self, place: i64) -> float:
        """Empty neighbours leave ways to grow."""
        free = size(both(self.setup.board.around(place), self._empty))
        return _ELBOW_ROOM * self._time * float(free)

    def correction(self, place: i64, city: bool) -> float:
        """What `heat` misses: sets gained by regrouping, and sets lost by joining two clumps."""
        survey = self.survey
        buildings, cities = survey.buildings, survey.cities
        survey.suppose(
            either(buildings, only(place)), either(cities, only(place)) if city else cities
        )
        missed = 0.0
        for index in range(self.count):
            prospect = self.prospects[index]
            change = survey.count_sets(self.setup.missions[prospect.mission]) - prospect.sets
            if change:
                counted = self._pull[prospect.steps] if has(prospect.best, place) else 0.0
                missed += prospect.weight * (float(change) - counted)
        survey.suppose(buildings, cities)
        return missed

    def reliance(self, place: i64) -> float:
        """What moving the settlement away would cost."""
        loss = 0.0
        for index in range(self.count):
            prospect = self.prospects[index]
            if has(prospect.spent, place):
                loss += prospect.weight
            elif has(prospect.support, place):
                loss += prospect.weight * self._pull[prospect.steps]
        return loss

    def after_scoring(self, mission: i64) -> float:
        """What later private scorings should bring, if `mission` (or `NONE`) is scored now."""
        total = 0.0
        for index in range(self.count):
            if not self._public & bit(self.prospects[index].mission):
                uses = self._likely_uses(index, self.slots - 1, mission)
                total += float(uses) * self._promise(index)
        return total

    def _weigh(self, now: i64) -> None:
        ready = False
        for index in range(self.count):
            prospect = self.prospects[index]
            ready = ready or (prospect.sets > 0 and not self._public & bit(prospect.mission))
        self.projected = 0.0
        for index in range(self.count):
            prospect = self.prospects[index]
            if self._public & bit(prospect.mission):
                scorings = weight = float(self._public_scorings(prospect.mission, now))
            else:
                scorings = float(self._likely_uses(index, self.slots, NONE))
                spare = float(min(self._uses(prospect.mission), self.slots)) - scorings
                weight = (0.85 * scorings + _UNLIKELY_USE * spare) * (1.0 if ready else _URGENCY)
            prospect.weight = weight * self._points(prospect.mission)
            self.projected += scorings * self._promise(index)

    def _likely_uses(self, index: i64, slots: i64, scored: i64) -> i64:
        """The scorings that this mission gets if the most promising ones share `slots`."""
        promise = self._promise(index)
        for other in range(self.count):
            mission = self.prospects[other].mission
            if other != index and not self._public & bit(mission):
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
        return 2 if self._hand & bit(mission) else 1

    def _public_scorings(self, mission: i64, now: i64) -> i64:
        deck = self.setup.missions[mission].deck
        scorings: i64 = 0
        for number in range(now, self.setup.last_round + 1):
            scorings += 1 if self.setup.round(number).public == deck else 0
        return scorings

    def _add(self, hexes: Hexes, worth: float) -> None:
        while some(hexes):
            self.heat[first(hexes)] += worth
            hexes = rest(hexes)


def _has_scored(state: EmpireState, seat: i64) -> bool:
    """Whether this round's private scoring has already come to the seat."""
    choosing = state.phase == CHOOSING and state.step == NONE
    if state.phase != SCORING and not choosing:
        return False
    players = state.setup.players
    ahead = (seat - state.starter + players) % players
    return ahead < (state.seat - state.starter + players) % players + (1 if choosing else 0)
