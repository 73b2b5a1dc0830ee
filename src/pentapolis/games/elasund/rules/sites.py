"""Where a building may go, and what it costs there."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.games.elasund.rules.bits import MASK_BITS, bit, has_bit, lowest_bit
from pentapolis.games.elasund.rules.setup import HALF_ROWS, HUT, NONE, Building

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
    own_permits: i64 = 0
    for offset in building.offsets:
        tile = city.tiles[corner + offset]
        permit = city.permit_on[corner + offset]
        if tile != NONE:
            largest = max(largest, city.building_of(tile).size)
        elif permit != NONE:
            permits += 1
            if permit & 3 == seat:
                own_permits += 1
    if largest > building.size:
        return COVERS_LARGER
    if permits < building.permits:
        return TOO_FEW_PERMITS
    gold = building.gold
    if own_permits < permits:
        if not has_permit_majority(city, seat, building, corner):
            return NO_MAJORITY
        gold = price(city, seat, building, corner)
    if gold > city.gold(seat):
        return TOO_DEAR
    return REPLACES if largest == building.size else ALLOWED


def may_have_a_site(city: City) -> bool:
    """Whether the active player can build, as far as rivals can tell."""
    found = list_sites(city, None, ALLOWED)
    may_replace = city.influence(city.turn) >= city.setup.influence_to_replace
    return has_bit(found, ALLOWED) or (may_replace and has_bit(found, REPLACES))


def list_sites(city: City, out: Actions | None, wanted: i64) -> i64:
    """Add the builds with the `wanted` verdict. The answer has a bit for each verdict met."""
    seat = city.turn
    half = HALF_ROWS * city.setup.columns
    own_north, own_south = _permit_masks(city, seat, seat + 1)
    if own_north | own_south == 0:
        return 0
    north, south = _permit_masks(city, 0, city.setup.players)
    gold = city.gold(seat)
    verdicts: i64 = 0
    for building in city.setup.buildings:
        if building.supply >= HUT or building.gold > gold or city.in_supply(building, seat) == 0:
            continue
        first = city.layout.build(building.kind, 0)
        northern = _worth_a_look(building, own_north, north) & building.corners[0]
        southern = _worth_a_look(building, own_south, south) & building.corners[1]
        while northern | southern != 0:
            if northern != 0:
                corner = lowest_bit(northern)
                northern &= northern - 1
            else:
                corner = half + lowest_bit(southern)
                southern &= southern - 1
            found = verdict(city, seat, building, corner)
            verdicts |= bit(found)
            if found == wanted and out is not None:
                out.add(first + corner)
    return verdicts


def _permit_masks(city: City, first_seat: i64, end_seat: i64) -> tuple[i64, i64]:
    """The north half's mask runs on into the next two rows, which the tallest tile can reach."""
    half = HALF_ROWS * city.setup.columns
    each = city.setup.permits
    north: i64 = 0
    south: i64 = 0
    for index in range(first_seat * each, end_seat * each):
        square = city.permits[index]
        if 0 <= square < MASK_BITS:
            north |= bit(square)
        if square >= half:
            south |= bit(square - half)
    return north, south


def _worth_a_look(building: Building, own: i64, everyones: i64) -> i64:
    """All at once, the corners at which a tile covers one of `own` and enough permits in all."""
    mine: i64 = 0
    one: i64 = 0
    two: i64 = 0
    three: i64 = 0
    for offset in building.offsets:
        here = everyones >> offset
        three |= two & here
        two |= one & here
        one |= here
        mine |= own >> offset
    if building.permits == 1:
        return mine
    return mine & (two if building.permits == 2 else three)
