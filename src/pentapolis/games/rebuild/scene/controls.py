"""What each part of a scene adds to it: panels, and the ways to act."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from pentapolis.core.scene import Blocked, Move, Panel
from pentapolis.games.rebuild.design import Design
from pentapolis.games.rebuild.rules.state import City


@dataclass
class Controls:
    """One viewer's scene in the making."""

    city: City
    viewer: int | None
    names: Sequence[str]
    legal: Sequence[int]
    panels: list[Panel] = field(default_factory=list)
    moves: list[Move] = field(default_factory=list)
    blocked: list[Blocked] = field(default_factory=list)
    steps: dict[str, str] = field(default_factory=dict)

    @property
    def design(self) -> Design:
        return self.city.setup.design

    def acting_in(self, phase: int) -> bool:
        return bool(self.legal) and self.city.phase == phase

    def name(self, seat: int) -> str:
        """As the object of a sentence."""
        return "you" if seat == self.viewer else self.names[seat]
