"""Movement: stay, or go to a zone where nobody stands. Nobody walks back to the camp."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.games.rebuild import narration
from pentapolis.games.rebuild.rules.actions import STAY
from pentapolis.games.rebuild.rules.seats import NOBODY

if TYPE_CHECKING:
    from pentapolis.games.rebuild.rules.state import City


def list_actions(city: City, out: Actions) -> None:
    out.add(STAY)
    for zone in range(i64(1), city.setup.zones):
        if city.occupant(zone) == NOBODY:
            out.add(city.setup.go + zone)


def perform(city: City, action: i64) -> bool:
    if action != STAY:
        city.zone_of[city.actor] = action - city.setup.go
    if city.listening:
        narration.moved(city, action != STAY)
    return True
