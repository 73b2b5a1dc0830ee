"""Whom an ability means."""

from typing import Any, Final

from mypy_extensions import i64

from pentapolis.kit import seats
from pentapolis.kit.effects.parts import Occasion
from pentapolis.kit.sets import NONE

YOU: Final = 0
EACH_RIVAL: Final = 1
A_RIVAL: Final = 2
THAT_RIVAL: Final = 3
LEADER: Final = 4
"""Each rival who has the highest score at the table."""
EVERYONE: Final = 5
NAMES: Final = ("you", "rivals", "rival", "that-rival", "leader", "everyone")
"""As messages and signs have them."""


def meant(position: Any, whom: i64, at: Occasion) -> list[int]:
    """Their seats, clockwise from the owner."""
    if whom == YOU:
        return [at.owner]
    if whom == THAT_RIVAL:
        return [] if at.rival == NONE else [at.rival]
    found = seats.clockwise(at.owner, position.game.players)
    if whom == LEADER:
        best = max([position.score(seat) for seat in found])
        return [seat for seat in found[1:] if position.score(seat) == best]
    return found if whom == EVERYONE else found[1:]
