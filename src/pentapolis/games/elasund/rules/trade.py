"""The trade track: a point for each windmill built on, and cubes at its steps."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from pentapolis.games.elasund.rules.bits import bit, has_bit

if TYPE_CHECKING:
    from pentapolis.games.elasund.rules.state import City


def places_left(city: City, step: i64) -> i64:
    left = city.setup.trade_places[step]
    for steps in city.trade_cubes:
        if has_bit(steps, step):
            left -= 1
    return left


def earns_cube(city: City, seat: i64, step: i64, points: i64) -> bool:
    """Whether the seat would put a new cube on this step if it had so many points."""
    return (
        points >= city.setup.trade_steps[step]
        and not has_bit(city.trade_cubes[seat], step)
        and places_left(city, step) > 0
    )


def gain(city: City, seat: i64, windmills: i64) -> None:
    """A step that was full when the seat passed it is tried again each time that it gains."""
    if windmills == 0:
        return
    city.trade[seat] += windmills
    cubes: i64 = 0
    for step in range(len(city.setup.trade_steps)):
        if earns_cube(city, seat, step, city.trade[seat]) and city.add_cubes(seat, 1) > 0:
            city.trade_cubes[seat] |= bit(step)
            cubes += 1
    if city.listening:
        phrase = "{who}'s trade rises to {trade}" + (", for {points} more" if cubes > 0 else "")
        if cubes > 0:
            phrase += " cubes" if cubes > 1 else " cube"
        city.tell("trade", seat, phrase, trade=city.trade[seat], points=cubes, source="trade")


def lose(city: City, seat: i64, windmills: i64) -> None:
    if windmills == 0:
        return
    city.trade[seat] -= windmills
    cubes: i64 = 0
    for step in range(len(city.setup.trade_steps)):
        if (
            has_bit(city.trade_cubes[seat], step)
            and city.trade[seat] < city.setup.trade_steps[step]
        ):
            city.trade_cubes[seat] ^= bit(step)
            cubes += 1
    city.cubes[seat] -= cubes
    if city.listening:
        phrase = "{who}'s trade falls to {trade}"
        if cubes > 0:
            phrase += ", and cubes come off" if cubes > 1 else ", and a cube comes off"
        city.tell("trade", seat, phrase, trade=city.trade[seat], points=-cubes, source="trade")
