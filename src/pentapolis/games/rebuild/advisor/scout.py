"""Where to go and how to use a power: the choices that turn on the dice to come."""

from typing import final

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.core.advisor import Advice
from pentapolis.games.rebuild.advisor.planner import Planner
from pentapolis.games.rebuild.board import BLANK, CAMP, FACES, SURVIVOR
from pentapolis.games.rebuild.components.zones import REROLL, SEARCH
from pentapolis.games.rebuild.phases import POWER, START
from pentapolis.games.rebuild.position import City
from pentapolis.games.rebuild.rules import dice, movement, powers
from pentapolis.kit import heaps, seats, sets
from pentapolis.kit.heaps import MOST_KINDS, Heap
from pentapolis.kit.sets import NONE


@final
class Scout:
    def __init__(self, planner: Planner) -> None:
        setup = planner.setup
        self.planner = planner
        self.weights = planner.weights
        self.setup = setup
        self.zones: i64 = len(setup.zones)
        self.odds = vec[float]([0.0] * (self.zones * MOST_KINDS))
        """By zone * MOST_KINDS + token: how many the dice bring to its occupant in a round."""
        for die in setup.dice:
            for face in die.faces:
                self._expect(face.zone, face.token, 1.0 / FACES)
                for zone in setup.zones:
                    if zone.power.kind == SEARCH and zone.power.ability is None:
                        self._expect(
                            zone.number, face.token, 1.0 / float(FACES * i64(len(setup.dice)))
                        )
        for zone in setup.zones:
            for token in zone.power.results:
                if zone.power.ability is None:
                    self._expect(zone.number, token.kind, 1.0 / FACES)
        self._lures = vec[float]([planner.appraiser.total(zone.abilities) for zone in setup.zones])

    def advise_move(self, city: City, out: Advice) -> None:
        seat = city.turn
        here = city.zone_of[seat]
        zones = self.zones
        outlooks = vec[float]([0.0] * (self.setup.players * zones))
        mover = seat
        while mover != NONE:
            for zone in range(zones):
                outlooks[mover * zones + zone] = self.outlook(city, mover, zone)
            mover = self._next_mover(city, mover)
        for zone in range(zones):
            if zone == here or (zone != CAMP and city.occupant(zone) == NONE):
                theirs = self._left_for_rivals(city, zone, outlooks)
                worth = outlooks[seat * zones + zone] - self._denial() * theirs
                action = _going(city, zone)
                out.offer(action, worth, self._why_go(city, seat, zone))

    def quick_move(self, city: City, rng: Random) -> i64:
        seat = city.turn
        best = city.zone_of[seat]
        top = -1000.0
        for zone in range(i64(1), self.zones):
            occupant = city.occupant(zone)
            if occupant == seat or occupant == NONE:
                worth = self.planner.worth(city, seat, self._on_arrival(city, seat, zone))
                worth += self.odds[zone * MOST_KINDS + SURVIVOR] * self.weights.first[SURVIVOR]
                worth += self.weights.whim * rng.random() + self._lures[zone]
                if worth > top:
                    top = worth
                    best = zone
        return _going(city, best)

    def outlook(self, city: City, seat: i64, zone: i64) -> float:
        """The worth to expect from a round in the zone."""
        if zone == CAMP:
            return self.planner.in_retreat(city.holdings_in(zone, seat)) - self.weights.restless
        if self.setup.has_abilities:
            return self._tried(city, seat, zone)
        return self._with_dice(city, seat, zone)

    def _with_dice(self, city: City, seat: i64, zone: i64) -> float:
        """The dice are taken one token at a time."""
        holdings = self._on_arrival(city, seat, zone)
        sure = self.planner.capped(city, seat, holdings)
        total = sure
        for token in range(self.setup.kinds):
            odds = self.odds[zone * MOST_KINDS + token]
            if odds > 0.0 and dice.can_come(city, zone, token):
                total += odds * (
                    self.planner.capped(city, seat, holdings + heaps.one(token)) - sure
                )
        power = self.setup.zones[zone].power
        rerolls = power.kind == REROLL and power.ability is None
        return total + (self.weights.reroll if rerolls else 0.0)

    def _tried(self, city: City, seat: i64, zone: i64) -> float:
        """Where a move or a power may set off abilities, it is played out on a copy."""
        there = city.copy()
        there.turn = there.player = seat
        if zone == city.zone_of[seat]:
            movement.stay(there)
        else:
            movement.go(there, zone)
        there.phase = POWER
        best = -1000.0
        if self.setup.zones[zone].power.ability is None:
            best = self._with_dice(there, seat, zone) + self._swing(city, there, seat)
        else:
            for action in powers.choices(there):
                after = there.copy()
                worth = self._use_power(after, action) + self._swing(city, after, seat)
                best = max(best, worth + self._with_dice(after, seat, zone))
        return best + self.planner.appraiser.triggers[zone]

    def advise_power(self, city: City, out: Advice) -> None:
        seat = city.turn
        for action in powers.choices(city):
            after = city.copy()
            worth = self._use_power(after, action) + self._swing(city, after, seat)
            worth += self.planner.capped(after, seat, after.holdings(seat))
            passes = action == city.verbs.pass_turn.action
            out.offer(action, worth, "why-no-power" if passes else "why-power")

    def _use_power(self, city: City, action: i64) -> float:
        """Returns the worth of any roll that is then to come."""
        city.step = START
        is_over = powers.choose(city, action)
        return 0.0 if is_over else self.planner.appraiser.of_rolling(city.zone(city.turn).power)

    def _swing(self, before: City, after: City, seat: i64) -> float:
        """The points that abilities have brought the seat, less all that its rivals have gained."""
        swing = 0.0
        for each in range(self.setup.players):
            gain = float(after.points[each] - before.points[each])
            gain += self.weights.sure_win if after.winner() == each else 0.0
            if each != seat:
                gain += self.planner.capped(before, each, after.holdings(each))
                gain -= self.planner.capped(before, each, before.holdings(each))
            swing += gain if each == seat else -self._denial() * gain
        return swing

    def advise_reroll(self, city: City, out: Advice) -> None:
        setup = self.setup
        here = city.zone_of[city.turn]
        out.offer(city.verbs.keep_dice.action, 0.0, "why-keep-dice")
        for die in range(len(setup.dice)):
            worth = -0.001
            why = "why-new-face"
            if dice.still_there(city, die):
                shown = city.shown_by(die)
                removal = self._effect(city, shown.zone, -heaps.one(shown.token))
                worth += removal
                if removal > 0.0 and shown.zone == here:
                    why = "why-reroll-threat"
                elif removal > 0.0:
                    why = "why-reroll-rival"
            for face in setup.dice[die].faces:
                if dice.can_come(city, face.zone, face.token):
                    worth += self._effect(city, face.zone, heaps.one(face.token)) / FACES
            out.offer(city.verbs.reroll.on(die), worth, why)

    def _expect(self, zone: i64, token: i64, odds: float) -> None:
        if token != BLANK:
            self.odds[zone * MOST_KINDS + token] += odds

    def _denial(self) -> float:
        return self.weights.denial / float(self.setup.players - 1)

    def _on_arrival(self, city: City, seat: i64, zone: i64) -> Heap:
        """What the seat would hold in the zone after a power that needs no roll."""
        holdings, gain = city.holdings_in(zone, seat), self.setup.zones[zone].power.gain
        while gain != 0:
            token = heaps.first(gain)
            if dice.can_come(city, zone, token):
                holdings += heaps.one(token)
            gain -= heaps.one(token)
        return holdings

    def _next_mover(self, city: City, seat: i64) -> i64:
        following = seats.after(seat, 1, self.setup.players)
        return NONE if following == city.token_holder else following

    def _left_for_rivals(self, city: City, destination: i64, outlooks: vec[float]) -> float:
        """The total outlook of those yet to move, if each takes the best zone open to them."""
        zones = self.zones
        taken = sets.adding(sets.only(CAMP), destination)
        for seat in range(self.setup.players):
            if seat != city.turn:
                taken = sets.adding(taken, city.zone_of[seat])
        total = 0.0
        rival = self._next_mover(city, city.turn)
        while rival != NONE:
            best = city.zone_of[rival]
            taken = sets.adding(sets.dropping(taken, best), CAMP)
            for zone in range(zones):
                better = outlooks[rival * zones + zone] > outlooks[rival * zones + best]
                if better and not sets.has(taken, zone):
                    best = zone
            taken = sets.adding(taken, best)
            total += outlooks[rival * zones + best]
            rival = self._next_mover(city, rival)
        return total

    def _why_go(self, city: City, seat: i64, zone: i64) -> str:
        if zone == CAMP:
            return "why-camp"
        holdings = self._on_arrival(city, seat, zone)
        worth = self.planner.worth(city, seat, holdings)
        if worth >= float(self.planner.needed(city, seat)) + self.weights.sure_win:
            return "why-winning-zone"
        if self.setup.threats_in(holdings) != 0:
            return "why-face-threat"
        if zone == city.zone_of[seat] and city.stock[zone] != 0:
            return "why-stay"
        return "why-zone"

    def _effect(self, city: City, zone: i64, change: Heap) -> float:
        """What a change to a zone's stock is worth to the player at the reroll."""
        seat = city.occupant(zone)
        if seat == NONE:
            return 0.0
        first, players = city.token_holder, self.setup.players
        holdings = city.holdings(seat)
        if seats.steps_to(first, seat, players) > seats.steps_to(first, city.turn, players):
            holdings = self._on_arrival(city, seat, zone)
        gain = self.planner.capped(city, seat, holdings + change)
        gain -= self.planner.capped(city, seat, holdings)
        return gain if seat == city.turn else -self._denial() * gain


def _going(city: City, zone: i64) -> i64:
    return city.verbs.stay.action if zone == city.zone_of[city.turn] else city.verbs.go.on(zone)
