"""The city as plain text."""

from collections.abc import Iterator, Sequence

from pentapolis.core.game import View
from pentapolis.games.elasund.rules import church, walls
from pentapolis.games.elasund.rules.cards import GOLD
from pentapolis.games.elasund.rules.setup import (
    COLUMN_NAMES,
    FOUNDATION,
    NONE,
    ROW_NAMES,
    Building,
)
from pentapolis.games.elasund.rules.state import City
from pentapolis.games.elasund.rules.tiles import corner_of, kind_of, owner_of
from pentapolis.games.elasund.texts import slug

_WIDTH = 10


def _square(city: City, square: int) -> str:
    tile, permit = city.tiles[square], city.permit_on[square]
    if permit != NONE:
        return f"{(permit & 3) + 1}:[{permit >> 2}]" + "*" * city.setup.windmills[square]
    if tile == NONE:
        return "*" * city.setup.windmills[square] or "."
    if kind_of(tile) == FOUNDATION:
        return "+"
    word = slug(city.building_of(tile).name).split("-")[0]
    return f"{owner_of(tile) + 1}:{word.upper() if square == corner_of(tile) else word}"[
        : _WIDTH - 1
    ]


def _offer(building: Building, left: int) -> str:
    earns = (
        "" if building.produces == NONE else "gold" if building.produces == GOLD else "influence"
    )
    return (
        f"  {slug(building.name):<24} {building.width}x{building.height}  gold {building.gold}  "
        f"permits {building.permits}  cubes {building.cubes}  left {left}  {earns}"
    ).rstrip()


def _next_wall(city: City, seat: int) -> Iterator[str]:
    setup, number = city.setup, city.walls_built[seat]
    prices = [walls.price(setup, end) for end in range(walls.ENDS) if walls.is_open(city, end)]
    if prices and number < len(setup.wall_towers):
        yield (
            f"  {f'wall {number + 1}':<29} gold {min(prices)}  cubes {setup.wall_towers[number]}  "
            f"draws {setup.wall_influence[number]} influence"
        )


def lines(city: City, view: View, names: Sequence[str]) -> Iterator[str]:
    setup = city.setup
    yield " " * 6 + "".join(letter.ljust(_WIDTH) for letter in COLUMN_NAMES[: setup.columns])
    for row, name in enumerate(ROW_NAMES):
        squares = range(row * setup.columns, (row + 1) * setup.columns)
        cells = "".join(_square(city, square).ljust(_WIDTH) for square in squares)
        yield f"{'>' if row == city.ship else ' '} {name:>2}  {cells}".rstrip()
    yield "> ship   * windmill   + church foundation   [2] permit   CAPITALS a building's corner"
    yield "   ".join(f"{seat + 1}: {name}" for seat, name in enumerate(names))
    yield "Walls: " + ", ".join(f"{end} {len(built)}" for end, built in view["walls"].items())
    seat = city.turn if view["seat"] is None else view["seat"]
    for building in setup.for_sale:
        if city.in_supply(building, seat):
            yield _offer(building, city.in_supply(building, seat))
    yield from _next_wall(city, seat)
    if left := church.PIECES - len(view["church"]["pieces"]):
        yield f"  {'church':<29} gold {setup.church_gold}  cubes 1  left {left}"
    if view["hand"] is not None:
        held = ", ".join(f"{count} {colour}" for colour, count in view["hand"].items())
        in_hand = [str(v) for v in range(setup.permits) if city.permit_square(seat, v) == NONE]
        yield f"You hold {city.gold(seat)} gold, {held}; permits {' '.join(in_hand) or 'none'}"
    if any(view["church"]["peeked"]):
        yield "Church pieces that you saw in the stack: " + ", ".join(view["church"]["peeked"])
