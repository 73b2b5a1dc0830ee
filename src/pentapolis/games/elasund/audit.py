"""Recounts a position from the pieces on the table."""

from collections import Counter
from collections.abc import Iterator

from pentapolis.games.elasund.rules import stages, walls
from pentapolis.games.elasund.rules.bits import count_bits
from pentapolis.games.elasund.rules.cards import (
    BANK,
    DISCARDS,
    DRAWN,
    GOLD,
    GOOD_NAMES,
    PLUNDER,
    SHOWN,
    SHUFFLED,
)
from pentapolis.games.elasund.rules.setup import CHURCH, FIXED, HUT, NONE, SHARED
from pentapolis.games.elasund.rules.state import City
from pentapolis.games.elasund.rules.tiles import corner_of, kind_of, owner_of
from pentapolis.games.elasund.view import standing_tiles


def cubes_by_source(city: City, seat: int) -> dict[str, int]:
    """Where the seat's cubes stand. A winner's last building may have room for more."""
    own = [tile for tile in standing_tiles(city) if owner_of(tile) == seat]
    church = sum(kind_of(tile) == CHURCH for tile in own)
    return {
        "buildings": sum(city.building_of(tile).cubes for tile in own) - church,
        "church": church,
        "towers": walls.towers(city, seat),
        "trade": count_bits(city.trade_cubes[seat]),
    }


def audit(city: City) -> list[str]:
    return [*_cards(city), *_tiles(city), *_permits(city), *_scores(city)]


def _cards(city: City) -> Iterator[str]:
    setup = city.setup
    seats = range(setup.players)
    if min(city.cards) < 0:
        yield "a pile has fewer than no cards"
    for good, name in enumerate(GOOD_NAMES):
        total = sum(city.held(pile, good) for pile in (*seats, BANK, DISCARDS, PLUNDER))
        if total != (setup.bank_gold if good == GOLD else setup.influence_per_colour):
            yield f"there are {total} {name} cards"
        if any(city.held(SHOWN + seat, good) > city.held(seat, good) for seat in seats):
            yield f"a seat lacks a {name} card that it is known to hold"
        drawn = sum(city.held(DRAWN + seat, good) for seat in seats)
        if good != GOLD and city.held(BANK, good) + drawn > city.held(SHUFFLED, good):
            yield f"the deck has more {name} than was shuffled into it"


def _tiles(city: City) -> Iterator[str]:
    setup = city.setup
    standing = standing_tiles(city)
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
    if sum(kind_of(tile) == CHURCH for tile in standing) != count_bits(city.church_pieces):
        yield "church pieces do not add up"
    if city.peeked & city.church_pieces:
        yield "a church piece is both built and in the stack"


def _permits(city: City) -> Iterator[str]:
    each = city.setup.permits
    placed = {at: i % each << 2 | i // each for i, at in enumerate(city.permits) if at != NONE}
    if placed != {at: permit for at, permit in enumerate(city.permit_on) if permit != NONE}:
        yield "permits are not where their owners put them"
    if any(city.tiles[square] != NONE for square in placed):
        yield "a permit lies under a tile"


def _scores(city: City) -> Iterator[str]:
    setup = city.setup
    for seat in range(setup.players):
        cubes = sum(cubes_by_source(city, seat).values())
        if city.cubes[seat] != (min(cubes, setup.cubes) if city.stage == stages.ENDED else cubes):
            yield f"seat {seat} has {cubes} cubes placed, not {city.cubes[seat]}"
        trade = sum(
            setup.windmills[square]
            for square, tile in enumerate(city.tiles)
            if tile != NONE and owner_of(tile) == seat and city.building_of(tile).supply != FIXED
        )
        if city.trade[seat] != trade:
            yield f"seat {seat} covers {trade} windmills, not {city.trade[seat]}"
        numbers = sorted(wall >> 2 for wall in city.walls if wall != NONE and wall & 3 == seat)
        if numbers != list(range(city.walls_built[seat])):
            yield f"the walls of seat {seat} are out of order"
