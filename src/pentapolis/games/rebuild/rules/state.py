"""The position. Nothing in it is secret."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from pentapolis.core.actions import Actions
from pentapolis.core.outcome import ROUND_LIMIT, Outcome, ranked
from pentapolis.core.state import CHANCE, State
from pentapolis.games.rebuild.rules import rounds
from pentapolis.games.rebuild.rules.barter import REMEMBERED
from pentapolis.games.rebuild.rules.phases import SET_UP, START
from pentapolis.games.rebuild.rules.seats import NOBODY, only
from pentapolis.games.rebuild.rules.setup import Setup
from pentapolis.games.rebuild.rules.tokens import SURVIVOR, count, one, without

if TYPE_CHECKING:
    from pentapolis.core.game import Game

VICTORY: Final = "victory points"


@final
@mypyc_attr(serializable=True)
class City(State):
    def __init__(self, game: Game, setup: Setup) -> None:
        super().__init__(game, CHANCE)
        players = setup.players
        self.setup = setup
        self.round = 1
        self.phase: i64 = SET_UP
        self.step: i64 = START
        self.token_holder: i64 = 0
        self.actor: i64 = 0
        """Whose turn of the phase it is. During a deal that is the proposer."""

        self.supply: i64 = setup.supply - players * setup.starting_survivors * one(SURVIVOR)
        self.stock = vec[i64]([0] * setup.zones)
        self.zone_of = vec[i64]([0] * players)
        self.survivors = vec[i64]([setup.starting_survivors] * players)
        self.points = vec[i64]([0] * players)
        self.earned = vec[i64]([0] * (players * setup.exchanges))
        """Points by seat * exchanges + exchange."""

        self.contenders: i64 = only(players) - 1
        self.highest_roll: i64 = 0
        self.highest_rollers: i64 = 0
        """These three are for the roll for the turn token."""

        self.faces = vec[i64]([-1] * setup.dice)
        self.placed: i64 = 0
        """The dice that did put a token on the board."""
        self.die: i64 = 0
        """The die being rolled."""

        self.offer: i64 = 0
        self.earlier_offer: i64 = 0
        """The offer that this one counters."""
        self.author: i64 = NOBODY
        self.awaited: i64 = 0
        self.counters: i64 = 0
        self.draft: i64 = 0

        self.allies = vec[i64]([0] * players)
        self.betrayed_by = vec[i64]([0] * players)
        self.declined = vec[i64]([0] * (players * REMEMBERED))
        """Each seat's latest offers that were declined or countered, newest first."""
        self.refused_in = vec[i64]([0] * (players * players))
        """By author * players + seat: the last round in which the seat declined the author."""

    def copy(self) -> City:
        twin = City.__new__(City)
        twin.copy_base(self)
        twin.setup = self.setup
        twin.phase = self.phase
        twin.step = self.step
        twin.token_holder = self.token_holder
        twin.actor = self.actor
        twin.supply = self.supply
        twin.stock = self.stock[:]
        twin.zone_of = self.zone_of[:]
        twin.survivors = self.survivors[:]
        twin.points = self.points[:]
        twin.contenders = self.contenders
        twin.highest_roll = self.highest_roll
        twin.highest_rollers = self.highest_rollers
        twin.faces = self.faces[:]
        twin.placed = self.placed
        twin.die = self.die
        twin.offer = self.offer
        twin.earlier_offer = self.earlier_offer
        twin.author = self.author
        twin.awaited = self.awaited
        twin.counters = self.counters
        twin.draft = self.draft
        # These seldom change, so copies share them and the rules replace them whole.
        twin.earned = self.earned
        twin.allies = self.allies
        twin.betrayed_by = self.betrayed_by
        twin.declined = self.declined
        twin.refused_in = self.refused_in
        return twin

    def holdings(self, seat: i64) -> i64:
        """The tokens of the seat's zone, threats too, and its own survivors."""
        return self.stock[self.zone_of[seat]] + self.survivors[seat] * one(SURVIVOR)

    def convert(self, seat: i64, cost: i64, product: i64) -> None:
        """Pay one bundle to the supply and take another from it."""
        after = self.holdings(seat) - cost + product
        self.supply += cost - product
        self.survivors[seat] = count(after, SURVIVOR)
        self.stock[self.zone_of[seat]] = without(after, SURVIVOR)

    def occupant(self, zone: i64) -> i64:
        for seat in range(self.setup.players):
            if self.zone_of[seat] == zone:
                return seat
        return NOBODY

    def list_actions(self, out: Actions) -> None:
        rounds.list_actions(self, out)

    def perform(self, action: i64) -> None:
        rounds.perform(self, action)

    def score(self, seat: i64) -> i64:
        return self.points[seat]

    def result(self) -> Outcome:
        standings: list[list[int]] = []
        reason = ROUND_LIMIT
        for points in self.points:
            standings.append([points])
            if points >= self.setup.points_to_win:
                reason = VICTORY
        return ranked(standings, reason)
