"""What a seat knows, in words, and the way back from that to a state."""

from collections.abc import Mapping
from typing import Any

from pentapolis.core.game import View
from pentapolis.games.elasund.rules import actions, buildings, permits, walls
from pentapolis.games.elasund.rules.cards import (
    BANK,
    DISCARDS,
    DRAWN,
    GOLD,
    GOOD_NAMES,
    GOODS,
    PLUNDER,
    RED,
    SHOWN,
    SHUFFLED,
)
from pentapolis.games.elasund.rules.church import PIECE_NAMES, PIECES, offset_of
from pentapolis.games.elasund.rules.setup import (
    CHURCH,
    FIRST_BUILDING,
    FOUNDATION,
    NONE,
    ROW_NAMES,
    SHARED,
)
from pentapolis.games.elasund.rules.state import City
from pentapolis.games.elasund.rules.tiles import corner_of, kind_of, owner_of, tile_of
from pentapolis.games.elasund.texts import WALL_ENDS

STAGE_NAMES = (
    *("roll", "steer", "raid", "tribute", "loot", "shortage", "draw", "build", "replace"),
    *("rehouse", "peek", "found", "turn up", "any row", "special", "bonus", "change", "ended"),
)
_ROLLS = [list(actions.dice_of(roll)) for roll in range(actions.ROLLS)]


def standing_tiles(city: City) -> list[int]:
    """Each tile on the board once, from the north-west."""
    return [tile for at, tile in enumerate(city.tiles) if tile != NONE and corner_of(tile) == at]


def write_view(city: City, viewer: int) -> dict[str, Any]:
    setup = city.setup
    seated = viewer >= 0
    return {
        "stage": STAGE_NAMES[city.stage],
        "turn": city.turn,
        "builds_left": city.builds_left,
        "dice": None if city.last_roll == NONE else _ROLLS[city.last_roll][:],
        "ship": None if city.ship == NONE else ROW_NAMES[city.ship],
        "hand": _colours(city, viewer) if seated else None,
        "drawn": _colours(city, DRAWN + viewer) if seated else None,
        "players": [_write_player(city, seat) for seat in range(setup.players)],
        "buildings": {
            setup.square_names[corner_of(tile)]: [city.building_of(tile).name, owner_of(tile)]
            for tile in standing_tiles(city)
            if kind_of(tile) >= FIRST_BUILDING
        },
        "supply": {b.name: city.in_supply(b, 0) for b in setup.buildings if b.supply == SHARED},
        "walls": {name: _write_wall(city, end) for end, name in enumerate(WALL_ENDS)},
        "church": _write_church(city, viewer),
        "bank": {"gold": city.gold(BANK), "influence": city.influence(BANK)},
        "shuffled": _colours(city, SHUFFLED),
        "discards": _colours(city, DISCARDS),
        "plunder": {"gold": city.gold(PLUNDER), **_colours(city, PLUNDER)},
    }


def _colours(city: City, pile: int) -> dict[str, int]:
    return {GOOD_NAMES[colour]: city.held(pile, colour) for colour in range(RED, GOODS)}


def _write_player(city: City, seat: int) -> dict[str, Any]:
    setup = city.setup
    squares = [city.permit_square(seat, value) for value in range(setup.permits)]
    steps = enumerate(setup.trade_steps)
    own = (b for b in setup.buildings if b.supply != SHARED and city.in_supply(b, seat))
    return {
        "cubes": city.cubes[seat],
        "gold": city.gold(seat),
        "influence": city.influence(seat),
        "shown": _colours(city, SHOWN + seat),
        "owed": city.owed[seat],
        "trade": city.trade[seat],
        "trade_cubes": [points for step, points in steps if city.trade_cubes[seat] >> step & 1],
        "permits": [None if square == NONE else setup.square_names[square] for square in squares],
        "supply": {building.name: city.in_supply(building, seat) for building in own},
    }


def _write_wall(city: City, end: int) -> list[list[int]]:
    built = (walls.space_at(city.setup, end, at) for at in range(city.wall_lengths[end]))
    return [[(city.walls[space] >> 2) + 1, city.walls[space] & 3] for space in built]


