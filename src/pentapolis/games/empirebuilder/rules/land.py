"""Where a player may build, upgrade and move, and doing so."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from pentapolis.games.empirebuilder.rules.cards import Step
from pentapolis.games.empirebuilder.rules.hexes import (
    Hexes,
    both,
    either,
    first,
    meet,
    only,
    rest,
    some,
    without,
)

if TYPE_CHECKING:
    from pentapolis.games.empirebuilder.rules.state import EmpireState


def empty_land(state: EmpireState) -> Hexes:
    return without(state.setup.board.land, state.occupied)


def usual_sites(state: EmpireState, reach: Hexes) -> Hexes:
    """Empty hexes beside one of the player's buildings or beside a citadel."""
    return both(empty_land(state), either(reach, state.setup.board.by_citadel))


def building_sites(state: EmpireState, step: Step) -> Hexes:
    sites = empty_land(state) if step.anywhere else usual_sites(state, state.acting().reach)
    return both(sites, step.where)


def upgradable(state: EmpireState, step: Step) -> Hexes:
    return both(state.acting().settlements(), step.where)


def destinations(state: EmpireState, origin: i64) -> Hexes:
    """The other hexes where a settlement could be built without the one on `origin`."""
    others = without(state.acting().buildings, only(origin))
    return usual_sites(state, state.setup.board.beside(others))


def movable(state: EmpireState) -> Hexes:
    """Settlements that have somewhere to go. One step moves each at most once."""
    settlements = without(state.acting().settlements(), state.moved)
    if meet(empty_land(state), state.setup.board.by_citadel):
        return settlements
    unchecked = settlements
    while some(unchecked):
        origin = first(unchecked)
        unchecked = rest(unchecked)
        if not some(destinations(state, origin)):
            settlements = without(settlements, only(origin))
    return settlements


def build(state: EmpireState, place: i64, city: bool) -> None:
    empire = state.acting()
    empire.settle(state.setup.board, place)
    state.occupied = either(state.occupied, only(place))
    if city:
        empire.cities = either(empire.cities, only(place))
    if state.listening:
        state.tell(
            "build",
            state.seat,
            "{who} builds a {building} on the {terrain} at {place}",
            building="city" if city else "settlement",
            terrain=state.setup.board.terrains[place],
            place=state.setup.board.names[place],
        )


def upgrade(state: EmpireState, place: i64) -> None:
    empire = state.acting()
    empire.cities = either(empire.cities, only(place))
    if state.listening:
        name = state.setup.board.names[place]
        state.tell("upgrade", state.seat, "{who} upgrades {place} to a city", place=name)


def move(state: EmpireState, origin: i64, place: i64) -> None:
    board = state.setup.board
    empire = state.acting()
    empire.abandon(board, origin)
    empire.settle(board, place)
    state.occupied = either(without(state.occupied, only(origin)), only(place))
    if state.listening:
        state.tell(
            "move",
            state.seat,
            "{who} moves a settlement from {origin} to {place}",
            origin=board.names[origin],
            place=board.names[place],
        )
