"""Ties the content, the rules and the pictures together."""

from collections.abc import Sequence
from typing import Any

from hamlet.rules import NOTHING, PER_KIND, PLOT_NAMES, PLOTS, Building, HamletState
from pentapolis.core.content.schema import Column, Table
from pentapolis.core.content.words import known_word
from pentapolis.core.features import Features
from pentapolis.core.game import About, Game, View
from pentapolis.core.scene import Artist
from pentapolis.core.state import CHANCE

BUILDINGS = Table(
    "buildings",
    "The deck.",
    (
        Column("name", "What the building is called.", most=12),
        Column("copies", "How many are in the deck.", "number", least=1, most=20),
        Column("points", "What it scores by itself.", "number", most=20),
        Column("likes", "The building that it scores more for being beside."),
    ),
    most_rows=12,
)


class Hamlet(Game[HamletState]):
    id = "hamlet"
    about = About(
        title="Hamlet",
        pitch="Put each building beside the ones it likes.",
        credit="An example for Pentapolis",
        seats=range(2, 5),
        minutes=5,
        has_secrets=True,
    )
    tables = (BUILDINGS,)

    def prepare(self) -> None:
        rows = self.content["buildings"]
        names = [row.text("name") for row in rows]
        self.buildings = [
            Building(
                row.text("name"),
                row.number("copies"),
                row.number("points"),
                row.parse("likes", lambda text: names.index(known_word(text, names))) or 0,
            )
            for row in rows
        ]
        needed = PLOTS + self.players - 1
        if sum(building.copies for building in self.buildings) < needed:
            self.content.refuse("buildings", "The deck would run out.", f"It needs {needed} cards.")

    def name_actions(self) -> list[str]:
        texts = []
        for building in self.buildings:
            texts += [f"build {building.name} {plot}" for plot in PLOT_NAMES]
            texts.append(f"draw {building.name}")
        return texts

    def new_state(self) -> HamletState:
        return HamletState(self, self.buildings)

    def write_view(self, state: HamletState, viewer: int) -> dict[str, Any]:
        hands = state.hands_seen_by(viewer)
        return {"plots": state.plots[:], "hands": hands, "points": state.points[:]}

    def read_view(self, view: View) -> HamletState:
        state = self.new_state()
        state.plots, state.hands, state.points = (view[k][:] for k in ("plots", "hands", "points"))
        return state

    def observe(self, state: HamletState, seat: int, out: Features) -> None:
        out.block("plots", "For each plot, the building on it.")
        for kind in state.plots:
            out.one_hot(kind, len(self.buildings))
        out.block("hand", "The building that you hold.")
        out.one_hot(state.hands[seat], len(self.buildings))
        out.block("points", "Each player's points out of 50, yours first.")
        for step in range(self.players):
            out.amount(state.points[(seat + step) % self.players], 50)

    def audit(self, state: HamletState) -> Sequence[str]:
        kinds = enumerate(self.buildings)
        return [f"too many of {kind.name}" for at, kind in kinds if state.left_in_deck(at) < 0]

    def longest_game(self) -> int:
        return 2 * PLOTS + self.players

    def card_of(self, state: HamletState, action: int) -> tuple[str, str] | None:
        name = self.buildings[action // PER_KIND].name
        return ("buildings", name) if state.player == CHANCE else None

    def dealt_to(self, state: HamletState, action: int) -> int | None:
        return state.hands.index(NOTHING)

    def make_artist(self) -> Artist:
        from hamlet.scene import HamletArtist

        return HamletArtist(self)
