"""Putting a building up, and clearing away what was under it."""

from mypy_extensions import i64

from pentapolis.games.elasund.board import corner_of, number_of, owner_of, tile_of
from pentapolis.games.elasund.position import City
from pentapolis.games.elasund.rules import abilities, cards, cubes, sites
from pentapolis.games.elasund.setup import Building
from pentapolis.kit.sets import NONE


def build(city: City, building: Building, corner: i64) -> None:
    if not city.setup.has_abilities:
        _put_up(city, building, corner, building.gold)
        return
    tile, razed = (
        tile_of(city.turn, building.kind, corner),
        city.buildings_on(building.squares(corner)),
    )
    gold = sites.own_price(city, city.turn, building)
    abilities.claim_discounts(city, abilities.BUILD, tile)
    _put_up(city, building, corner, gold)
    abilities.after_building(city, tile, razed)


def _put_up(city: City, building: Building, corner: i64, gold: i64) -> None:
    """Losses are settled before gains, so a cube that comes home can be placed again."""
    seat = city.turn
    for offset in building.offsets:
        if city.permit_on[corner + offset] != NONE:
            _buy_out_permit(city, corner + offset)
        if city.tiles[corner + offset] != NONE:
            remove(city, city.tiles[corner + offset])
    cards.pay(city, seat, gold)
    put_down(city, building, seat, corner)
    placed = cubes.place(city, seat, building.cubes)
    if city.listening:
        city.tell(
            "build",
            seat,
            "builds",
            card=building.name,
            place=city.setup.square_names[corner],
            gold=gold,
            points=placed,
            source="buildings",
        )
    cubes.gain_trade(city, seat, city.setup.windmills_under(building, corner))


def _buy_out_permit(city: City, square: i64) -> None:
    owner, value = owner_of(city.permit_on[square]), number_of(city.permit_on[square])
    city.lift_permit(square)
    if owner != city.turn:
        city.gold[city.turn] -= value
        city.gold[owner] += value
        if city.listening:
            name = city.setup.square_names[square]
            city.tell("buy out", city.turn, "buys-out", rival=owner, gold=value, square=name)


def put_down(city: City, building: Building, seat: i64, corner: i64) -> None:
    city.supply[city.supply_slot(building, seat)] -= 1
    city.lay_tile(building, seat, corner)


def remove(city: City, tile: i64) -> None:
    """The tile goes back to its supply, and its cubes and trade points are lost."""
    building, owner, corner = city.building_of(tile), owner_of(tile), corner_of(tile)
    city.lift_tile(tile)
    city.supply[city.supply_slot(building, owner)] += 1
    city.cubes[owner] -= building.cubes
    if city.listening:
        city.tell(
            "remove",
            owner,
            "pulls-down-own" if owner == city.turn else "pulls-down",
            rival=city.turn,
            card=building.name,
            place=city.setup.square_names[corner],
            points=-building.cubes,
            source="buildings",
        )
    cubes.lose_trade(city, owner, city.setup.windmills_under(building, corner))
