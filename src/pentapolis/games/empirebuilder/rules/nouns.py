"""What abilities can gain, count and wait for: this game's nouns in the kit's language."""

from typing import Final, final

from mypy_extensions import i64

from pentapolis.games.empirebuilder import phases
from pentapolis.games.empirebuilder.board import Ground
from pentapolis.games.empirebuilder.components import cubes
from pentapolis.games.empirebuilder.components.cubes import CUBE_NAMES
from pentapolis.games.empirebuilder.position import World
from pentapolis.kit import cardsets, cells
from pentapolis.kit.cells import Cells
from pentapolis.kit.effects.parts import Count, Facts, Good, Moment, Occasion, Sign

BUILD: Final = 0
UPGRADE: Final = 1
MOVE: Final = 2
HIRE: Final = 3
PASS: Final = 4
SCORE: Final = 5
ROUND_START: Final = 6
ROUND_END: Final = 7
GAME_END: Final = 8

# A build's `detail` is its hex, or one of these while it is only being priced.
SOME_SETTLEMENT: Final = -2
SOME_CITY: Final = -3

MOST_CHOSEN: Final = 9


@final
class Cube(Good):
    def __init__(self, kind: i64) -> None:
        super().__init__(CUBE_NAMES[kind])
        self.kind = kind

    def of(self, world: World, seat: i64, at: Occasion) -> i64:
        return cubes.count(world.empires[seat].held(), self.kind)

    def add(self, world: World, seat: i64, number: i64, at: Occasion) -> i64:
        world.empires[seat].gain(cubes.times(cubes.one(self.kind), number))
        return number

    def facts(self, number: i64) -> Facts:
        return {**super().facts(number), "item": self.key}


@final
class AnyCube(Good):
    """A cube of the player's choice."""

    def __init__(self) -> None:
        super().__init__("any", chosen=True)

    def add(self, world: World, seat: i64, number: i64, at: Occasion) -> i64:
        world.left = min(number, MOST_CHOSEN)
        world.phase = phases.CHOOSING
        return world.left


@final
class Point(Good):
    def __init__(self) -> None:
        super().__init__("point", 30)
        self.source = "underlings"

    def of(self, world: World, seat: i64, at: Occasion) -> i64:
        return world.empires[seat].points()

    def add(self, world: World, seat: i64, number: i64, at: Occasion) -> i64:
        world.empires[seat].underling_points += number
        return number


@final
class Coin(Good):
    """Only a player who has just passed has any."""

    def __init__(self) -> None:
        super().__init__("coin")

    def of(self, world: World, seat: i64, at: Occasion) -> i64:
        return world.coins if seat == world.turn else i64(0)

    def add(self, world: World, seat: i64, number: i64, at: Occasion) -> i64:
        world.coins += number
        return number


CUBES: Final[list[Good]] = [Cube(0), Cube(1), Cube(2)]
ANY_CUBE: Final = AnyCube()
POINT: Final = Point()
COIN: Final = Coin()


@final
class Holding(Count):
    """`cube`, `underling`, `hand` for the missions in it, or `scored` for those shown."""

    def of(self, world: World, seat: i64, at: Occasion) -> i64:
        empire = world.empires[seat]
        if self.key == "cube":
            return cubes.total(empire.held())
        if self.key == "hand":
            return empire.hand_size
        return cardsets.size(empire.underlings() if self.key == "underling" else empire.shown())


@final
class Buildings(Count):
    """`settlement`, `city on forest`, `building beside a rival`"""

    def __init__(self, key: str, ground: Ground) -> None:
        super().__init__(key)
        self.ground = ground

    def of(self, world: World, seat: i64, at: Occasion) -> i64:
        hexes = _of_kind(world, seat, self.key)
        return cells.size(cells.both(hexes, _allowed(world, self.ground, seat, seat)))

    def facts(self, number: i64) -> Facts:
        return {**super().facts(number), **self.ground.facts()}

    def signs(self, number: i64) -> list[Sign]:
        return [*super().signs(number), *self.ground.signs()]


@final
class OnHex(Moment):
    """`builds a city on forest`, `upgrades`, `moves beside you`"""

    def __init__(self, key: str, number: i64, building: str, ground: Ground) -> None:
        super().__init__(key, number, None if number == MOVE else CUBES)
        self.building = building
        self.ground = ground

    def fits(self, world: World, at: Occasion) -> bool:
        if at.detail < 0:
            return self.building != ("settlement" if at.detail == SOME_CITY else "city")
        allowed = _allowed(world, self.ground, at.owner, at.actor)
        return cells.has(cells.both(_of_kind(world, at.actor, self.building), allowed), at.detail)

    def facts(self) -> Facts:
        return {**super().facts(), "building": self.building, **self.ground.facts()}

    def signs(self) -> list[Sign]:
        signs: list[Sign] = [("up", 0), ("city", 0)] if self.number == UPGRADE else []
        if self.number != UPGRADE:
            signs = [("moving" if self.number == MOVE else "new", 0), (self.building, 0)]
        return signs + self.ground.signs()


def _of_kind(world: World, seat: i64, kind: str) -> Cells:
    empire = world.empires[seat]
    if kind == "building":
        return empire.buildings()
    return empire.cities if kind == "city" else empire.settlements


def _allowed(world: World, ground: Ground, owner: i64, builder: i64) -> Cells:
    """The card's owner is "you", and a "rival" is any but the builder."""
    if not ground.neighbour:
        return ground.hexes
    near = cells.nowhere()
    for seat in range(world.setup.players):
        if seat == owner if ground.neighbour == "you" else seat != builder:
            near = cells.either(near, world.empires[seat].reach)
    return cells.both(ground.hexes, near)
