"""A hut that is built over is put back at once, free, by its owner."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.games.elasund.rules import buildings, layers
from pentapolis.games.elasund.rules.bits import count_bits, lowest_bit
from pentapolis.games.elasund.rules.layers import HALVES, NORTH, SOUTH
from pentapolis.games.elasund.rules.setup import NONE, Building

if TYPE_CHECKING:
    from pentapolis.games.elasund.rules.state import City


def _homes(city: City, hut: Building, half: i64) -> i64:
    """The corners at which the hut would stand on empty squares without a windmill."""
    barred = layers.taken(city, half) | city.setup.windmill_squares[half]
    corners = hut.corners[half]
    for offset in hut.offsets:
        corners &= ~(barred >> offset)
    return corners


def list_homes(city: City, out: Actions) -> None:
    for hut in city.setup.huts:
        if city.in_supply(hut, city.player) > 0:
            for half in range(HALVES):
                first = city.layout.build(hut.kind, half * city.setup.half)
                out.add_each(first, _homes(city, hut, half))


def next_to_rehouse(city: City) -> i64:
    """The first seat, from the active one on, with a choice of where to put a hut."""
    setup = city.setup
    for steps in range(setup.players):
        seat = setup.seat_after(city.turn, steps)
        for hut in setup.huts:
            if city.in_supply(hut, seat) > 0 and _must_ask(city, hut, seat):
                return seat
    return NONE


def _must_ask(city: City, hut: Building, seat: i64) -> bool:
    """If not, the hut has just gone to the only place for it, or has left the game."""
    north, south = _homes(city, hut, NORTH), _homes(city, hut, SOUTH)
    homes = count_bits(north) + count_bits(south)
    if homes > 1 or (homes == 1 and _homeless(city, seat) > 1):
        return True
    if homes == 1:
        home = lowest_bit(north) if north != 0 else city.setup.half + lowest_bit(south)
        rehouse(city, hut, seat, home)
    else:
        city.supply[city.supply_slot(hut, seat)] = 0
        if city.listening:
            city.tell(
                "evict",
                seat,
                "There is no room for {who}'s {card}, so it leaves the game",
                card=hut.name,
            )
    return False


def _homeless(city: City, seat: i64) -> i64:
    count: i64 = 0
    for hut in city.setup.huts:
        count += city.in_supply(hut, seat)
    return count


def rehouse(city: City, hut: Building, seat: i64, corner: i64) -> None:
    buildings.put_down(city, hut, seat, corner)
    if city.listening:
        place = city.setup.square_names[corner]
        phrase = "{who} puts the {card} back on {place}"
        city.tell("rehouse", seat, phrase, card=hut.name, place=place)
