"""What the acting player is offered, as the modules for each kind of decision fill it in."""

from dataclasses import dataclass, field

from markupsafe import Markup

from pentapolis.core.scene import Blocked, Move, Panel
from pentapolis.drawing.svg import NOTHING, circle, group, line
from pentapolis.drawing.theme import INK, WHITE
from pentapolis.games.lineage.rules.board import Cells, listed
from pentapolis.games.lineage.scene.layout import centre
from pentapolis.games.lineage.texts import CELL_NAMES


@dataclass
class Offers:
    prompt: str
    moves: list[Move] = field(default_factory=list)
    reasons: dict[str, str] = field(default_factory=dict)
    """Why each key that a player might try cannot be tapped."""
    panel: Panel | None = None
    sketch: Markup = NOTHING
    """Drawn on the board, to show what the first main button would do."""

    def block(self, cells: Cells, reason: str) -> None:
        """The first reason that is given for a cell is the one that is shown."""
        for cell in listed(cells):
            self.reasons.setdefault(CELL_NAMES[cell], reason)

    def blocked(self) -> list[Blocked]:
        lit = {move.path for move in self.moves}
        return [Blocked((key,), why) for key, why in self.reasons.items() if (key,) not in lit]


def trail(cells: list[int], stops: list[int]) -> Markup:
    """A dotted way through the cells, with a ring at each stop."""
    points = [centre(cell) for cell in cells]
    return group(
        line(*points, stroke=INK, stroke_width=8, stroke_dasharray="0 13"),
        line(*points, stroke=WHITE, stroke_width=5, stroke_dasharray="0 13"),
        (circle(*centre(cell), 24, fill="none", stroke=WHITE, stroke_width=3) for cell in stops),
        pointer_events="none",
    )
