"""Putting a building up, and clearing away what was under it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from pentapolis.games.elasund.rules import cards, layers, permits, trade
from pentapolis.games.elasund.rules.setup import NONE, Building
from pentapolis.games.elasund.rules.tiles import corner_of, owner_of, tile_of

if TYPE_CHECKING:
    from pentapolis.games.elasund.rules.state import City


def build(city: City, building: Building, corner: i64) -> None:
    """Losses are settled before gains, so a cube that comes home can be placed again."""
    seat = city.turn
    for offset in building.offsets:
        _buy_out_permit(city, corner + offset)
        if city.tiles[corner + offset] != NONE:
            remove(city, city.tiles[corner + offset])
    cards.pay(city, seat, building.gold)
    put_down(city, building, seat, corner)
    cubes = city.add_cubes(seat, building.cubes)
    if city.listening:
        city.tell(
            "build",
            seat,
            "{who} builds the {card} on {place} for {gold} gold",
            card=building.name,
            place=city.setup.square_names[corner],
            gold=building.gold,
            points=cubes,
            source="buildings",
        )
    trade.gain(city, seat, city.setup.windmills_under(building, corner))


def _buy_out_permit(city: City, square: i64) -> None:
    permit = city.permit_on[square]
    if permit == NONE:
        return
    permits.send_home(city, square)
    owner, value = permit & 3, permit >> 2
    if owner != city.turn:
        cards.move(city, city.turn, owner, cards.GOLD, value)
        if city.listening:
            phrase = "{who} pays {rival} {gold} gold for the permit on {square}"
            if value == 0:
                phrase = "{who} uses {rival}'s permit 0 on {square}"
            name = city.setup.square_names[square]
            city.tell("buy out", city.turn, phrase, rival=owner, gold=value, square=name)


def put_down(city: City, building: Building, seat: i64, corner: i64) -> None:
    city.supply[city.supply_slot(building, seat)] -= 1
    cover(city, building, corner, tile_of(building.kind, seat, corner))


def cover(city: City, building: Building, corner: i64, tile: i64) -> None:
    """Lay a tile on bare squares, or with NONE lift it."""
    for offset in building.offsets:
        city.tiles[corner + offset] = tile
        for size in range(building.size):
            layers.flip(city, layers.LARGER_THAN + size, corner + offset)


def fix(city: City, kind: i64, owner: i64, square: i64) -> None:
    """Lay a church piece or the foundation."""
    cover(city, city.setup.buildings[kind], square, tile_of(kind, owner, square))


def remove(city: City, tile: i64) -> None:
    """The tile goes back to its supply, and its cubes and trade points are lost."""
    building = city.building_of(tile)
    owner, corner = owner_of(tile), corner_of(tile)
    cover(city, building, corner, NONE)
    city.supply[city.supply_slot(building, owner)] += 1
    city.cubes[owner] -= building.cubes
    if city.listening:
        whose = "their own" if owner == city.turn else "{who}'s"
        city.tell(
            "remove",
            owner,
            "{rival} pulls down " + whose + " {card} on {place}",
            rival=city.turn,
            card=building.name,
            place=city.setup.square_names[corner],
            points=-building.cubes,
            source="buildings",
        )
    trade.lose(city, owner, city.setup.windmills_under(building, corner))
