"""The city as plain text."""

from collections.abc import Iterator, Sequence

from pentapolis.core.game import View
from pentapolis.games.elasund.rules.cards import GOLD
from pentapolis.games.elasund.rules.setup import (
    COLUMN_NAMES,
    FOUNDATION,
    HUT,
    NONE,
    ROW_NAMES,
    Building,
)
from pentapolis.games.elasund.rules.state import City
from pentapolis.games.elasund.rules.tiles import kind_of, owner_of
from pentapolis.games.elasund.texts import slug

_WIDTH = 9


def _square(city: City, square: int) -> str:
    tile, permit = city.tiles[square], city.permit_on[square]
    if permit != NONE:
        return f"{(permit & 3) + 1}:[{permit >> 2}]" + "*" * city.setup.windmills[square]
    if tile == NONE:
        return "*" * city.setup.windmills[square] or "."
    if kind_of(tile) == FOUNDATION:
        return "+"
    return f"{owner_of(tile) + 1}:{slug(city.building_of(tile).name)}"[: _WIDTH - 1]


def _offer(building: Building, left: int) -> str:
    earns = (
        "" if building.produces == NONE else "gold" if building.produces == GOLD else "influence"
    )
    return (
        f"  {slug(building.name):<24} {building.width}x{building.height}  gold {building.gold}  "
        f"permits {building.permits}  cubes {building.cubes}  left {left}  {earns}"
    ).rstrip()


def lines(city: City, view: View, names: Sequence[str]) -> Iterator[str]:
    setup = city.setup
    yield " " * 6 + "".join(letter.ljust(_WIDTH) for letter in COLUMN_NAMES[: setup.columns])
    for row, name in enumerate(ROW_NAMES):
        squares = range(row * setup.columns, (row + 1) * setup.columns)
        cells = "".join(_square(city, square).ljust(_WIDTH) for square in squares)
        yield f"{'>' if row == city.ship else ' '} {name:>2}  {cells}".rstrip()
    yield "> ship   * windmill   + church foundation   [2] permit"
    yield "   ".join(f"{seat + 1}: {name}" for seat, name in enumerate(names))
    yield "Walls: " + ", ".join(f"{end} {len(built)}" for end, built in view["walls"].items())
    seat = city.turn if view["seat"] is None else view["seat"]
    for building in setup.buildings:
        if building.supply < HUT and city.in_supply(building, seat):
            yield _offer(building, city.in_supply(building, seat))
    if view["hand"] is not None:
        held = ", ".join(f"{count} {colour}" for colour, count in view["hand"].items())
        in_hand = [str(v) for v in range(setup.permits) if city.permit_square(seat, v) == NONE]
        yield f"You hold {city.gold(seat)} gold, {held}; permits {' '.join(in_hand) or 'none'}"
    if any(view["church"]["peeked"]):
        yield "Church pieces that you saw in the stack: " + ", ".join(view["church"]["peeked"])
