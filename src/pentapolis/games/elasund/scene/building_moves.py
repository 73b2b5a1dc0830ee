"""Taps that build: what each would cost and do, and why the others are not allowed."""

from collections.abc import Iterable, Iterator

from markupsafe import Markup

from pentapolis.core.scene import Move
from pentapolis.core.wording import counted, listed
from pentapolis.drawing.svg import group
from pentapolis.games.elasund.rules import actions, church, sites, walls
from pentapolis.games.elasund.rules.cards import GOLD
from pentapolis.games.elasund.rules.setup import CHURCH, FIXED, NONE, ROW_NAMES, Building
from pentapolis.games.elasund.rules.tiles import owner_of
from pentapolis.games.elasund.scene.art import buildings as building_art
from pentapolis.games.elasund.scene.art import walls as wall_art
from pentapolis.games.elasund.scene.geography import permit_key, supply_key, tile_key
from pentapolis.games.elasund.scene.sitting import Sitting

NEXT_WALL = "next-wall"
_ALL_BUILT = "You have used this turn's builds."


def tiles_on(at: Sitting, squares: Iterable[int]) -> list[int]:
    """The buildings there, each once."""
    tiles = dict.fromkeys(at.city.tiles[square] for square in squares)
    return [tile for tile in tiles if tile != NONE and at.city.building_of(tile).supply != FIXED]


def name_tiles(at: Sitting, tiles: Iterable[int]) -> str:
    return listed(f"{at.whose(owner_of(tile))} {at.city.building_of(tile).name}" for tile in tiles)


def ghost(at: Sitting, building: Building, corner: int) -> Markup:
    art = building_art.tile(at.board.faces[building.kind], at.seat)
    return group(art, at=at.board.land.corner(corner))


def earnings(at: Sitting, building: Building, corner: int) -> str:
    if building.produces == NONE:
        return ""
    top = corner // at.city.setup.columns
    rows = listed(ROW_NAMES[top : top + building.height], "or")
    return f"Earns {'gold' if building.produces == GOLD else 'influence'} on a roll of {rows}."


def add_buildings(at: Sitting) -> None:
    city, layout = at.city, at.city.layout
    for action in filter(layout.is_build, at.legal):
        at.moves.append(_site_move(at, (action,), "Build"))
    for payment, colour in at.payments(layout.pay_to_replace):
        paid = city.copy()
        paid.advance(payment)
        label = f"Pay {city.setup.influence_to_replace} {colour} and build"
        at.moves += (_site_move(at, (payment, build), label) for build in paid.legal_actions())
    paths = {move.path for move in at.moves}
    for building in city.setup.for_sale:
        _explain(at, building, paths)


def _site_move(at: Sitting, steps: tuple[int, ...], verb: str) -> Move:
    city = at.city
    kind, corner = city.layout.kind_and_corner(steps[-1])
    building = city.setup.buildings[kind]
    squares = [corner + offset for offset in building.offsets]
    razed = tiles_on(at, squares)
    permits = [permit for square in squares if (permit := city.permit_on[square]) != NONE]
    after = city.copy()
    for action in steps:
        after.advance(action)
    cubes = after.cubes[city.turn] - city.cubes[city.turn]
    sentences = (
        _cost(at, building, corner, permits),
        f"Pulls down {name_tiles(at, razed)}." if razed else "",
        _gains(cubes, after.trade[city.turn] - city.trade[city.turn]),
        earnings(at, building, corner),
        "This wins the game!" if after.cubes[city.turn] == city.setup.cubes else "",
    )
    return Move(
        steps,
        f"{verb} the {building.name}" if len(steps) == 1 else verb,
        (supply_key(kind), city.setup.square_names[corner]),
        " ".join(filter(None, sentences)),
        ghost(at, building, corner),
        (*map(tile_key, razed), *(permit_key(permit & 3, permit >> 2) for permit in permits)),
        f"{cubes:+}" if cubes else "",
    )


def _cost(at: Sitting, building: Building, corner: int, permits: list[int]) -> str:
    city = at.city
    rivals = sorted({permit & 3 for permit in permits} - {city.turn})
    bids = sites.bids_under(city, building, corner)
    fees = [f"{sites.bid(bids, rival)} to {at.names[rival]}" for rival in rivals]
    cost = f"Costs {sites.price(city, city.turn, building, corner)} gold"
    return f"{cost}, with {listed(fees)} for permits." if fees else f"{cost}."


def _gains(cubes: int, points: int) -> str:
    changes = [f"{cubes:+} cube{'s' * (abs(cubes) > 1)}"] * bool(cubes)
    changes += [f"{points:+} trade"] * bool(points)
    return f"{', '.join(changes)}." if changes else ""


def _own_sites(at: Sitting, building: Building) -> Iterator[int]:
    """The corners at which the tile would cover one of the player's permits."""
    setup = at.city.setup
    placed = (at.city.permit_square(at.city.turn, value) for value in range(setup.permits))
    corners = {
        square - offset for square in placed if square != NONE for offset in building.offsets
    }
    return (corner for corner in sorted(corners) if corner >= 0 and setup.fits(building, corner))


