"""Ties the content, the rules, the advisor and the pictures together."""

from collections.abc import Sequence
from functools import cached_property

from pentapolis.core.advisor import Advisor
from pentapolis.core.game import About
from pentapolis.core.options import Option
from pentapolis.core.scene import Artist
from pentapolis.core.weights import Values
from pentapolis.games.micro_architects import audit, features, views
from pentapolis.games.micro_architects.actions import Verbs
from pentapolis.games.micro_architects.advisor.advisor import CityAdvisor
from pentapolis.games.micro_architects.advisor.promise import growth_rates
from pentapolis.games.micro_architects.board import BLOCKS, OFFER
from pentapolis.games.micro_architects.position import Cities
from pentapolis.games.micro_architects.reading.setup import read_setup
from pentapolis.games.micro_architects.rules.nouns import MOST_HELD
from pentapolis.games.micro_architects.rules.rulebook import Rules
from pentapolis.games.micro_architects.setup import Setup
from pentapolis.games.micro_architects.tables import SEATS, TABLES
from pentapolis.kit.game import BoardGame, fair_start

ROTATE_ROWS = Option(
    "rotate_rows",
    "Each row of plans is opened by the next player, not always by the First Player.",
    (True, False),
    title="Take turns to pick first",
)
FAIR_START = fair_start("Seats that the order of picks treats worse start with a few points.")


class MicroArchitects(BoardGame[Cities]):
    id = "micro-architects"
    about = About(
        title="Micro Architects",
        pitch="Draft tiny buildings and fit them into the best-planned city on the river.",
        credit="Designed by Michał Jagodziński and Kamil Langie",
        seats=SEATS,
        minutes=25,
        has_secrets=False,
    )
    tables = TABLES
    offered_options = (ROTATE_ROWS, FAIR_START)
    position_class = Cities
    verbs_class = Verbs
    rulebook_class = Rules
    by_hand = views.BY_HAND
    observe = staticmethod(features.observe)
    setup: Setup

    def prepare(self) -> None:
        self.setup = read_setup(self.content, self.players, self.options)

    def audit(self, state: Cities) -> Sequence[str]:
        return list(audit.faults(state))

    def longest_game(self) -> int:
        setup = self.setup
        # A building is drawn, taken and placed; a requirement is dealt and chosen for it; the turn
        # ends with a purchase and a refill. A token's longest use is a demand, or the swap of two
        # landmarks and their requirements.
        turns = 7 * self.players * sum(setup.row_lengths)
        tokens = self.players * sum(setup.tokens)
        if setup.has_abilities:
            # A seat's tokens can be topped up before its turn, by a full block, by a purchase,
            # and by an ability that works only once.
            refills = 1 + BLOCKS + sum(1 + len(card.abilities) for card in setup.services)
            tokens += self.players * sum(setup.row_lengths) * refills * (MOST_HELD + 1)
        tokens *= 3 + setup.services_demanded
        dealt = setup.rounds * (2 * setup.backup_plans + setup.goals_a_round)
        return turns + tokens + dealt + setup.services_offered

    def card_of(self, state: Cities, action: int) -> tuple[str, str] | None:
        """A card that is only turned up, or that moves or returns with a landmark, is no pick."""
        verb, card, _ = state.verbs.read(action)
        if verb is state.verbs.buy:
            return "services", self.setup.services[card].name
        if verb is state.verbs.choose and state.origin == OFFER:
            return "requirements", self.setup.requirements[card].name
        if verb is state.verbs.deal_goal:
            return "goals", self.setup.goals[card].name
        return None

    def weighted_advisor(self, weights: Values) -> Advisor:
        return CityAdvisor(self.setup, self._service_growth, weights)

    @cached_property
    def _service_growth(self) -> list[int]:
        return growth_rates(self.setup)

    def make_artist(self) -> Artist:
        from pentapolis.games.micro_architects.scene.artist import CityArtist

        return CityArtist(self)
