"""One viewer's look at the table, and the taps that the parts of the scene collect for it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from markupsafe import Markup

from pentapolis.core.scene import Blocked, Move, Note
from pentapolis.games.elasund.rules.cards import GOOD_NAMES, GOODS, RED
from pentapolis.games.elasund.rules.state import City
from pentapolis.games.elasund.scene.board import Board


@dataclass
class Sitting:
    city: City
    """Restored from the view, so only the viewer's own colours are true."""
    board: Board
    seat: int | None
    names: Sequence[str]
    legal: Sequence[int]
    notes: dict[str, Note]
    moves: list[Move] = field(default_factory=list)
    blocked: list[Blocked] = field(default_factory=list)
    steps: dict[str, str] = field(default_factory=dict)
    choices: list[Markup] = field(default_factory=list)
    """Things to tap that have no place on the board or in the hand."""

    def block(self, *path: str, reason: str) -> None:
        self.blocked.append(Blocked(path, reason))

    def payments(self, first: int) -> list[tuple[int, str]]:
        """The legal ones of three actions that differ by colour, each with the colour's name."""
        colours = ((first + colour - RED, GOOD_NAMES[colour]) for colour in range(RED, GOODS))
        return [(action, name) for action, name in colours if action in self.legal]

    def whose(self, seat: int) -> str:
        return "your" if seat == self.seat else f"{self.names[seat]}'s"

    def lacking(self, gold: int) -> str:
        return f"Needs {gold - self.city.gold(self.city.player)} more gold."
