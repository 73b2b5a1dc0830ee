"""Ties the content, the rules, the advisor and the pictures together."""

from collections.abc import Sequence
from typing import Any

from pentapolis.core.advisor import Advisor
from pentapolis.core.features import Features
from pentapolis.core.game import About, Game, View
from pentapolis.core.scene import Artist
from pentapolis.games.empirebuilder.advisor.counsel import Counsel
from pentapolis.games.empirebuilder.audit import faults
from pentapolis.games.empirebuilder.features import observe
from pentapolis.games.empirebuilder.rules import actions
from pentapolis.games.empirebuilder.rules.cards import DECKS, GAIN_ANY, MOVE, Step
from pentapolis.games.empirebuilder.rules.dealing import receiver
from pentapolis.games.empirebuilder.rules.hexes import size
from pentapolis.games.empirebuilder.rules.phases import DEALING, DRAWING
from pentapolis.games.empirebuilder.rules.setup import NONE
from pentapolis.games.empirebuilder.rules.state import EmpireState
from pentapolis.games.empirebuilder.tables import TABLES, read_setup
from pentapolis.games.empirebuilder.texts import action_texts
from pentapolis.games.empirebuilder.view import Views


class EmpireBuilder(Game[EmpireState]):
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

    def prepare(self) -> None:
        self.setup, self.patterns = read_setup(self.content, self.players)
        self._views = Views(self.setup)

    def name_actions(self) -> list[str]:
        return action_texts(self.setup)

    def new_state(self) -> EmpireState:
        return EmpireState(self, self.setup)

    def write_view(self, state: EmpireState, viewer: int) -> dict[str, Any]:
        return self._views.write(state, viewer)

    def read_view(self, view: View) -> EmpireState:
        return self._views.read(view, self.new_state())

    def observe(self, state: EmpireState, seat: int, out: Features) -> None:
        observe(state, seat, out)

    def audit(self, state: EmpireState) -> Sequence[str]:
        return list(faults(state))

    def longest_game(self) -> int:
        setup = self.setup
        cards = setup.underlings
        uses = sorted((1 + max(map(_most_actions, c.options)) for c in cards), reverse=True)
        purchase = 2 + uses[0] + max(_most_actions(card.on_buy) for card in cards)
        scoring = 1 + size(setup.board.land) // 2 * setup.geometry_cubes
        each = 2 + setup.first_settlements
        for hired in range(setup.last_round):
            exchanges = min(hired, setup.council) + min(hired + 1, setup.council)
            each += sum(uses[: setup.council]) + purchase + 2 * exchanges + 1
        shared = setup.market_row + scoring + self.players
        return self.players * each + setup.last_round * shared + len(setup.missions)

    def card_of(self, state: EmpireState, action: int) -> tuple[str, str] | None:
        setup = self.setup
        verb, target = setup.verbs[action], setup.target(action)
        if verb == actions.DEAL:
            mission = setup.missions[target]
            return DECKS[mission.deck] if state.phase == DEALING else "Drawn", mission.name
        if verb == actions.TAKE:
            return "Resource tiles", setup.tile_names[target]
        if verb == actions.HIRE:
            underling = setup.underlings[target]
            if underling.age != "builder":
                return f"Age {underling.age}", underling.name
            return "Hired Builders" if state.round else "Starting Builders", underling.name
        return None

    def dealt_to(self, state: EmpireState, action: int) -> int | None:
        dealt = state.phase in (DEALING, DRAWING) and receiver(state) != NONE
        return state.seat if dealt else None

    def make_advisor(self) -> Advisor:
        return Counsel(self.setup)

    def make_artist(self) -> Artist:
        from pentapolis.games.empirebuilder.scene.artist import EmpireArtist

        return EmpireArtist(self)


def _most_actions(run: list[Step]) -> int:
    """Draws are left out: a game has no more of them than there are missions."""
    return sum(
        {MOVE: 2 * step.amount, GAIN_ANY: 1 + step.amount}.get(step.effect, 1) for step in run
    )
