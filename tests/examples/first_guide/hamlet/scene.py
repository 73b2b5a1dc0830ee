"""What the table shows, and how each action is tapped."""

from collections.abc import Mapping, Sequence

from markupsafe import Markup

from hamlet.game import Hamlet
from hamlet.rules import NOTHING, PER_KIND, PLOT_NAMES, PLOTS, SIDE, HamletState
from pentapolis.core.game import View
from pentapolis.core.scene import Artist, Move, Panel, Scene, Standing
from pentapolis.core.state import OVER


class HamletArtist(Artist):
    def __init__(self, game: Hamlet) -> None:
        self.game = game

    def scene(self, view: View, names: Sequence[str]) -> Scene:
        state = self.game.restore(view)
        over = state.player == OVER
        return Scene(
            prompt="The game is over." if over else f"{names[state.player]} must choose a plot.",
            panels=[Panel("hamlet", "The hamlet", "board", self._board(state))],
            standings=[Standing(points, points=[("Buildings", points)]) for points in state.points],
            progress=f"{state.plots.count(NOTHING)} plots left",
            fraction=1 - state.plots.count(NOTHING) / PLOTS,
            moves=[self._move(state, action) for action in view["legal"]],
            verdict="The hamlet is full." if over else "",
        )

    def figures(self) -> Mapping[str, str]:
        return {"cover": self._board(self.game.new_state())}

    def _move(self, state: HamletState, action: int) -> Move:
        kind, plot = divmod(action, PER_KIND)
        worth = state.worth(kind, plot)
        label = f"Build the {state.buildings[kind].name}"
        return Move((action,), label, (PLOT_NAMES[plot],), f"Scores {worth}.", badge=f"+{worth}")

    def _board(self, state: HamletState) -> Markup:
        plot = Markup(
            '<g data-key="{}" transform="translate({} {})"><rect width="96" height="96" '
            'fill="#bd8"/><text x="8" y="52">{}</text></g>'
        )
        plots = Markup().join(
            plot.format(
                PLOT_NAMES[at],
                at % SIDE * 100,
                at // SIDE * 100,
                state.buildings[kind].name if kind >= 0 else "",
            )
            for at, kind in enumerate(state.plots)
        )
        return Markup(
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 400">{}</svg>'
        ).format(plots)
