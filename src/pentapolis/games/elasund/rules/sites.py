"""Where a building may go, and what it costs there."""

from typing import Final

from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.games.elasund.board import number_of, owner_of, tile_of
from pentapolis.games.elasund.position import City
from pentapolis.games.elasund.rules import abilities
from pentapolis.games.elasund.setup import Building
from pentapolis.kit import cells, piles
from pentapolis.kit.cells import Cells
from pentapolis.kit.piles import Pile
from pentapolis.kit.sets import NONE

# What `verdict` finds
ALLOWED: Final = 0
REPLACES: Final = 1  # allowed only for influence, since it covers a building of its own size
COVERS_LARGER: Final = 2  # or the church, or its foundation
TOO_FEW_PERMITS: Final = 3
NO_MAJORITY: Final = 4
TOO_DEAR: Final = 5


def bids_under(city: City, building: Building, corner: i64) -> Pile:
    """What each seat's permits under a tile add up to, and 1 more for having any: see `bid`."""
    bids: Pile = 0
    for offset in building.offsets:
        permit = city.permit_on[corner + offset]
        if permit != NONE:
            is_first = piles.count(bids, owner_of(permit)) == 0
            bids += piles.of(owner_of(permit), number_of(permit) + i64(is_first))
    return bids


def bid(bids: Pile, seat: i64) -> i64:
    """The total of the seat's permits, or NONE if it has none there."""
    return piles.count(bids, seat) - 1


def highest_rival_bid(city: City, bids: Pile, seat: i64) -> i64:
    highest: i64 = NONE
    for rival in range(city.setup.players):
        if rival != seat:
            highest = max(highest, bid(bids, rival))
    return highest


def has_permit_majority(city: City, bids: Pile, seat: i64) -> bool:
    """Rivals are compared one at a time, and a lone 0 beats having no permit."""
    return bid(bids, seat) > highest_rival_bid(city, bids, seat)


def _fees(city: City, bids: Pile, seat: i64) -> i64:
    gold: i64 = 0
    for rival in range(city.setup.players):
        if rival != seat:
            gold += max(0, bid(bids, rival))
    return gold


def own_price(city: City, seat: i64, building: Building) -> i64:
    """What the bank asks for it, wherever it goes."""
    return _discounted(city, seat, building) if city.setup.has_discounts else building.gold


def _discounted(city: City, seat: i64, building: Building) -> i64:
    tile = tile_of(seat, building.kind, 0)
    return max(0, building.gold - abilities.discount(city, seat, abilities.BUILD, tile))


def price(city: City, seat: i64, building: Building, corner: i64) -> i64:
    """The building's own gold, and the value of the rivals' permits under it."""
    return own_price(city, seat, building) + fees(city, seat, building, corner)


def fees(city: City, seat: i64, building: Building, corner: i64) -> i64:
    return _fees(city, bids_under(city, building, corner), seat)


def _claim(city: City, seat: i64, building: Building, corner: i64) -> i64:
    """The part of the `verdict` that depends on the permits' values."""
    bids = bids_under(city, building, corner)
    if not has_permit_majority(city, bids, seat):
        return NO_MAJORITY
    gold = own_price(city, seat, building) + _fees(city, bids, seat)
    return TOO_DEAR if gold > city.gold[seat] else ALLOWED


def verdict(city: City, seat: i64, building: Building, corner: i64) -> i64:
    """Whether the seat may build on a site that lies inside the city, and if not, why not."""
    under = building.squares(corner)
    if cells.meet(under, city.under_tiles_larger_than(building.size)):
        return COVERS_LARGER
    if cells.size(cells.both(under, city.permit_squares)) < building.permits:
        return TOO_FEW_PERMITS
    claim = _claim(city, seat, building, corner)
    covers_equal = cells.meet(under, city.under_tiles_larger_than(building.size - 1))
    return REPLACES if claim == ALLOWED and covers_equal else claim


def _is_within_reach(city: City, building: Building) -> bool:
    seat = city.turn
    return own_price(city, seat, building) <= city.gold[seat] and city.in_supply(building, seat) > 0


def survey(city: City, building: Building) -> tuple[Cells, Cells]:
    """All corners at once: those whose `verdict` is `ALLOWED`, and those where it is `REPLACES`.

    The seat has the building's own price.
    """
    seat, own = city.turn, city.permits_of(city.turn)
    corners = building.corners_over(own)
    if building.permits > 1:
        enough = building.corners_over_several(city.permit_squares, building.permits)
        corners = cells.both(corners, enough)
    if not cells.some(corners):
        return corners, corners
    too_large = building.corners_over(city.under_tiles_larger_than(building.size))
    corners = cells.without(corners, too_large)
    contested = cells.both(corners, building.corners_over(cells.without(city.permit_squares, own)))
    while cells.some(contested):
        corner, contested = cells.first(contested), cells.rest(contested)
        if _claim(city, seat, building, corner) != ALLOWED:
            corners = cells.dropping(corners, corner)
    equal = building.corners_over(city.under_tiles_larger_than(building.size - 1))
    return cells.without(corners, equal), cells.both(corners, equal)


def may_have_a_site(city: City) -> bool:
    """Whether the active player can build, as far as rivals can tell."""
    may_replace = city.influence(city.turn) >= city.setup.influence_to_replace
    for building in city.setup.for_sale:
        if _is_within_reach(city, building):
            allowed, replacing = survey(city, building)
            if cells.some(allowed) or (may_replace and cells.some(replacing)):
                return True
    return False


def list_sites(city: City, out: Actions, replacing: bool) -> bool:
    """Add the plain builds or the `replacing` ones, and say whether there are any of the latter."""
    if not cells.some(city.permits_of(city.turn)):
        return False
    corners = replaceable = cells.nowhere()
    surveyed: i64 = NONE
    for building in city.setup.for_sale:
        if _is_within_reach(city, building):
            if building.like != surveyed:
                allowed, replacements = survey(city, building)
                corners, surveyed = replacements if replacing else allowed, building.like
                replaceable = cells.either(replaceable, replacements)
            cells.add_each(out, city.verbs.build.on(building.kind), corners)
    return cells.some(replaceable)
