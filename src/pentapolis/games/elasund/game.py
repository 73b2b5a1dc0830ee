"""Ties the content, the rules, the advisor and the pictures together."""

from collections.abc import Sequence

from pentapolis.core.advisor import Advisor
from pentapolis.core.game import About
from pentapolis.core.options import Option
from pentapolis.core.scene import Artist
from pentapolis.core.weights import Values
from pentapolis.games.elasund import audit, features, views
from pentapolis.games.elasund.actions import Verbs
from pentapolis.games.elasund.advisor.advisor import CityAdvisor
from pentapolis.games.elasund.position import City
from pentapolis.games.elasund.reading.setup import read_setup
from pentapolis.games.elasund.rules.nouns import MOST_FAVOURS
from pentapolis.games.elasund.rules.rulebook import Rules
from pentapolis.games.elasund.setup import HUT, Setup
from pentapolis.games.elasund.tables import TABLES
from pentapolis.kit.game import BoardGame, fair_start

EDITION = Option(
    "edition",
    "The 2005 rules differ a little on pirates, walls and the shopkeeper.",
    ("review", "rulebook"),
    title="Rules",
    labels=("Standard", "2005 rules"),
)
FAIR_START = fair_start(
    "Later seats begin with one more card, since earlier ones often get a turn more."
)


class Elasund(BoardGame[City]):
    id = "elasund"
    about = About(
        title="Elasund",
        pitch="Stake your claim in a harbour town, then build right over your rivals.",
        credit="Designed by Klaus Teuber",
        seats=range(2, 5),
        minutes=45,
        has_secrets=True,
    )
    tables = TABLES
    offered_options = (EDITION, FAIR_START)
    position_class = City
    verbs_class = Verbs
    rulebook_class = Rules
    by_hand = views.BY_HAND
    observe = staticmethod(features.observe)
    setup: Setup

    def prepare(self) -> None:
        self.setup = read_setup(self.content, self.players, self.options)

    def audit(self, state: City) -> Sequence[str]:
        return list(audit.faults(state))

    def longest_game(self) -> int:
        setup = self.setup
        # A row holds so many cubes at most, and each card that they cost may be looted.
        cubes = max(building.cubes for building in setup.buildings) * setup.columns + 1
        roll = 2 + max(2 * cubes, 3 * setup.influence_per_colour)
        build = 4 + max([len(setup.starting_huts), *setup.wall_influence])
        turns = setup.round_limit * self.players
        deal = self.players * setup.starting_influence + setup.fair_start
        builds, aftermath = setup.builds_per_turn, 0
        if setup.has_abilities:
            builds += MOST_FAVOURS
            # After any step, all the influence may change hands, and permits be placed and changed.
            steps = (builds + 4) * (2 + setup.permits + MOST_FAVOURS)
            aftermath = steps * (9 * setup.influence_per_colour + 1)
        return deal + turns * (roll + builds * build + 4 + aftermath)

    def card_of(self, state: City, action: int) -> tuple[str, str] | None:
        verb, kind, _ = state.verbs.read(action)
        if verb is not state.verbs.build or self.setup.buildings[kind].supply == HUT:
            return None
        return "buildings", self.setup.buildings[kind].name

    def weighted_advisor(self, weights: Values) -> Advisor:
        return CityAdvisor(self.players, weights)

    def make_artist(self) -> Artist:
        from pentapolis.games.elasund.scene.artist import CityArtist

        return CityArtist(self)
