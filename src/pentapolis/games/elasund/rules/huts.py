"""A hut that is built over is put back at once, free, by its owner."""

from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.games.elasund.position import City
from pentapolis.games.elasund.rules import buildings
from pentapolis.games.elasund.setup import Building
from pentapolis.kit import cells, seats
from pentapolis.kit.cells import Cells
from pentapolis.kit.sets import NONE


def homes(city: City, hut: Building) -> Cells:
    """The corners at which the hut would stand on empty squares without a windmill."""
    free = cells.without(city.empty_squares(), city.setup.windmill_squares)
    return cells.without(hut.corners, hut.corners_over(cells.without(city.setup.everywhere, free)))


def list_homes(city: City, out: Actions) -> None:
    for hut in city.setup.huts:
        if city.in_supply(hut, city.player) > 0:
            cells.add_each(out, city.verbs.build.on(hut.kind), homes(city, hut))


def next_to_rehouse(city: City) -> i64:
    """The first seat, from the active one on, with a choice of where to put a hut."""
    setup = city.setup
    for steps in range(setup.players):
        seat = seats.after(city.turn, steps, setup.players)
        for hut in setup.huts:
            if city.in_supply(hut, seat) > 0 and _must_ask(city, hut, seat):
                return seat
    return NONE


def _must_ask(city: City, hut: Building, seat: i64) -> bool:
    """If not, the hut has just gone to the only place for it, or has left the game."""
    corners = homes(city, hut)
    if not cells.some(corners):
        city.supply[city.supply_slot(hut, seat)] = 0
        if city.listening:
            city.tell("evict", seat, "hut-leaves", card=hut.name)
        return False
    if cells.size(corners) > 1 or _homeless(city, seat) > 1:
        return True
    rehouse(city, hut, seat, cells.first(corners))
    return False


def _homeless(city: City, seat: i64) -> i64:
    count: i64 = 0
    for hut in city.setup.huts:
        count += city.in_supply(hut, seat)
    return count


def rehouse(city: City, hut: Building, seat: i64, corner: i64) -> None:
    buildings.put_down(city, hut, seat, corner)
    if city.listening:
        city.tell("rehouse", seat, "rehouses", card=hut.name, place=city.setup.square_names[corner])
