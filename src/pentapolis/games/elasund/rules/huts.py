"""A hut that is built over is put back at once, free, by its owner."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.games.elasund.rules import buildings
from pentapolis.games.elasund.rules.setup import HUT, NONE, Building

if TYPE_CHECKING:
    from pentapolis.games.elasund.rules.state import City


def has_room(city: City, hut: Building, corner: i64) -> bool:
    setup = city.setup
    if not city.is_empty(corner) or not setup.fits(hut, corner):
        return False
    for offset in hut.offsets:
        if not city.is_empty(corner + offset) or setup.windmills[corner + offset] > 0:
            return False
    return True


def list_homes(city: City, out: Actions) -> None:
    for hut in city.setup.buildings:
        if hut.supply == HUT and city.in_supply(hut, city.player) > 0:
            for corner in range(city.setup.squares):
                if has_room(city, hut, corner):
                    out.add(city.layout.build(hut.kind, corner))


def next_to_rehouse(city: City) -> i64:
    """The first seat, from the active one on, with a choice of where to put a hut."""
    setup = city.setup
    for steps in range(setup.players):
        seat = setup.seat_after(city.turn, steps)
        for hut in setup.buildings:
            if hut.supply == HUT and city.in_supply(hut, seat) > 0 and _must_ask(city, hut, seat):
                return seat
    return NONE


def _must_ask(city: City, hut: Building, seat: i64) -> bool:
    """If not, the hut has just gone to the only place for it, or has left the game."""
    home: i64 = NONE
    for corner in range(city.setup.squares):
        if has_room(city, hut, corner):
            if home != NONE or _homeless(city, seat) > 1:
                return True
            home = corner
    if home != NONE:
        rehouse(city, hut, seat, home)
    else:
        city.supply[city.supply_slot(hut, seat)] = 0
        if city.listening:
            city.tell("evict", seat, "There is no room for {who}'s {card}", card=hut.name)
    return False


def _homeless(city: City, seat: i64) -> i64:
    count: i64 = 0
    for hut in city.setup.buildings:
        if hut.supply == HUT:
            count += city.in_supply(hut, seat)
    return count


def rehouse(city: City, hut: Building, seat: i64, corner: i64) -> None:
    buildings.put_down(city, hut, seat, corner)
    if city.listening:
        place = city.setup.square_names[corner]
        city.tell("rehouse", seat, "{who} moves the {card} to {place}", card=hut.name, place=place)
