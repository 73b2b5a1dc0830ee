"""Recounts a position from the pieces on the table."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain

from pentapolis.games.elasund import phases
from pentapolis.games.elasund.board import (
    GOLD,
    GOOD_NAMES,
    corner_of,
    kind_of,
    number_of,
    owner_of,
    piece_of,
)
from pentapolis.games.elasund.position import City
from pentapolis.games.elasund.rules import walls
from pentapolis.games.elasund.setup import CHURCH, FIXED, HUT, SHARED
from pentapolis.kit import piles, sets
from pentapolis.kit.sets import NONE


def cubes_by_source(city: City, seat: int) -> dict[str, int]:
    """Where the seat's cubes stand. A winner's last building may have room for more."""
    own = [tile for tile in city.standing_tiles() if owner_of(tile) == seat]
    church = sum(kind_of(tile) == CHURCH for tile in own)
    sources = {
        "buildings": sum(city.building_of(tile).cubes for tile in own) - church,
        "church": church,
        "towers": walls.towers(city, seat),
        "trade": sets.size(city.trade_cubes[seat]),
    }
    if city.setup.has_abilities:
        sources["abilities"] = piles.count(city.cubes_gained, seat)
    return sources


def faults(city: City) -> Iterator[str]:
    return chain(_cards(city), _tiles(city), _permits(city), _scores(city))


def _cards(city: City) -> Iterator[str]:
    setup = city.setup
    if min(*city.gold, city.bank_gold, *city.hands, *city.shown, city.deck, city.discards) < 0:
        yield "a pile has fewer than no cards"
    loose = (*city.hands, city.deck, city.discards, city.plunder)
    for good, name in enumerate(GOOD_NAMES):
        total = sum(piles.count(pile, good) for pile in loose)
        total += sum(city.gold) + city.bank_gold if good == GOLD else 0
        if total != (setup.bank_gold if good == GOLD else setup.influence_per_colour):
            yield f"there are {total} {name} cards"
    if not all(map(piles.covers, city.hands, city.shown)):
        yield "a seat lacks a card that it is known to hold"
    if not piles.covers(city.shuffled, city.deck + sum(city.drawn)):
        yield "the deck has more than was shuffled into it"


def _tiles(city: City) -> Iterator[str]:
    setup = city.setup
    standing = city.standing_tiles()
    covered = {
        corner_of(tile) + offset: tile
        for tile in standing
        for offset in city.building_of(tile).offsets
    }
    if covered != {square: tile for square, tile in enumerate(city.tiles) if tile != NONE}:
        yield "tiles overlap or are torn"
    built = Counter(city.supply_slot(city.building_of(tile), owner_of(tile)) for tile in standing)
    for building in setup.buildings:
        for seat in range(1 if building.supply == SHARED else setup.players):
            count = built[city.supply_slot(building, seat)] + city.in_supply(building, seat)
            gone = building.supply == HUT and count == 0
            if building.supply != FIXED and count != building.copies and not gone:
                yield f"there are {count} of {building.name}"
    if sum(kind_of(tile) == CHURCH for tile in standing) != sets.size(city.church_pieces):
        yield "church pieces do not add up"
    if sets.meet(city.peeked, city.church_pieces):
        yield "a church piece is both built and in the stack"


def _permits(city: City) -> Iterator[str]:
    each = city.setup.permits
    placed = {at: piece_of(*divmod(i, each)) for i, at in enumerate(city.permits) if at != NONE}
    if placed != {at: permit for at, permit in enumerate(city.permit_on) if permit != NONE}:
        yield "permits are not where their owners put them"
    if any(city.tiles[square] != NONE for square in placed):
        yield "a permit lies under a tile"


def _scores(city: City) -> Iterator[str]:
    setup = city.setup
    for seat in range(setup.players):
        cubes = sum(cubes_by_source(city, seat).values())
        if city.cubes[seat] != (min(cubes, setup.cubes) if city.phase == phases.ENDED else cubes):
            yield f"seat {seat} has {cubes} cubes placed, not {city.cubes[seat]}"
        trade = sum(
            setup.windmills[square]
            for square, tile in enumerate(city.tiles)
            if tile != NONE and owner_of(tile) == seat and city.building_of(tile).supply != FIXED
        )
        if city.trade[seat] != trade and not setup.has_abilities:
            yield f"seat {seat} covers {trade} windmills, not {city.trade[seat]}"
        if any(
            setup.trade_steps[at] > city.trade[seat] for at in sets.members(city.trade_cubes[seat])
        ):
            yield f"seat {seat} has a cube on a step of the trade track that it has not reached"
        numbers = sorted(
            number_of(wall) for wall in city.walls if wall != NONE and owner_of(wall) == seat
        )
        if numbers != list(range(city.walls_built(seat))):
            yield f"the walls of seat {seat} are out of order"
