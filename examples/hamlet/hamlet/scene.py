"""What the table shows, and how each action is tapped."""

from pathlib import Path

from hamlet import box
from hamlet.position import PLOT_NAMES, PLOTS, SIDE, Village
from hamlet.rules import empty_plots, worth
from pentapolis.core.messages import catalogue
from pentapolis.core.outcome import Outcome
from pentapolis.core.scene import Panel, Printable, Standing
from pentapolis.drawing.lettering import text
from pentapolis.drawing.svg import keyed, rect, svg
from pentapolis.kit.scenes import SceneArtist, SceneBuilder
from pentapolis.kit.sets import NONE

At = SceneBuilder[Village, None]
say = catalogue(Path(__file__).with_name("words"))


def _board(village: Village) -> str:
    plots = (
        keyed(
            PLOT_NAMES[plot],
            rect(2, 2, 96, 96, 8, fill="#bd8"),
            kind != NONE and text(50, 50, village.setup.names[kind], 18, fit=90),
            name=PLOT_NAMES[plot],
            at=(plot % SIDE * 100, plot // SIDE * 100),
        )
        for plot, kind in enumerate(village.plots)
    )
    return svg(400, 400, plots)


class HamletArtist(SceneArtist[Village, None]):
    def offer_moves(self, at: At) -> None:
        for action, kind, plot in at.legal_for(at.position.verbs.build):
            label = say("build", card=at.position.setup.names[kind])
            at.offer(action, label, PLOT_NAMES[plot], badge=f"+{worth(at.position, kind, plot)}")

    def prompt(self, at: At) -> str:
        player = at.position.player
        return say("chooses", **at.who(player)) if player >= 0 else say("deal")

    def panels(self, at: At) -> list[Panel]:
        return [Panel("hamlet", say("board"), "board", _board(at.position))]

    def standing(self, at: At, seat: int) -> Standing:
        points = at.position.points[seat]
        return Standing(points, points=[(say("buildings"), points)])

    def progress(self, at: At) -> tuple[str, float]:
        left = len(empty_plots(at.position))
        return say("plots-left", count=left), 1 - left / PLOTS

    def verdict(self, at: At, outcome: Outcome) -> str:
        return say("full")

    def figures(self) -> dict[str, str]:
        return {"cover": _board(self.game.new_state())}

    def printables(self) -> list[Printable]:
        return list(box.printables(self.game.setup, _board(self.game.new_state()), say))
