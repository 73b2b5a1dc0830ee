"""Ties the content, the rules, the advisor and the pictures together."""

from collections.abc import Sequence
from typing import Any

from pentapolis.core.advisor import Advisor
from pentapolis.core.features import Features
from pentapolis.core.game import About, Game, View
from pentapolis.core.options import Option
from pentapolis.core.scene import Artist
from pentapolis.games.elasund import audit, features, reading, texts
from pentapolis.games.elasund.advisor.advisor import CityAdvisor
from pentapolis.games.elasund.rules import turn
from pentapolis.games.elasund.rules.actions import Layout
from pentapolis.games.elasund.rules.setup import HUT
from pentapolis.games.elasund.rules.state import City
from pentapolis.games.elasund.tables import TABLES
from pentapolis.games.elasund.view import read_view, write_view

EDITION = Option(
    "edition",
    "The 2005 rules differ a little on pirates, walls and the shopkeeper.",
    ("review", "rulebook"),
    title="Rules",
    labels=("Standard", "2005 rules"),
)


class Elasund(Game[City]):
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
    offered_options = (EDITION,)

    def prepare(self) -> None:
        rulebook = self.options["edition"] == "rulebook"
        self.setup = reading.read_setup(self.content, self.players, rulebook)
        self.layout = Layout(self.setup)

    def name_actions(self) -> list[str]:
        return texts.action_texts(self.setup)

    def new_state(self) -> City:
        city = City(self, self.setup, self.layout)
        turn.set_up(city)
        return city

    def write_view(self, state: City, viewer: int) -> dict[str, Any]:
        return write_view(state, viewer)

    def read_view(self, view: View) -> City:
        city = City(self, self.setup, self.layout)
        read_view(city, view)
        return city

    def observe(self, state: City, seat: int, out: Features) -> None:
        features.observe(state, seat, out)

    def audit(self, state: City) -> Sequence[str]:
        return audit.audit(state)

    def longest_game(self) -> int:
        setup = self.setup
        # A row holds so many cubes at most, and each card that they cost may be looted.
        cubes = max(building.cubes for building in setup.buildings) * setup.columns + 1
        roll = 2 + max(2 * cubes, 3 * setup.influence_per_colour)
        build = 4 + max([len(setup.starting_huts), *setup.wall_influence])
        turns = setup.round_limit * self.players
        deal = self.players * setup.starting_influence
        return deal + turns * (roll + setup.builds_per_turn * build + 4)

    def card_of(self, state: City, action: int) -> tuple[str, str] | None:
        if not self.layout.is_build(action):
            return None
        building = self.setup.buildings[self.layout.kind_and_corner(action)[0]]
        return None if building.supply == HUT else ("buildings", building.name)

    def make_advisor(self) -> Advisor:
        return CityAdvisor(self.players)

    def make_artist(self) -> Artist:
        from pentapolis.games.elasund.scene.artist import CityArtist

        return CityArtist(self)
