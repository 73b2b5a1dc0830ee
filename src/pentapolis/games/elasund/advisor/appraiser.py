"""What a building's abilities are worth to one seat over the rest of the game, in gold."""

from typing import Final, final

from mypy_extensions import i64

from pentapolis.games.elasund import phases
from pentapolis.games.elasund.advisor.weights import Weights
from pentapolis.games.elasund.position import City
from pentapolis.games.elasund.rules import abilities, nouns
from pentapolis.games.elasund.setup import Building
from pentapolis.kit.effects.parts import Appraiser, Count, Effect, Good, Moment, Occasion

_EACH_ROUND: Final = {
    "permit": 0.6,
    "take-gold": 0.5,
    "pull-down": 0.15,
    "lose": 0.15,
    "anything": 0.7,
    "building": 0.35,
    "wall": 0.3,
    "tower": 0.1,
    "church": 0.06,
    "named": 0.06,
}
"""Roughly how often a player does each thing in a round, or builds it."""
_SHARE_OF_BUILDS: Final = {"anywhere": 1.0, "windmill": 0.3, "beside": 0.1}
_GROWTH: Final = {"building": 0.25, "wall": 0.3, "tower": 0.1, "cube": 0.5, "trade": 0.25}
"""Roughly what a count gains in a round."""
_USUAL: Final = {"gold": 4.0, "influence": 2.0, "permit": 2.0, "own-neighbour": 0.7}
_CHOSEN: Final = 0.6
"""The share of turns in which a useful special action can be taken."""
_PULLED_DOWN: Final = 0.25
_PIRATES: Final = 1.0 / 6.0


@final
class CityAppraiser(Appraiser):
    def __init__(self, city: City, weights: Weights, seat: i64, rolls: float) -> None:
        super().__init__(city.setup.players)
        self.city = city
        self.weights = weights
        self.seat = seat
        self.rolls = rolls
        self.rounds = rolls / float(city.setup.players)
        self._odds = 0.0
        self._stands = False
        self._known: dict[tuple[int, float, bool], float] = {}

    def of(self, building: Building, odds: float, stands: bool) -> float:
        """`odds` are those of its rows. One that `stands` has had what its building brought."""
        key = (int(building.kind), odds, stands)
        if key not in self._known:
            self._odds, self._stands = odds, stands
            total = 0.0
            for ability in building.abilities:
                moment = ability.moment
                if ability.is_discount and moment and moment.number == abilities.BUILT:
                    continue  # it is in the price
                worth = ability.worth(self)
                total += worth if moment else max(0.0, worth) * _CHOSEN * self.rounds
            self._known[key] = total
        return self._known[key]

    def good(self, good: Good) -> float:
        weights = self.weights
        prices = {"influence": weights.influence, "trade": weights.windmill, "cube": weights.cube}
        return prices.get(good.key, 1.0)

    def expected(self, count: Count) -> float:
        if count.key in _USUAL or isinstance(count, nouns.Neighbours):
            return _USUAL.get(count.key, 1.5)
        now = count.of(self.city, self.seat, Occasion("", self.seat))
        return float(now) + _GROWTH.get(count.key, 0.05) * self.rounds / 2.0

    def often(self, moment: Moment) -> float:
        if isinstance(moment, nouns.Arrival):
            if moment.number == abilities.RAID:
                return self.rolls * _PIRATES * (0.3 if moment.here else 1.0)
            return self.rolls * (self._odds if moment.here else 1.0 - _PIRATES)
        if isinstance(moment, nouns.Build):
            return self.rounds * _EACH_ROUND[moment.what] * _SHARE_OF_BUILDS[moment.where]
        if isinstance(moment, nouns.Roll):
            weights = self.city.setup.roll_weights
            met = [weight for roll, weight in enumerate(weights) if moment.is_met_by(roll)]
            return self.rounds * float(sum(met)) / float(sum(weights))
        if moment.number == abilities.BUILT:
            return 0.0 if self._stands else 1.0
        if moment.number == abilities.PULLED_DOWN:
            return _PULLED_DOWN
        return self.rounds * _EACH_ROUND.get(moment.key, 1.0)

    def occasions(self, period: str) -> float:
        return self.rolls if period == "turn" else self.rounds

    def own(self, effect: Effect) -> float:
        if isinstance(effect, nouns.Favour):
            return self.weights.permit_used * (1.0 if effect.phase == phases.ANY_ROW else 0.5)
        assert isinstance(effect, nouns.Shelter)
        return 0.6 * min(float(effect.count), 1.5)
