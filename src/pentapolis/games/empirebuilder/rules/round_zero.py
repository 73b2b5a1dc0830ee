"""Round Zero: a Builder, a resource tile and the first settlements, in any order."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from pentapolis.games.empirebuilder.rules.hexes import Hexes, bit, both, nowhere, size, without
from pentapolis.games.empirebuilder.rules.land import build, empty_land
from pentapolis.games.empirebuilder.rules.phases import ROUND_DONE

if TYPE_CHECKING:
    from pentapolis.games.empirebuilder.rules.state import EmpireState


def builders_on_offer(state: EmpireState) -> i64:
    return 0 if state.acting().underlings & state.setup.builders else state.top_row


def tiles_on_offer(state: EmpireState) -> i64:
    return 0 if state.acting().has_tile else state.tiles


def first_sites(state: EmpireState) -> Hexes:
    """Empty hexes beside a citadel that none of the player's settlements is beside yet."""
    board = state.setup.board
    empire = state.acting()
    if size(empire.buildings) == state.setup.first_settlements:
        return nowhere()
    return both(empty_land(state), board.beside(without(board.citadels, empire.reach)))


def take_builder(state: EmpireState, builder: i64) -> None:
    empire = state.acting()
    empire.underlings |= bit(builder)
    empire.active |= bit(builder)
    state.top_row &= ~bit(builder)
    if state.listening:
        name = state.setup.underlings[builder].name
        state.tell("take builder", state.seat, "{who} takes the {card}", card=name)
    _next_player(state)


def take_tile(state: EmpireState, tile: i64) -> None:
    empire = state.acting()
    empire.gain(state.setup.tiles[tile], 1)
    empire.has_tile = True
    state.tiles &= ~bit(tile)
    if state.listening:
        name, cubes = state.setup.tile_names[tile], state.setup.tiles[tile].text()
        state.tell("take tile", state.seat, "{who} takes {card}: {cubes}", card=name, cubes=cubes)
    _next_player(state)


def found_settlement(state: EmpireState, place: i64) -> None:
    build(state, place, False)
    _next_player(state)


def _next_player(state: EmpireState) -> None:
    """All have as much to do, so the round is over when the next player has nothing left."""
    state.seat = state.after(state.seat)
    empire = state.acting()
    settled = size(empire.buildings) == state.setup.first_settlements
    if settled and empire.has_tile and not builders_on_offer(state):
        state.phase = ROUND_DONE
