"""Ties the content, the rules, the advisor and the pictures together."""

from collections.abc import Sequence

from pentapolis.core.advisor import Advice, Advisor
from pentapolis.core.game import About
from pentapolis.core.scene import Artist
from pentapolis.core.weights import Values
from pentapolis.games.lineage import audit, features, views
from pentapolis.games.lineage.actions import Verbs
from pentapolis.games.lineage.advisor.advisor import LandAdvisor
from pentapolis.games.lineage.board import FULL_GROUND
from pentapolis.games.lineage.position import Land
from pentapolis.games.lineage.reading.setup import read_setup
from pentapolis.games.lineage.rules.rulebook import Rules
from pentapolis.games.lineage.setup import TALLEST, Setup
from pentapolis.games.lineage.tables import TABLES
from pentapolis.kit import cells
from pentapolis.kit.game import BoardGame


class Lineage(BoardGame[Land]):
    id = "lineage"
    about = About(
        title="Preserve Your Lineage",
        pitch="Settle the Past, harvest the Present, and fight for the Future with drones.",
        credit="Published on the Take Turns wiki",
        seats=range(2, 3),
        minutes=20,
        has_secrets=False,
    )
    latest_rules = 2
    tables = TABLES
    position_class = Land
    verbs_class = Verbs
    rulebook_class = Rules
    by_hand = views.BY_HAND
    observe = staticmethod(features.observe)
    setup: Setup

    def prepare(self) -> None:
        self.setup = read_setup(self.content, self.rules)

    def audit(self, state: Land) -> Sequence[str]:
        return list(audit.faults(state))

    def longest_game(self) -> int:
        setup = self.setup
        opening = 2 * setup.kinds + 4
        present = 2 * setup.present_rounds * (1 + setup.walk_die)
        drones = FULL_GROUND // setup.expansions_per_drone
        turns = 2 * setup.future_rounds * (3 + (3 + TALLEST) * drones)
        builds_and_trips = 2 * (2 * FULL_GROUND + drones + setup.kinds * (setup.kinds + 2))
        return opening + present + turns + builds_and_trips

    def card_of(self, state: Land, action: int) -> tuple[str, str] | None:
        verb, target, _ = state.verbs.read(action)
        if verb is state.verbs.walk and cells.has(state.tokens, target):
            return "resources", self.setup.names[state.kind_at(target)]
        if verb in (state.verbs.design, state.verbs.launch_design):
            design = self.setup.designs[target]
            return "drones" if design.is_drone else "expansions", design.name
        return None

    def weighted_advisor(self, weights: Values) -> Advisor:
        return LandAdvisor(self.setup, weights)

    def make_artist(self) -> Artist:
        from pentapolis.games.lineage.scene.artist import LandArtist

        return LandArtist(self, self._advised)

    def _advised(self, land: Land) -> int:
        """The artist's one way to the advisor, which plays the game that the figures show."""
        advice = Advice()
        self.make_advisor().advise(land, advice)
        return advice.actions[advice.ranking(1)[0]]
