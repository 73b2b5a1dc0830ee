"""Ties the content, the rules, the advisor and the pictures together."""

from collections.abc import Sequence

from pentapolis.core.advisor import Advisor
from pentapolis.core.game import About
from pentapolis.core.scene import Artist
from pentapolis.core.weights import Values
from pentapolis.games.rebuild import audit, features, views
from pentapolis.games.rebuild.actions import Verbs
from pentapolis.games.rebuild.advisor.advisor import CityAdvisor
from pentapolis.games.rebuild.board import CAMP
from pentapolis.games.rebuild.components.zones import Face
from pentapolis.games.rebuild.phases import ROLL
from pentapolis.games.rebuild.position import City
from pentapolis.games.rebuild.reading.setup import read_setup
from pentapolis.games.rebuild.rules.rulebook import Rules
from pentapolis.games.rebuild.setup import Setup
from pentapolis.games.rebuild.tables import TABLES
from pentapolis.kit import heaps
from pentapolis.kit.game import BoardGame
from pentapolis.kit.sets import NONE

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
    observe = staticmethod(features.observe)
    setup: Setup

    def prepare(self) -> None:
        self.setup = read_setup(self.content, self.players)

    def audit(self, state: City) -> Sequence[str]:
        return list(audit.faults(state))

    def longest_game(self) -> int:
        setup = self.setup
        offer = setup.transfers_per_deal + 2 * self.players
        barter = self.players + offer * (setup.counters_per_proposal + 1)
        # Each defence, recipe and exchange takes at least one token off the board.
        # An ability that works once a round may put them all back.
        spending = heaps.total(setup.supply) * (1 + self.players * len(setup.limited))
        turn: int = 1 + 2 + setup.powers_may_ask + barter + spending + 2
        return _ROLLS_FOR_THE_TOKEN + setup.round_limit * (len(setup.dice) + self.players * turn)

    def card_of(self, state: City, action: int) -> tuple[str, str] | None:
        setup, verbs = self.setup, state.verbs
        verb, target, _ = verbs.read(action)
        if verb is verbs.use:
            return "recipes", setup.builds[target].formula.name
        if verb is verbs.score:
            return "exchanges", setup.scorings[target].formula.name
        if face := _new_face(state, action):
            return "threats" if face.symbol.is_threat else "goods", face.symbol.name
        if verb is verbs.stay and state.zone_of[state.turn] != CAMP:
            return "zones", state.zone(state.turn).name
        return ("zones", setup.zones[target].name) if verb is verbs.go else None

    def dealt_to(self, state: City, action: int) -> int | None:
        face = _new_face(state, action)
        return state.occupant(face.zone) if face else None

    def weighted_advisor(self, weights: Values) -> Advisor:
        return CityAdvisor(self.setup, weights)

    def make_artist(self) -> Artist:
        from pentapolis.games.rebuild.scene.artist import CityArtist

        return CityArtist(self)


def _new_face(city: City, action: int) -> Face | None:
    """The face that a roll shows, if it brings a designer's token to somebody's zone."""
    if city.phase != ROLL:
        return None
    face = city.setup.dice[city.die].faces[city.verbs.targets[action]]
    return face if face.symbol.is_new and city.occupant(face.zone) != NONE else None
