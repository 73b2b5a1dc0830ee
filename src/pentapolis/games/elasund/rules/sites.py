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


def permit_total(city: City, seat: i64, building: Building, corner: i64) -> i64:
    """The value of the seat's permits under a tile, or NONE if it has none there."""
    total: i64 = NONE
    for offset in building.offsets:
        permit = city.permit_on[corner + offset]
        if permit != NONE and permit & 3 == seat:
            total = max(total, 0) + (permit >> 2)
    return total


def has_permit_majority(city: City, seat: i64, building: Building, corner: i64) -> bool:
    """Rivals are compared one at a time, and a lone 0 beats having no permit."""
    mine = permit_total(city, seat, building, corner)
    for offset in building.offsets:
        permit = city.permit_on[corner + offset]
        is_rivals = permit != NONE and permit & 3 != seat
        if is_rivals and permit_total(city, permit & 3, building, corner) >= mine:
            return False
    return mine != NONE


def price(city: City, seat: i64, building: Building, corner: i64) -> i64:
    """The building's own gold, and the value of the rivals' permits under it."""
    gold = building.gold
    for offset in building.offsets:
        permit = city.permit_on[corner + offset]
        if permit != NONE and permit & 3 != seat:
            gold += permit >> 2
    return gold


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
    if not has_permit_majority(city, seat, building, corner):
        return NO_MAJORITY
    if price(city, seat, building, corner) > city.gold(seat):
        return TOO_DEAR
    return REPLACES if largest == building.size else ALLOWED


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
            for half in range(HALVES):
                allowed, replacing = _survey(city, building, half)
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
        if verdict(city, city.turn, building, half * city.setup.half + index) > REPLACES:
            corners ^= bit(index)
    return corners & ~equal, corners & equal
