"""Where a player may build and move, and doing so."""

from mypy_extensions import i64

from pentapolis.games.empirebuilder.position import World
from pentapolis.games.empirebuilder.rules import abilities, nouns
from pentapolis.kit import cells
from pentapolis.kit.cells import Cells


def usual_sites(world: World, reach: Cells) -> Cells:
    """Empty hexes beside one of the player's buildings or beside a citadel."""
    return cells.both(world.empty_land, cells.either(reach, world.setup.board.by_citadel))


def destinations(world: World, origin: i64) -> Cells:
    """The other hexes where a settlement could be built without the one on `origin`."""
    others = cells.dropping(world.acting().buildings(), origin)
    return usual_sites(world, world.setup.board.beside(others))


def movable(world: World) -> Cells:
    """Settlements that have somewhere to go. One step moves each at most once."""
    settlements = cells.without(world.acting().settlements, world.moved)
    if not cells.meet(world.empty_land, world.setup.board.by_citadel):
        for origin in cells.members(settlements):
            if not cells.some(destinations(world, origin)):
                settlements = cells.dropping(settlements, origin)
    return settlements


def build(world: World, place: i64, city: bool) -> None:
    empire, board = world.acting(), world.setup.board
    if city:
        empire.cities = cells.adding(empire.cities, place)
    else:
        empire.settlements = cells.adding(empire.settlements, place)
    empire.reach = cells.either(empire.reach, board.around(place))
    world.empty_land = cells.dropping(world.empty_land, place)
    if world.listening:
        world.tell(
            "build",
            world.turn,
            "builds",
            building="city" if city else "settlement",
            terrain=board.terrains[place],
            place=board.names[place],
        )
    abilities.fire(world, nouns.BUILD, world.turn, place)


def upgrade(world: World, place: i64) -> None:
    empire = world.acting()
    empire.settlements = cells.dropping(empire.settlements, place)
    empire.cities = cells.adding(empire.cities, place)
    if world.listening:
        world.tell("upgrade", world.turn, "upgrades", place=world.setup.board.names[place])
    abilities.fire(world, nouns.UPGRADE, world.turn, place)


def move(world: World, origin: i64, place: i64) -> None:
    empire, board = world.acting(), world.setup.board
    empire.settlements = cells.adding(cells.dropping(empire.settlements, origin), place)
    empire.reach = board.beside(empire.buildings())
    world.empty_land = cells.adding(cells.dropping(world.empty_land, place), origin)
    if world.listening:
        names = board.names
        world.tell("move", world.turn, "moves", origin=names[origin], place=names[place])
    abilities.fire(world, nouns.MOVE, world.turn, place)
