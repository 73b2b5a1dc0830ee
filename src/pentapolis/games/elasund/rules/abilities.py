"""When the abilities of buildings work. The stock buildings have none."""

from typing import Final

from mypy_extensions import i64

from pentapolis.games.elasund.board import corner_of, owner_of
from pentapolis.games.elasund.position import City
from pentapolis.games.elasund.rules import cubes
from pentapolis.kit import cells, seats
from pentapolis.kit.effects.abilities import Ability
from pentapolis.kit.effects.parts import Occasion
from pentapolis.kit.sets import NONE

# The moments. The detail of those that concern a building is its tile.
ROUND_START: Final = 0
TURN_START: Final = 1
ROLL: Final = 2
DOCK: Final = 3
RAID: Final = 4
BUILD: Final = 5
BUILT: Final = 6  # this very building
PULL_DOWN: Final = 7
LOSE: Final = 8
PULLED_DOWN: Final = 9  # this very building
PERMIT: Final = 10
TAKE_GOLD: Final = 11
TURN_END: Final = 12
ROUND_END: Final = 13

# The details of a build that lays no tile
WALL: Final = -2
TOWER: Final = -3


def fire(city: City, moment: i64, actor: i64 = NONE, detail: i64 = NONE) -> None:
    if city.setup.watchers.watch(moment):
        _set_off(city, moment, actor, detail, NONE)


def after_building(city: City, built: i64, razed: list[int]) -> None:
    """Abilities work once a build is settled: first those of what it pulled down."""
    builder = city.turn
    for tile in razed:
        _fire_tile(city, tile, PULLED_DOWN, NONE, tile, builder)
        _set_off(city, LOSE, owner_of(tile), tile, builder)
        _set_off(city, PULL_DOWN, builder, tile, owner_of(tile))
    _fire_tile(city, built, BUILT, builder, built, NONE)
    _set_off(city, BUILD, builder, built, NONE)


def _set_off(city: City, moment: i64, actor: i64, detail: i64, other: i64) -> None:
    """Seat by seat from the active one. A building does not see itself being built."""
    for seat in seats.clockwise(city.turn, city.setup.players):
        for tile in tiles_of(city, seat):
            if moment != BUILD or tile != detail:
                _fire_tile(city, tile, moment, actor, detail, other)


def _fire_tile(city: City, tile: i64, moment: i64, actor: i64, detail: i64, other: i64) -> None:
    """`other` is "that rival" when the owner is the actor, or nobody is."""
    for ability in _waiting(city, tile, moment):
        at = occasion(city, tile, actor, detail)
        if at.rival == NONE and other != at.owner:
            at.rival = other
        if cubes.winner(city) == NONE and ability.fire(city, at):
            _use_up(city, tile, ability)


def tiles_of(city: City, seat: i64) -> list[int]:
    """Those of the seat's buildings that have an ability, from the north-west."""
    standing = city.standing_tiles()
    return [t for t in standing if owner_of(t) == seat and city.building_of(t).abilities]


def occasion(city: City, tile: i64, actor: i64 = NONE, detail: i64 = NONE) -> Occasion:
    return Occasion(city.building_of(tile).name, owner_of(tile), actor, detail, corner_of(tile))


def _waiting(city: City, tile: i64, moment: i64) -> list[Ability]:
    is_spent = cells.has(city.spent, corner_of(tile))
    return [
        ability
        for ability in city.building_of(tile).abilities
        if ability.moment is not None
        and ability.moment.number == moment
        and not (ability.once and is_spent)
    ]


def _use_up(city: City, tile: i64, ability: Ability) -> None:
    if ability.once:
        city.spent = cells.adding(city.spent, corner_of(tile))


def begin_turn(city: City) -> None:
    for corner in cells.members(city.spent):
        periods = [ability.once for ability in city.building_of(city.tiles[corner]).abilities]
        if city.turn == 0 or "turn" in periods:
            city.spent = cells.dropping(city.spent, corner)
    if city.turn == 0:
        fire(city, ROUND_START)
    fire(city, TURN_START, city.turn)


# Prices


def discount(city: City, seat: i64, moment: i64, detail: i64) -> i64:
    """The gold that the seat's buildings would take off a price."""
    return _savings(city, seat, moment, detail, False) if city.setup.has_discounts else i64(0)


def claim_discounts(city: City, moment: i64, detail: i64) -> None:
    """Call this just before paying, having asked the price."""
    if city.setup.has_discounts:
        _savings(city, city.turn, moment, detail, True)


def _savings(city: City, seat: i64, moment: i64, detail: i64, claimed: bool) -> i64:
    gold: i64 = 0
    if moment == BUILD and detail >= 0:
        gold += _saving(city, detail, BUILT, detail, False)
    for tile in tiles_of(city, seat):
        gold += _saving(city, tile, moment, detail, claimed)
    return gold


def _saving(city: City, tile: i64, moment: i64, detail: i64, claimed: bool) -> i64:
    gold: i64 = 0
    for ability in _waiting(city, tile, moment):
        if ability.is_discount and ability.moment is not None:
            at = occasion(city, tile, owner_of(tile), detail)
            saved = ability.discount(city, at, ability.moment.prices[0])
            if claimed and saved > 0:
                _use_up(city, tile, ability)
            gold += saved
    return gold


# Abilities with no trigger, which are special actions


def user(city: City, use: i64) -> i64:
    """The active player's first tile that can do this one of `Setup.uses` now, or NONE."""
    building, ability, option = city.setup.uses[use]
    for tile in tiles_of(city, city.turn):
        is_one = city.building_of(tile) is building
        if is_one and ability.possible(city, occasion(city, tile), option):
            return tile
    return NONE


def can_use_one(city: City) -> bool:
    for use in range(len(city.setup.uses)):
        if user(city, use) != NONE:
            return True
    return False


def use_one(city: City, use: i64) -> None:
    building, ability, option = city.setup.uses[use]
    if city.listening:
        city.tell("use", city.turn, "uses", card=building.name)
    ability.use(city, occasion(city, user(city, use)), option)
