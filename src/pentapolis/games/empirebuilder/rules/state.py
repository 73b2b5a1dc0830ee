"""A game of EmpireBuilder in progress."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from librt.random import Random
from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.core.outcome import Outcome, ranked
from pentapolis.core.state import CHANCE, State
from pentapolis.games.empirebuilder.rules.actions import DEAL
from pentapolis.games.empirebuilder.rules.dealing import receiver, redeal_hands
from pentapolis.games.empirebuilder.rules.empire import Empire
from pentapolis.games.empirebuilder.rules.flow import carry_out, list_legal
from pentapolis.games.empirebuilder.rules.hexes import nowhere
from pentapolis.games.empirebuilder.rules.phases import DEALING
from pentapolis.games.empirebuilder.rules.setup import NONE, Setup
from pentapolis.games.empirebuilder.rules.survey import Survey

if TYPE_CHECKING:
    from pentapolis.core.game import Game


@final
class EmpireState(State):
    def __init__(self, game: Game, setup: Setup) -> None:
        super().__init__(game, CHANCE)
        self.setup = setup
        self.empires = [Empire(setup.basics) for _ in range(setup.players)]
        self.phase: i64 = DEALING
        self.seat: i64 = 0
        """Whose turn it is, even while chance deals to them."""
        self.starter: i64 = 0
        self.occupied = nowhere()

        self.public: i64 = 0
        self.tiles: i64 = (1 << len(setup.tiles)) - 1
        self.top_row = setup.builders
        self.bottom_row: i64 = 0
        self.offered: i64 = 0
        """The underlings that have left the Ages' decks."""

        # A turn that is under way
        self.coins: i64 = 0
        self.hired: i64 = NONE
        self.step: i64 = NONE
        self.paid = False
        self.left: i64 = 0
        """The moves, draws or cubes still to come."""
        self.lifted: i64 = NONE
        self.moved = nowhere()

        self._survey: Survey | None = None

    def copy(self) -> EmpireState:
        twin = EmpireState.__new__(EmpireState)
        twin.copy_base(self)
        twin.setup = self.setup
        twin.empires = [empire.copy() for empire in self.empires]
        twin.phase = self.phase
        twin.seat = self.seat
        twin.starter = self.starter
        twin.occupied = self.occupied
        twin.public = self.public
        twin.tiles = self.tiles
        twin.top_row = self.top_row
        twin.bottom_row = self.bottom_row
        twin.offered = self.offered
        twin.coins = self.coins
        twin.hired = self.hired
        twin.step = self.step
        twin.paid = self.paid
        twin.left = self.left
        twin.lifted = self.lifted
        twin.moved = self.moved
        twin._survey = None
        return twin

    def acting(self) -> Empire:
        return self.empires[self.seat]

    def after(self, seat: i64) -> i64:
        """The next seat clockwise."""
        return seat + 1 if seat + 1 < self.setup.players else i64(0)

    def survey(self, seat: i64) -> Survey:
        """The seat's buildings, ready to be scored. The next call reuses it."""
        survey = self._survey
        if survey is None:
            survey = self._survey = Survey(self.setup.board)
        survey.look_at(self.empires, seat)
        return survey

    def list_actions(self, out: Actions) -> None:
        list_legal(self, out)

    def perform(self, action: i64) -> None:
        carry_out(self, action)

    def score(self, seat: i64) -> i64:
        return self.empires[seat].points()

    def result(self) -> Outcome:
        standings: list[list[int]] = [
            [empire.points(), empire.building_value(), empire.cubes()] for empire in self.empires
        ]
        return ranked(standings, "last round")

    def deal_secrets(self, viewer: i64, rng: Random) -> None:
        redeal_hands(self, viewer, rng)

    def text_for(self, action: i64, viewer: i64) -> str:
        if self.setup.verbs[action] == DEAL and receiver(self) not in (NONE, viewer):
            return "deal a mission"
        return self.action_text(action)
