"""Where to go and which die to reroll: the choices that turn on the dice to come."""

from typing import Final, final

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.core.advisor import Advice
from pentapolis.games.rebuild.advisor.planner import Planner
from pentapolis.games.rebuild.rules import dice
from pentapolis.games.rebuild.rules.actions import FACES, KEEP, STAY
from pentapolis.games.rebuild.rules.seats import NOBODY, among, only
from pentapolis.games.rebuild.rules.setup import CAMP, REROLL, SEARCH
from pentapolis.games.rebuild.rules.state import City
from pentapolis.games.rebuild.rules.tokens import BLANK, KINDS, SURVIVOR, THREAT, count, one

_WHIM: Final = 0.04
"""Noise in a playout's moves, standing in for all that they ignore."""
_RESTLESS: Final = 0.2
"""Against staying in the camp, where nothing ever happens."""


@final
class Scout:
    def __init__(self, planner: Planner) -> None:
        setup = planner.setup
        self.planner = planner
        self.setup = setup
        self.odds = vec[float]([0.0] * (setup.zones * KINDS))
        """By zone * KINDS + token: how many the dice bring to its occupant in a round."""
        for face in range(setup.dice * FACES):
            token = setup.face_token[face]
            self._expect(setup.face_zone[face], token, 1.0 / FACES)
            for zone in range(setup.zones):
                if setup.power[zone] == SEARCH:
                    self._expect(zone, token, 1.0 / float(setup.dice * FACES))
        for index in range(setup.zones * FACES):
            self._expect(index // FACES, setup.results[index], 1.0 / FACES)

    def advise_move(self, city: City, out: Advice) -> None:
        seat = city.actor
        here = city.zone_of[seat]
        zones = self.setup.zones
        outlooks = vec[float]([0.0] * (self.setup.players * zones))
        mover = seat
        while mover != NOBODY:
            for zone in range(zones):
                outlooks[mover * zones + zone] = self.outlook(city, mover, zone)
            mover = self._next_mover(city, mover)
        for zone in range(zones):
            if zone == here or (zone != CAMP and city.occupant(zone) == NOBODY):
                theirs = self._left_for_rivals(city, zone, outlooks)
                worth = outlooks[seat * zones + zone] - self._denial() * theirs
                action = STAY if zone == here else self.setup.go + zone
                out.offer(action, worth, self._why_go(city, seat, zone))

    def quick_move(self, city: City, rng: Random) -> i64:
        seat = city.actor
        best: i64 = STAY
        top = -1.0
        for zone in range(i64(1), self.setup.zones):
            occupant = city.occupant(zone)
            if occupant == seat or occupant == NOBODY:
                worth = self.planner.worth(city, seat, self._on_arrival(city, seat, zone))
                worth += self.odds[zone * KINDS + SURVIVOR] * self.planner.weights.first[SURVIVOR]
                worth += _WHIM * rng.random()
                if worth > top:
                    top = worth
                    best = STAY if occupant == seat else self.setup.go + zone
        return best

    def outlook(self, city: City, seat: i64, zone: i64) -> float:
        """The worth to expect from a round in the zone, taking the dice one token at a time."""
        holdings = self._on_arrival(city, seat, zone)
        if zone == CAMP:
            return self.planner.in_retreat(holdings) - _RESTLESS
        sure = self.planner.capped(city, seat, holdings)
        total = sure
        for token in range(i64(KINDS)):
            odds = self.odds[zone * KINDS + token]
            if odds > 0.0 and dice.can_come(city, zone, token):
                total += odds * (self.planner.capped(city, seat, holdings + one(token)) - sure)
        return total + (self.planner.weights.reroll if self.setup.power[zone] == REROLL else 0.0)

    def advise_reroll(self, city: City, out: Advice) -> None:
        setup = self.setup
        here = city.zone_of[city.actor]
        out.offer(KEEP, 0.0, "No reroll is likely to help you more than it helps a rival.")
        for die in range(setup.dice):
            worth = -0.001
            why = "A new face may bring something useful to your zone."
            if dice.still_there(city, die):
                shown = dice.shown_by(city, die)
                removal = self._effect(city, setup.face_zone[shown], -one(setup.face_token[shown]))
                worth += removal
                if removal > 0.0 and setup.face_zone[shown] == here:
                    why = "It takes a threat out of your zone."
                elif removal > 0.0:
                    why = "It takes something useful away from a rival."
            for face in range(die * FACES, (die + 1) * FACES):
                zone = setup.face_zone[face]
                if dice.can_come(city, zone, setup.face_token[face]):
                    worth += self._effect(city, zone, one(setup.face_token[face])) / FACES
            out.offer(setup.reroll + die, worth, why)

    def _expect(self, zone: i64, token: i64, odds: float) -> None:
        if token != BLANK:
            self.odds[zone * KINDS + token] += odds

    def _denial(self) -> float:
        return self.planner.weights.denial / float(self.setup.players - 1)

    def _on_arrival(self, city: City, seat: i64, zone: i64) -> i64:
        """What the seat would hold in the zone after a power that needs no roll."""
        holdings = city.stock[zone] + city.survivors[seat] * one(SURVIVOR)
        gain = self.setup.gain[zone]
        token: i64 = 0
        while gain != 0:
            if gain & 255 != 0 and dice.can_come(city, zone, token):
                holdings += (gain & 255) * one(token)
            gain >>= 8
            token += 1
        return holdings

    def _next_mover(self, city: City, seat: i64) -> i64:
        following = (seat + 1) % self.setup.players
        return NOBODY if following == city.token_holder else following

    def _left_for_rivals(self, city: City, destination: i64, outlooks: vec[float]) -> float:
        """The total outlook of those yet to move, if each takes the best zone open to them."""
        zones = self.setup.zones
        taken = only(CAMP) | only(destination)
        for seat in range(self.setup.players):
            if seat != city.actor:
                taken |= only(city.zone_of[seat])
        total = 0.0
        rival = self._next_mover(city, city.actor)
        while rival != NOBODY:
            best = city.zone_of[rival]
            taken = (taken & ~only(best)) | only(CAMP)
            for zone in range(zones):
                better = outlooks[rival * zones + zone] > outlooks[rival * zones + best]
                if better and not among(taken, zone):
                    best = zone
            taken |= only(best)
            total += outlooks[rival * zones + best]
            rival = self._next_mover(city, rival)
        return total

    def _why_go(self, city: City, seat: i64, zone: i64) -> str:
        if zone == CAMP:
            return "No zone is worth its threats right now."
        holdings = self._on_arrival(city, seat, zone)
        worth = self.planner.worth(city, seat, holdings)
        if worth >= float(self.planner.needed(city, seat)) + self.planner.weights.sure_win:
            return "With what is there, you can win this round."
        if count(holdings, THREAT) > 0:
            return "What is there is worth facing the threat for."
        if zone == city.zone_of[seat]:
            return "Staying keeps your stock for you, and away from your rivals."
        return "It does most for you, and leaves least for your rivals."

    def _effect(self, city: City, zone: i64, change: i64) -> float:
        """What a change to a zone's stock is worth to the player at the reroll."""
        seat = city.occupant(zone)
        if seat == NOBODY:
            return 0.0
        players = self.setup.players
        holdings = city.holdings(seat)
        if (seat - city.token_holder) % players > (city.actor - city.token_holder) % players:
            holdings = self._on_arrival(city, seat, zone)
        gain = self.planner.capped(city, seat, holdings + change)
        gain -= self.planner.capped(city, seat, holdings)
        return gain if seat == city.actor else -self._denial() * gain
