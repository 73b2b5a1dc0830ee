"""Where a building may go, and what it costs there."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.games.elasund.rules import layers
from pentapolis.games.elasund.rules.bits import bit, lowest_bit
from pentapolis.games.elasund.rules.layers import HALVES, LARGER_THAN, PERMITS, PERMITS_OF
from pentapolis.games.elasund.rules.setup import NONE, Building

if TYPE_CHECKING:
    from pentapolis.games.elasund.rules.state import City

# What `verdict` finds
ALLOWED: Final = 0
REPLACES: Final = 1  # allowed only for influence, since it covers a building of its own size
COVERS_LARGER: Final = 2  # or the church, or its foundation
TOO_FEW_PERMITS: Final = 3
NO_MAJORITY: Final = 4
TOO_DEAR: Final = 5


def bids_under(city: City, building: Building, corner: i64) -> i64:
    """What the permits under a tile add up to, as a byte a seat: see `bid`."""
    permit_on = city.permit_on
    totals: i64 = 0
    present: i64 = 0
    for offset in building.offsets:
        permit = permit_on[corner + offset]
        if permit != NONE:
            totals += (permit >> 2) << (permit & 3) * 8
            present |= bit((permit & 3) * 8)
    return totals + present


def bid(bids: i64, seat: i64) -> i64:
    """The total of the seat's permits, or NONE if it has none there."""
    return (bids >> seat * 8 & 255) - 1


def highest_rival_bid(city: City, bids: i64, seat: i64) -> i64:
    highest: i64 = NONE
    for rival in range(city.setup.players):
        if rival != seat:
            highest = max(highest, bid(bids, rival))
    return highest


def has_permit_majority(city: City, bids: i64, seat: i64) -> bool:
    """Rivals are compared one at a time, and a lone 0 beats having no permit."""
    return bid(bids, seat) > highest_rival_bid(city, bids, seat)


def _fees(city: City, bids: i64, seat: i64) -> i64:
    gold: i64 = 0
    for rival in range(city.setup.players):
        if rival != seat:
            gold += max(0, bid(bids, rival))
    return gold


def price(city: City, seat: i64, building: Building, corner: i64) -> i64:
    """The building's own gold, and the value of the rivals' permits under it."""
    return building.gold + _fees(city, bids_under(city, building, corner), seat)


def _claim(city: City, seat: i64, building: Building, corner: i64) -> i64:
    """The part of the `verdict` that depends on the permits' values."""
    bids = bids_under(city, building, corner)
    if not has_permit_majority(city, bids, seat):
        return NO_MAJORITY
    return TOO_DEAR if building.gold + _fees(city, bids, seat) > city.gold(seat) else ALLOWED


def verdict(city: City, seat: i64, building: Building, corner: i64) -> i64:
    """Whether the seat may build on a site that lies inside the city, and if not, why not."""
    largest: i64 = 0
    permits: i64 = 0
    for offset in building.offsets:
        tile = city.tiles[corner + offset]
        if tile != NONE:
            largest = max(largest, city.building_of(tile).size)
        elif city.permit_on[corner + offset] != NONE:
            permits += 1
    if largest > building.size:
        return COVERS_LARGER
    if permits < building.permits:
        return TOO_FEW_PERMITS
    claim = _claim(city, seat, building, corner)
    return REPLACES if claim == ALLOWED and largest == building.size else claim


def may_have_a_site(city: City) -> bool:
    """Whether the active player can build, as far as rivals can tell."""
    may_replace = city.influence(city.turn) >= city.setup.influence_to_replace
    for building in city.setup.for_sale:
        if _can_buy(city, building):
            for half in range(HALVES):
                allowed, replacing = _survey(city, building, half)
                if allowed != 0 or (may_replace and replacing != 0):
                    return True
    return False


def list_sites(city: City, out: Actions) -> bool:
    """Add the builds that are `ALLOWED`, and say whether influence would allow others."""
    replacements: i64 = 0
    for building in city.setup.for_sale:
        if _can_buy(city, building):
            for half in range(i64(HALVES)):
                allowed, replacing = _survey(city, building, half)
                if allowed != 0:
                    _add_builds(city, out, building, half, allowed)
                replacements |= replacing
    return replacements != 0


def list_replacements(city: City, out: Actions) -> None:
    for building in city.setup.for_sale:
        if _can_buy(city, building):
            for half in range(HALVES):
                _add_builds(city, out, building, half, _survey(city, building, half)[1])


def _can_buy(city: City, building: Building) -> bool:
    return building.gold <= city.gold(city.turn) and city.in_supply(building, city.turn) > 0


def _add_builds(city: City, out: Actions, building: Building, half: i64, corners: i64) -> None:
    while corners != 0:
        out.add(city.layout.build(building.kind, half * city.setup.half + lowest_bit(corners)))
        corners &= corners - 1


def _survey(city: City, building: Building, half: i64) -> tuple[i64, i64]:
    """The corners whose `verdict` is `ALLOWED`, and those where it is `REPLACES`.

    A layer shifted by one of the tile's offsets tells every corner what lies at that offset.
    """
    own = layers.mask(city, PERMITS_OF + city.turn, half)
    if own == 0:
        return 0, 0
    permits = layers.mask(city, PERMITS, half)
    equal_tiles = layers.mask(city, LARGER_THAN + building.size - 1, half)
    larger_tiles = layers.mask(city, LARGER_THAN + building.size, half)
    mine: i64 = 0
    contested: i64 = 0
    equal: i64 = 0
    larger: i64 = 0
    one: i64 = 0
    two: i64 = 0
    three: i64 = 0
    for offset in building.offsets:
        mine |= own >> offset
        contested |= (permits ^ own) >> offset
        equal |= equal_tiles >> offset
        larger |= larger_tiles >> offset
        three |= two & permits >> offset
        two |= one & permits >> offset
        one |= permits >> offset
    enough = one if building.permits == 1 else two if building.permits == 2 else three
    corners = building.corners[half] & mine & enough & ~larger
    # The masks know no values, and count only to three.
    doubtful = corners if building.permits > 3 else corners & contested
    while doubtful != 0:
        index = lowest_bit(doubtful)
        doubtful ^= bit(index)
        corner = half * city.setup.half + index
        if building.permits > 3:
            found = verdict(city, city.turn, building, corner)
        else:
            found = _claim(city, city.turn, building, corner)
        if found > REPLACES:
            corners ^= bit(index)
    return corners & ~equal, corners & equal
