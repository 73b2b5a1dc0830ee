"""Ties the content, the rules and the pictures together."""

from hamlet.position import PLOTS, Setup, Verbs, Village
from hamlet.rules import Rules, deck
from hamlet.scene import HamletArtist
from pentapolis.core.content.schema import Column, Table
from pentapolis.core.content.words import known_word
from pentapolis.core.features import Features
from pentapolis.core.game import About
from pentapolis.kit import seats, sets
from pentapolis.kit.game import BoardGame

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


class Hamlet(BoardGame[Village]):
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
    position_class, verbs_class, rulebook_class = Village, Verbs, Rules

    def prepare(self) -> None:
        rows = self.content["buildings"]
        names = [row.text("name") for row in rows]
        copies, points = ([row.number(column) for row in rows] for column in ("copies", "points"))
        likes = [row.parse("likes", lambda t: names.index(known_word(t, names))) for row in rows]
        self.setup = Setup(self.players, names, copies, points, likes)
        if sum(copies) < (needed := PLOTS + self.players - 1):
            self.content.refuse("buildings", "The deck would run out.", f"It needs {needed} cards.")

    def observe(self, state: Village, seat: int, out: Features) -> None:
        out.block("buildings", "The one on each plot, and then the one that you hold.")
        for kind in (*state.plots, state.hands[seat]):
            out.one_hot(kind, len(self.setup.names))
        out.block("points", "Each player's points out of 50, yours first.")
        for steps in range(self.players):
            out.amount(state.points[seats.after(seat, steps, self.players)], 50)

    def audit(self, state: Village) -> list[str]:
        return ["there are too many of a building"] if min(deck(state)) < 0 else []

    def longest_game(self) -> int:
        return 2 * PLOTS + self.players

    def card_of(self, state: Village, action: int) -> tuple[str, str] | None:
        verb, kind, _ = state.verbs.read(action)
        return ("buildings", self.setup.names[kind]) if verb is state.verbs.draw else None

    def dealt_to(self, state: Village, action: int) -> int:
        return sets.first(state.to_draw)

    def make_artist(self) -> HamletArtist:
        return HamletArtist(self, None)
