"""Cubes, which win the game, and the trade track, where each windmill built on is a point."""

from mypy_extensions import i64

from pentapolis.games.elasund.board import corner_of, owner_of
from pentapolis.games.elasund.position import City
from pentapolis.kit import sets
from pentapolis.kit.sets import NONE


def place(city: City, seat: i64, count: i64) -> i64:
    """Place cubes as far as the seat has any, and say how many that was."""
    placed = min(count, city.setup.cubes - city.cubes[seat])
    city.cubes[seat] += placed
    return placed


def has_placed_all(city: City, seat: i64) -> bool:
    return city.cubes[seat] == city.setup.cubes


def winner(city: City) -> i64:
    for seat in range(city.setup.players):
        if has_placed_all(city, seat):
            return seat
    return NONE


def windmills_of(city: City, seat: i64) -> i64:
    covered = [t for t in city.buildings_on(city.setup.windmill_squares) if owner_of(t) == seat]
    return sum([city.setup.windmills_under(city.building_of(t), corner_of(t)) for t in covered])


def places_left(city: City, step: i64) -> i64:
    left = city.setup.trade_places[step]
    for steps in city.trade_cubes:
        left -= i64(sets.has(steps, step))
    return left


def earns_trade_cube(city: City, seat: i64, step: i64, points: i64) -> bool:
    """Whether the seat would put a new cube on this step if it had so many points."""
    return (
        points >= city.setup.trade_steps[step]
        and not sets.has(city.trade_cubes[seat], step)
        and places_left(city, step) > 0
    )


def gain_trade(city: City, seat: i64, windmills: i64) -> None:
    """A step that was full when the seat passed it is tried again each time that it gains."""
    if windmills == 0:
        return
    city.move_on_track(seat, city.trade[seat] + windmills)
    cubes: i64 = 0
    for step in range(len(city.setup.trade_steps)):
        if earns_trade_cube(city, seat, step, city.trade[seat]) and place(city, seat, 1) > 0:
            city.trade_cubes[seat] = sets.adding(city.trade_cubes[seat], step)
            cubes += 1
    if city.listening:
        trade = city.trade[seat]
        city.tell("trade", seat, "trade-rises", trade=trade, points=cubes, source="trade")


def lose_trade(city: City, seat: i64, windmills: i64) -> None:
    if windmills == 0:
        return
    trade = max(0, city.trade[seat] - windmills)
    city.move_on_track(seat, trade)
    cubes: i64 = 0
    for step in range(len(city.setup.trade_steps)):
        if sets.has(city.trade_cubes[seat], step) and trade < city.setup.trade_steps[step]:
            city.trade_cubes[seat] = sets.dropping(city.trade_cubes[seat], step)
            cubes += 1
    city.cubes[seat] -= cubes
    if city.listening:
        city.tell("trade", seat, "trade-falls", trade=trade, points=-cubes, source="trade")