def _explain(at: Sitting, building: Building, paths: set[tuple[str, ...]]) -> None:
    city, key = at.city, supply_key(building.kind)
    names = city.setup.square_names
    verdicts = {c: sites.verdict(city, city.turn, building, c) for c in _own_sites(at, building)}
    if any((key, names[corner]) in paths for corner in verdicts):
        at.steps[key] = f"Tap a lit square for the {building.name}'s top-left corner."
        if building.size == 1:
            at.steps[key] = f"Tap a lit square for the {building.name}."
        for corner, verdict in verdicts.items():
            if (key, names[corner]) not in paths:
                at.block(key, names[corner], reason=_refusal(at, building, corner, verdict))
    elif city.in_supply(building, city.turn) == 0:
        at.block(key, reason="There are none left to build.")
    elif city.builds_left == 0:
        at.block(key, reason=_ALL_BUILT)
    elif not verdicts:
        at.block(key, reason="Place a permit first: buildings go on permits.")
    else:
        nearest = min(verdicts, key=lambda corner: _NEAREST_FIRST.index(verdicts[corner]))
        at.block(key, reason=_refusal(at, building, nearest, verdicts[nearest]))


_NEAREST_FIRST = (
    sites.ALLOWED,
    sites.TOO_DEAR,
    sites.REPLACES,
    sites.NO_MAJORITY,
    sites.TOO_FEW_PERMITS,
    sites.COVERS_LARGER,
)


def _refusal(at: Sitting, building: Building, corner: int, verdict: int) -> str:
    if verdict == sites.TOO_DEAR:
        return at.lacking(sites.price(at.city, at.city.turn, building, corner))
    cards = at.city.setup.influence_to_replace
    return {
        sites.ALLOWED: "You have paid to cover a building of the same size.",
        sites.REPLACES: f"Covering one of the same size takes {cards} influence of one colour.",
        sites.NO_MAJORITY: "Your permits there must add up to more than each rival's.",
        sites.TOO_FEW_PERMITS: f"It must cover {counted(building.permits, 'permit')}.",
        sites.COVERS_LARGER: "It cannot cover a larger building, the church or its foundation.",
    }[verdict]


def add_walls(at: Sitting) -> None:
    city, setup = at.city, at.city.setup
    number = city.walls_built[city.turn]
    if number == len(setup.wall_towers):
        return
    tower, cards = setup.wall_towers[number] > 0, setup.wall_influence[number]
    gains = ["It is a tower: +1 cube."] * tower + [f"You draw {cards} influence."] * bool(cards)
    ends = [end for end in range(walls.ENDS) if actions.BUILD_WALL + end in at.legal]
    for end in ends:
        space = walls.next_space(city, end)
        art = wall_art.wall(at.board.land.is_upright(space), tower, city.turn)
        at.moves += (
            Move(
                (actions.BUILD_WALL + end,),
                f"Build wall {number + 1}",
                (*start, setup.wall_names[space]),
                " ".join([f"Costs {walls.price(setup, end)} gold.", *gains]),
                group(art, at=at.board.land.wall_space(space)),
                badge="+1" * tower,
            )
            for start in ((), (NEXT_WALL,))
        )
    prices = [walls.price(setup, end) for end in range(walls.ENDS) if walls.is_open(city, end)]
    if ends:
        at.steps[NEXT_WALL] = "Tap a lit space at an end of the wall."
    elif not prices:
        at.block(NEXT_WALL, reason="The city wall is complete.")
    else:
        at.block(NEXT_WALL, reason=at.lacking(min(prices)) if city.builds_left else _ALL_BUILT)


def add_church(at: Sitting) -> None:
    city, key = at.city, supply_key(CHURCH)
    if city.church_pieces == church.WHOLE:
        at.block(key, reason="The church is complete.")
        return
    if actions.BUILD_CHURCH not in at.legal:
        at.block(key, reason=at.lacking(city.setup.church_gold) if city.builds_left else _ALL_BUILT)
        return
    preview = f"Costs {city.setup.church_gold} gold. +1 cube."
    at_risk = []
    if city.church_corner == NONE:
        preview += " You see two pieces, and choose which way the church will grow."
    else:
        at_risk = tiles_on(at, church_squares(at, city.church_corner))
        preview += " The top piece is turned up and goes to its place."
        preview += f" It may pull down {name_tiles(at, at_risk)}." if at_risk else ""
    marks = tuple(map(tile_key, at_risk))
    at.moves.append(Move((actions.BUILD_CHURCH,), "Buy a church piece", (key,), preview, "", marks))


def church_squares(at: Sitting, corner: int) -> list[int]:
    return [corner + church.offset_of(at.city.setup, piece) for piece in range(church.PIECES)]
