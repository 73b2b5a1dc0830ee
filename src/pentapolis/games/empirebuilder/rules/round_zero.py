"""Round Zero: a Builder, a resource tile and the first settlements, in any order."""

from mypy_extensions import i64

from pentapolis.games.empirebuilder import phases
from pentapolis.games.empirebuilder.components import cubes
from pentapolis.games.empirebuilder.position import World
from pentapolis.games.empirebuilder.rules import land
from pentapolis.kit import cardsets, cells
from pentapolis.kit.cardsets import Cards
from pentapolis.kit.cells import Cells


def builders_on_offer(world: World) -> Cards:
    return 0 if cardsets.meet(world.acting().active, world.setup.builders) else world.top_row


def tiles_on_offer(world: World) -> Cards:
    return 0 if world.acting().has_tile else world.tiles


def has_settled(world: World) -> bool:
    return cells.size(world.acting().buildings()) == world.setup.first_settlements


def first_sites(world: World) -> Cells:
    """Empty hexes beside a citadel that none of the player's settlements is beside yet."""
    if has_settled(world):
        return cells.nowhere()
    board = world.setup.board
    unvisited = cells.without(board.citadels, world.acting().reach)
    return cells.both(world.empty_land, board.beside(unvisited))


def take_builder(world: World, builder: i64) -> None:
    empire = world.acting()
    empire.active = cardsets.adding(empire.active, builder)
    world.top_row = cardsets.dropping(world.top_row, builder)
    if world.listening:
        name = world.setup.underling_names[builder]
        world.tell("take builder", world.turn, "takes-builder", card=name)
    _next_player(world)


def take_tile(world: World, tile: i64) -> None:
    empire, gift = world.acting(), world.setup.tiles[tile]
    empire.gain(gift)
    empire.has_tile = True
    world.tiles = cardsets.dropping(world.tiles, tile)
    if world.listening:
        name = world.setup.tile_names[tile]
        world.tell("take tile", world.turn, "takes-tile", card=name, cubes=cubes.by_name(gift))
    _next_player(world)


def found_settlement(world: World, place: i64) -> None:
    land.build(world, place, False)
    _next_player(world)


def _next_player(world: World) -> None:
    """All have as much to do, so the round is over when the next player has nothing left."""
    world.turn = world.after(world.turn)
    if has_settled(world) and world.acting().has_tile and not builders_on_offer(world):
        world.phase = phases.ROUND_DONE
