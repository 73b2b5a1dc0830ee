"""The city as plain text."""

from collections.abc import Iterator

from pentapolis.games.elasund.board import (
    COLUMN_NAMES,
    GOOD_NAMES,
    GOODS,
    PIECE_NAMES,
    RED,
    ROW_NAMES,
    WALL_ENDS,
    corner_of,
    kind_of,
    number_of,
    owner_of,
)
from pentapolis.games.elasund.position import City
from pentapolis.games.elasund.rules import church, sites, walls
from pentapolis.games.elasund.scene.board import At
from pentapolis.games.elasund.scene.notes import ability_text, product_of
from pentapolis.games.elasund.setup import FOUNDATION
from pentapolis.games.elasund.words import say
from pentapolis.kit import cells, sets
from pentapolis.kit.sets import NONE

_WIDTH = 10


def _square(city: City, square: int) -> str:
    tile, permit = city.tiles[square], city.permit_on[square]
    if permit != NONE:
        return f"{owner_of(permit) + 1}:[{number_of(permit)}]" + "*" * city.setup.windmills[square]
    if tile == NONE:
        return "*" * city.setup.windmills[square] or "."
    if kind_of(tile) == FOUNDATION:
        return "+"
    word = city.building_of(tile).slug.split("-")[0][: _WIDTH - 3]
    return f"{owner_of(tile) + 1}:{word.upper() if square == corner_of(tile) else word}"


def _for_sale(city: City, seat: int) -> Iterator[str]:
    setup, number = city.setup, city.walls_built(seat)
    for b in setup.for_sale:
        if left := city.in_supply(b, seat):
            gold = sites.own_price(city, seat, b)
            terms = say("terminal-building", gold=gold, permits=b.permits, cubes=b.cubes, left=left)
            earns = "" if b.produces == NONE else f"  {say(f'good-{product_of(b)}')}"
            name = "" if (shown := say.name(b.name)) == b.name else f"  ({shown})"
            yield f"  {b.slug:<24} {b.width}x{b.height}  {terms}{earns}{name}"
    if (gold := walls.lowest_price(city, seat)) != NONE and number < len(setup.wall_towers):
        tower, drawn = setup.wall_towers[number], setup.wall_influence[number]
        terms = say("terminal-wall", gold=gold, cubes=tower, cards=drawn)
        yield f"  {say('terminal-wall.name', wall=number + 1):<29} {terms}"
    if left := sets.size(church.stack(city)):
        terms = say("terminal-church", gold=church.price(city, seat), left=left)
        yield f"  {say('terminal-church.name'):<29} {terms}"


def lines(at: At) -> Iterator[str]:
    city, setup = at.position, at.position.setup
    yield " " * 6 + "".join(letter.ljust(_WIDTH) for letter in COLUMN_NAMES[: setup.columns])
    for row, name in enumerate(ROW_NAMES):
        squares = cells.members(setup.rows(row, row))
        drawn = "".join(_square(city, square).ljust(_WIDTH) for square in squares)
        yield f"{'>' if row == city.ship else ' '} {name:>2}  {drawn}".rstrip()
    yield say("terminal-legend")
    yield "   ".join(f"{seat + 1}: {name}" for seat, name in enumerate(at.names))
    yield say(
        "terminal-walls", walls={name: city.wall_length(end) for end, name in enumerate(WALL_ENDS)}
    )
    yield from _for_sale(city, city.turn if at.seat is None else at.seat)
    yield from (f"{b.slug}: {ability_text(b)}" for b in setup.buildings if b.abilities)
    if at.seat is not None:
        hand = {GOOD_NAMES[colour]: city.held(at.seat, colour) for colour in range(RED, GOODS)}
        in_hand = [v for v in range(setup.permits) if city.permit_square(at.seat, v) == NONE]
        yield say("terminal-hand", gold=city.gold[at.seat], hand=hand, permits=in_hand)
    if at.seat == city.founder and city.peeked:
        yield say("terminal-peeked", pieces=[PIECE_NAMES[n] for n in sets.members(city.peeked)])
