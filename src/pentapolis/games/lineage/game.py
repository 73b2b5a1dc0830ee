"""Ties the content, the rules, the advisor and the pictures together."""

from collections.abc import Sequence
from typing import Any

from pentapolis.core.advisor import Advisor
from pentapolis.core.features import Features
from pentapolis.core.game import About, Game, View
from pentapolis.core.scene import Artist
from pentapolis.games.lineage import features
from pentapolis.games.lineage.advisor.advisor import LineageAdvisor
from pentapolis.games.lineage.audit import audit
from pentapolis.games.lineage.rules.actions import STOP_WALKING, WALK
from pentapolis.games.lineage.rules.board import FULL_GROUND, has
from pentapolis.games.lineage.rules.state import LineageState
from pentapolis.games.lineage.tables import TABLES, read_setup
from pentapolis.games.lineage.texts import action_texts
from pentapolis.games.lineage.view import read_view, write_view


class Lineage(Game[LineageState]):
    id = "lineage"
    about = About(
        title="Preserve Your Lineage",
        pitch="Settle the Past, harvest the Present, and fight for the Future with drones.",
        credit="Published on the Take Turns wiki",
        seats=range(2, 3),
        minutes=20,
        has_secrets=False,
    )
    tables = TABLES

    def prepare(self) -> None:
        self.setup = read_setup(self.content)

    def name_actions(self) -> list[str]:
        return action_texts(self.setup)

    def new_state(self) -> LineageState:
        return LineageState(self, self.setup)

    def write_view(self, state: LineageState, viewer: int) -> dict[str, Any]:
        return write_view(state)

    def read_view(self, view: View) -> LineageState:
        return read_view(self.new_state(), view)

    def observe(self, state: LineageState, seat: int, out: Features) -> None:
        features.observe(state, seat, out)

    def audit(self, state: LineageState) -> Sequence[str]:
        return audit(state)

    def longest_game(self) -> int:
        setup = self.setup
        opening = 2 * setup.kinds + 4
        present = 2 * setup.present_rounds * (1 + setup.walk_die)
        drones = FULL_GROUND // setup.expansions_per_drone
        turns = 2 * setup.future_rounds * (3 + 4 * drones)
        builds_and_trips = 2 * (2 * FULL_GROUND + drones + setup.kinds * (setup.kinds + 2))
        return opening + present + turns + builds_and_trips

    def card_of(self, state: LineageState, action: int) -> tuple[str, str] | None:
        if WALK <= action < STOP_WALKING and has(state.tokens, action - WALK):
            return "resources", self.setup.names[state.kind_at(action - WALK)]
        return None

    def make_advisor(self) -> Advisor:
        return LineageAdvisor(self.setup)

    def make_artist(self) -> Artist:
        from pentapolis.games.lineage.scene.artist import LineageArtist

        return LineageArtist(self)