def _write_church(city: City, viewer: int) -> dict[str, Any]:
    setup = city.setup
    founder = None if city.founder == NONE else city.founder
    peeked = [name for piece, name in enumerate(PIECE_NAMES) if city.peeked >> piece & 1]
    return {
        "corner": None if city.church_corner == NONE else setup.square_names[city.church_corner],
        "pieces": {
            name: owner_of(city.tiles[city.church_corner + offset_of(setup, piece)])
            for piece, name in enumerate(PIECE_NAMES)
            if city.church_pieces >> piece & 1
        },
        "founder": founder,
        "peeked": peeked if viewer == founder else [None] * len(peeked),
    }


def read_view(city: City, view: View) -> None:
    """Fill a bare table. Unseen cards stand in as red ones until `deal_secrets` deals them."""
    setup = city.setup
    kinds = {building.name: building for building in setup.buildings}
    city.stage = STAGE_NAMES.index(view["stage"])
    city.turn = range(setup.players)[view["turn"]]
    city.builds_left = view["builds_left"]
    city.last_roll = NONE if view["dice"] is None else _ROLLS.index(view["dice"])
    city.ship = NONE if view["ship"] is None else ROW_NAMES.index(view["ship"])
    for square, (name, owner) in view["buildings"].items():
        corner = setup.square_names.index(square)
        buildings.cover(city, kinds[name], corner, tile_of(kinds[name].kind, owner, corner))
    for seat in range(setup.players):
        player = view["players"][seat]
        _read_player(city, seat, player)
        for name, count in (view["supply"] | player["supply"]).items():
            city.supply[city.supply_slot(kinds[name], seat)] = count
    for end, name in enumerate(WALL_ENDS):
        for number, owner in view["walls"][name]:
            city.walls[walls.next_space(city, end)] = (number - 1) << 2 | owner
            city.wall_lengths[end] += 1
            city.walls_built[owner] += 1
    _read_church(city, view["church"])
    _fill(city, BANK, {"gold": view["bank"]["gold"], "red": view["bank"]["influence"]})
    _fill(city, SHUFFLED, view["shuffled"])
    _fill(city, DISCARDS, view["discards"])
    _fill(city, PLUNDER, view["plunder"])
    if view["seat"] is not None:
        _fill(city, view["seat"], view["hand"])
        _fill(city, DRAWN + view["seat"], view["drawn"])


def _fill(city: City, pile: int, counts: Mapping[str, int]) -> None:
    for name, count in counts.items():
        city.cards[pile * GOODS + GOOD_NAMES.index(name)] = count


def _read_player(city: City, seat: int, player: View) -> None:
    setup = city.setup
    city.cubes[seat] = player["cubes"]
    city.cards[seat * GOODS + GOLD] = player["gold"]
    city.cards[seat * GOODS + RED] = player["influence"]
    _fill(city, SHOWN + seat, player["shown"])
    city.owed[seat] = player["owed"]
    city.trade[seat] = player["trade"]
    steps = list(setup.trade_steps)
    city.trade_cubes[seat] = sum(1 << steps.index(points) for points in player["trade_cubes"])
    for value, square in enumerate(player["permits"]):
        if square is not None:
            permits.put_down(city, seat, value, setup.square_names.index(square))


def _read_church(city: City, church: View) -> None:
    setup = city.setup
    city.founder = NONE if church["founder"] is None else church["founder"]
    if church["corner"] is None:
        buildings.fix(city, FOUNDATION, 0, setup.foundation)
    else:
        city.church_corner = setup.square_names.index(church["corner"])
    for name, owner in church["pieces"].items():
        piece = PIECE_NAMES.index(name)
        square = city.church_corner + offset_of(setup, piece)
        buildings.fix(city, CHURCH, owner, square)
        city.church_pieces |= 1 << piece
    stack = (piece for piece in range(PIECES) if not city.church_pieces >> piece & 1)
    for name in church["peeked"]:
        city.peeked |= 1 << (next(stack) if name is None else PIECE_NAMES.index(name))
