"""Ties the content, the rules, the advisor and the pictures together."""

from collections.abc import Sequence

from pentapolis.core.advisor import Advisor
from pentapolis.core.features import Features
from pentapolis.core.game import About
from pentapolis.core.scene import Artist
from pentapolis.core.weights import Values
from pentapolis.games.rebuild import audit, features, views
from pentapolis.games.rebuild.actions import Verbs
from pentapolis.games.rebuild.advisor.advisor import CityAdvisor
from pentapolis.games.rebuild.board import CAMP
from pentapolis.games.rebuild.position import City
from pentapolis.games.rebuild.reading.content import read_setup
from pentapolis.games.rebuild.rules.rulebook import Rules
from pentapolis.games.rebuild.setup import Setup
from pentapolis.games.rebuild.tables import TABLES
from pentapolis.kit import piles
from pentapolis.kit.game import BoardGame

_ROLLS_FOR_THE_TOKEN = 200
"""Ties could go on for ever in theory; this many rolls are less likely than 1 in 10**70."""


class Rebuild(BoardGame[City]):
    id = "rebuild"
    about = About(
        title="Rebuild: The Dawn of Civilization",
        pitch="Scavenge a ruined city, barter with your rivals and be the first to rebuild.",
        credit="Designed by Gaétan Lanthier",
        seats=range(2, 5),
        minutes=30,
        has_secrets=False,
    )
    latest_rules = 2
    """Version 2 has other dice."""
    tables = TABLES
    position_class = City
    verbs_class = Verbs
    rulebook_class = Rules
    by_hand = views.BY_HAND
    setup: Setup

    def prepare(self) -> None:
        self.setup = read_setup(self.content, self.players)

    def observe(self, state: City, seat: int, out: Features) -> None:
        features.observe(state, seat, out)

    def audit(self, state: City) -> Sequence[str]:
        return list(audit.faults(state))

    def longest_game(self) -> int:
        setup = self.setup
        offer = setup.transfers_per_deal + 2 * self.players
        barter = self.players + offer * (setup.counters_per_proposal + 1)
        # Each defence, recipe and exchange takes at least one token off the board.
        turn = 1 + 2 + barter + piles.total(setup.supply) + 2
        return _ROLLS_FOR_THE_TOKEN + setup.round_limit * (len(setup.dice) + self.players * turn)

    def card_of(self, state: City, action: int) -> tuple[str, str] | None:
        setup, verbs = self.setup, state.verbs
        verb, target, _ = verbs.read(action)
        if verb is verbs.use:
            return "recipes", setup.builds[target].formula.name
        if verb is verbs.score:
            return "exchanges", setup.scorings[target].formula.name
        if verb is verbs.stay and state.zone_of[state.turn] != CAMP:
            return "zones", state.zone(state.turn).name
        return ("zones", setup.zones[target].name) if verb is verbs.go else None

    def weighted_advisor(self, weights: Values) -> Advisor:
        return CityAdvisor(self.setup, weights)

    def make_artist(self) -> Artist:
        from pentapolis.games.rebuild.scene.artist import CityArtist

        return CityArtist(self)
