"""Ties the content, the rules, the advisor and the pictures together."""

from collections.abc import Sequence

from pentapolis.core.advisor import Advisor
from pentapolis.core.game import About, View
from pentapolis.core.scene import Artist
from pentapolis.core.weights import Values
from pentapolis.games.empirebuilder import audit, features, phases, views
from pentapolis.games.empirebuilder.actions import Verbs
from pentapolis.games.empirebuilder.advisor.advisor import EmpireAdvisor
from pentapolis.games.empirebuilder.components.missions import DECKS
from pentapolis.games.empirebuilder.components.underlings import Step
from pentapolis.games.empirebuilder.position import World
from pentapolis.games.empirebuilder.reading.setup import read_setup
from pentapolis.games.empirebuilder.rules import dealing
from pentapolis.games.empirebuilder.rules.rulebook import Rules
from pentapolis.games.empirebuilder.setup import Setup
from pentapolis.games.empirebuilder.tables import TABLES
from pentapolis.kit import cells
from pentapolis.kit.game import BoardGame, fair_start
from pentapolis.kit.sets import NONE

FAIR_START = fair_start("Seats that choose their resource tile later start with a point or two.")


class EmpireBuilder(BoardGame[World]):
    id = "empirebuilder"
    about = About(
        title="EmpireBuilder",
        pitch="Hire underlings, claim land, and shape your realm to fit secret missions.",
        credit="From the rules, version 0.3, published on ToothyWiki",
        seats=range(2, 5),
        minutes=45,
        has_secrets=True,
    )
    tables = TABLES
    offered_options = (FAIR_START,)
    latest_rules = 2
    position_class = World
    verbs_class = Verbs
    rulebook_class = Rules
    by_hand = views.BY_HAND
    observe = staticmethod(features.observe)
    setup: Setup

    def prepare(self) -> None:
        self.setup = read_setup(self.content, self.players, self.options)

    def read_view(self, view: View) -> World:
        world = super().read_view(view)
        world.derive()
        return world

    def audit(self, state: World) -> Sequence[str]:
        return list(audit.faults(state))

    def longest_game(self) -> int:
        setup = self.setup
        cards = setup.underlings
        uses = [1 + max(map(_most_actions, card.options), default=0) for card in cards]
        uses.sort(reverse=True)
        purchase = 2 + uses[0] + max(_most_actions(card.on_buy) for card in cards)
        scoring = 1 + cells.size(setup.board.land) // 2 * setup.geometry_cubes
        each = 2 + setup.first_settlements
        for hired in range(setup.last_round):
            exchanges = min(hired, setup.council) + min(hired + 1, setup.council)
            each += sum(uses[: setup.council]) + purchase + 2 * exchanges + 1
        shared = setup.market_row + scoring + self.players
        return self.players * each + setup.last_round * shared + len(setup.missions)

    def card_of(self, state: World, action: int) -> tuple[str, str] | None:
        setup, verbs = self.setup, state.verbs
        verb, target, _ = verbs.read(action)
        if verb is verbs.deal:
            mission = setup.missions[target]
            return DECKS[mission.deck] if state.phase == phases.DEALING else "Drawn", mission.name
        if verb is verbs.take:
            return "Resource tiles", setup.tile_names[target]
        if verb is verbs.hire:
            underling = setup.underlings[target]
            if underling.age != "builder":
                return f"Age {underling.age}", underling.name
            return "Hired Builders" if state.round else "Starting Builders", underling.name
        return None

    def dealt_to(self, state: World, action: int) -> int | None:
        dealt = state.phase in (phases.DEALING, phases.DRAWING) and dealing.receiver(state) != NONE
        return state.turn if dealt else None

    def weighted_advisor(self, weights: Values) -> Advisor:
        return EmpireAdvisor(self.setup, weights)

    def make_artist(self) -> Artist:
        from pentapolis.games.empirebuilder.scene.artist import EmpireArtist

        return EmpireArtist(self)


def _most_actions(run: list[Step]) -> int:
    return sum(step.effect.most_actions() for step in run)
