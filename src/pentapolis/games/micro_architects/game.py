"""Ties the content, the rules, the advisor and the pictures together."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from pentapolis.core.advisor import Advisor
from pentapolis.core.features import Features
from pentapolis.core.game import About, Game, View
from pentapolis.core.options import Option
from pentapolis.core.scene import Artist
from pentapolis.games.micro_architects import audit, features, tables, texts
from pentapolis.games.micro_architects.advisor.architect import Architect
from pentapolis.games.micro_architects.advisor.promise import growth_rates
from pentapolis.games.micro_architects.rules.requirements import OFFER
from pentapolis.games.micro_architects.rules.state import CityState
from pentapolis.games.micro_architects.view import Views


class MicroArchitects(Game[CityState]):
    id = "micro-architects"
    about = About(
        title="Micro Architects",
        pitch="Draft tiny buildings and fit them into the best-planned city on the river.",
        credit="Designed by Michał Jagodziński and Kamil Langie",
        seats=tables.SEATS,
        minutes=25,
        has_secrets=False,
    )
    tables = tables.TABLES
    offered_options = (
        Option(
            "rotate_rows",
            "Each row of plans is opened by the next player, not always by the First Player.",
            (True, False),
            title="Take turns to pick first",
        ),
    )

    def prepare(self) -> None:
        self.setup = tables.read_setup(
            self.content, self.players, bool(self.options["rotate_rows"])
        )
        self._views = Views(self.setup)

    def name_actions(self) -> list[str]:
        return texts.action_texts(self.setup)

    def new_state(self) -> CityState:
        return CityState(self, self.setup)

    def write_view(self, state: CityState, viewer: int) -> dict[str, Any]:
        return self._views.write(state)

    def read_view(self, view: View) -> CityState:
        state = self.new_state()
        self._views.read(view, state)
        return state

    def observe(self, state: CityState, seat: int, out: Features) -> None:
        features.observe(state, seat, out)

    def audit(self, state: CityState) -> Sequence[str]:
        return list(audit.faults(state))

    def longest_game(self) -> int:
        setup = self.setup
        # A building is drawn, taken and placed; a requirement is dealt and chosen for it; the turn
        # ends with a purchase and a refill. A token's longest use is a demand, or the swap of two
        # landmarks and their requirements.
        turns = 7 * self.players * sum(setup.row_lengths)
        tokens = (3 + setup.services_demanded) * self.players * sum(setup.tokens)
        dealt = setup.rounds * (2 * setup.backup_plans + setup.goals_a_round)
        return turns + tokens + dealt + setup.services_offered

    def card_of(self, state: CityState, action: int) -> tuple[str, str] | None:
        """A card that is only turned up, or that moves or returns with a landmark, is no pick."""
        setup = self.setup
        if setup.buy <= action < setup.choose:
            return "services", setup.services[action - setup.buy].name
        if setup.choose <= action < setup.deal_goal and state.origin == OFFER:
            return "requirements", setup.requirements[action - setup.choose].name
        if setup.deal_goal <= action < setup.deal_requirement:
            return "goals", setup.goals[action - setup.deal_goal].name
        return None

    def make_advisor(self) -> Advisor:
        return Architect(self.setup, self._service_growth)

    @cached_property
    def _service_growth(self) -> list[int]:
        return growth_rates(self.setup)

    def make_artist(self) -> Artist:
        from pentapolis.games.micro_architects.scene.artist import CityArtist

        return CityArtist(self)
