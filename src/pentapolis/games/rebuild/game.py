"""Ties the content, the rules, the advisor and the pictures together."""

from collections.abc import Sequence
from typing import Any

from pentapolis.core.advisor import Advisor
from pentapolis.core.features import Features
from pentapolis.core.game import About, Game, View
from pentapolis.core.scene import Artist
from pentapolis.games.rebuild import audit, features, texts, words
from pentapolis.games.rebuild.advisor.leader import Leader
from pentapolis.games.rebuild.advisor.weights import Weights
from pentapolis.games.rebuild.rules.actions import STAY
from pentapolis.games.rebuild.rules.setup import CAMP, Setup
from pentapolis.games.rebuild.rules.state import City
from pentapolis.games.rebuild.tables import TABLES, read_design
from pentapolis.games.rebuild.view import read_view, write_view

_ROLLS_FOR_THE_TOKEN = 200
"""Ties could go on for ever in theory; this many rolls are less likely than 1 in 10**70."""


class Rebuild(Game[City]):
    id = "rebuild"
    about = About(
        title="Rebuild: The Dawn of Civilization",
        pitch="Scavenge a ruined city, barter with your rivals and be the first to rebuild.",
        credit="Designed by Gaétan Lanthier",
        seats=range(2, 5),
        minutes=30,
        has_secrets=False,
    )
    tables = TABLES

    def prepare(self) -> None:
        self.setup = Setup(read_design(self.content, self.players), self.players)

    def name_actions(self) -> list[str]:
        return texts.action_texts(self.setup, self.about.seat_names)

    def new_state(self) -> City:
        return City(self, self.setup)

    def write_view(self, state: City, viewer: int) -> dict[str, Any]:
        return write_view(state)

    def read_view(self, view: View) -> City:
        return read_view(self.new_state(), view)

    def observe(self, state: City, seat: int, out: Features) -> None:
        features.observe(state, seat, out)

    def audit(self, state: City) -> Sequence[str]:
        return list(audit.faults(state))

    def longest_game(self) -> int:
        setup = self.setup
        offer = setup.transfers_per_deal + 2 * self.players
        barter = self.players + offer * (setup.counters_per_proposal + 1)
        # Each defence, recipe and exchange takes at least one token off the board.
        turn = 1 + 2 + barter + len(words.spread(setup.supply)) + 2
        return _ROLLS_FOR_THE_TOKEN + setup.round_limit * (setup.dice + self.players * turn)

    def card_of(self, state: City, action: int) -> tuple[str, str] | None:
        setup = self.setup
        if action >= setup.first_build:
            name = setup.conversions[action - setup.first_defence].formula.name
            return "recipes" if action < setup.first_scoring else "exchanges", name
        zone = state.zone_of[state.actor] if action == STAY else action - setup.go
        return ("zones", setup.design.zones[zone].name) if CAMP < zone < setup.zones else None

    def make_advisor(self) -> Advisor:
        return Leader(self.setup, Weights())

    def make_artist(self) -> Artist:
        from pentapolis.games.rebuild.scene.artist import RebuildArtist

        return RebuildArtist(self)
