"""What abilities can do. A class is all of one effect: its phrase, rule, facts and icon.

To add one, name its reader in `READERS` and word it in `words/en/cards.ftl`.
"""

from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from pentapolis.core.content.words import Phrase
from pentapolis.games.empirebuilder import phases
from pentapolis.games.empirebuilder.board import LAND, TERRAINS, Board, read_terrains
from pentapolis.games.empirebuilder.components import cubes
from pentapolis.games.empirebuilder.components.cubes import MOST_IN_A_PHRASE, Cubes
from pentapolis.games.empirebuilder.components.underlings import Effect
from pentapolis.games.empirebuilder.position import World
from pentapolis.games.empirebuilder.rules import dealing, land
from pentapolis.kit import cells
from pentapolis.kit.cells import Cells
from pentapolis.kit.sets import NONE


@final
class Gain(Effect):
    """`gain 2 wood + 1 stone`"""

    def __init__(self, gift: Cubes) -> None:
        super().__init__("gain", 1)
        self.gift = gift

    def apply(self, world: World, place: i64) -> None:
        give_cubes(world, self.gift)

    def facts(self) -> dict[str, object]:
        return {**super().facts(), "cubes": cubes.by_name(self.gift)}

    def signs(self) -> list[str]:
        return ["gift"]


@final
class GainAny(Effect):
    """`gain 2 cubes`"""

    def __init__(self, amount: i64) -> None:
        super().__init__("gain-any", amount)
        self.free_cubes = amount

    def apply(self, world: World, place: i64) -> None:
        world.phase = phases.CHOOSING

    def most_actions(self) -> i64:
        return 1 + self.amount

    def signs(self) -> list[str]:
        return ["amount", "any"]


@final
class GainPoints(Effect):
    """`gain 3 points`"""

    def __init__(self, amount: i64) -> None:
        super().__init__("gain-points", amount)

    def apply(self, world: World, place: i64) -> None:
        world.acting().underling_points += self.amount
        if world.listening:
            world.tell(
                "points", world.turn, "gains-points", points=self.amount, source="underlings"
            )

    def signs(self) -> list[str]:
        return ["amount", "star"]


@final
class Draw(Effect):
    """`draw 2 missions`"""

    def __init__(self, phrase: Phrase, board: Board) -> None:
        super().__init__("draw", phrase.number(1, 3))
        phrase.expect("mission", "missions")

    def apply(self, world: World, place: i64) -> None:
        dealing.draw_on(world)

    def signs(self) -> list[str]:
        return ["amount", "scroll"]


class OnTerrain(Effect):
    """An effect whose phrase may go on with `on forest/desert`, and then `beside lake`."""

    def __init__(self, keyword: str, asks: i64, phrase: Phrase, board: Board) -> None:
        super().__init__(keyword, 1, asks)
        self.on: tuple[str, ...] = read_terrains(phrase, LAND) if phrase.accept("on") else ()
        self.where = board.made_of(self.on) if self.on else board.land
        self.beside: tuple[str, ...] = ()
        if phrase.accept("beside"):
            self.beside = read_terrains(phrase, TERRAINS)
            self.where = cells.both(self.where, board.beside(board.made_of(self.beside)))

    def facts(self) -> dict[str, object]:
        return {**super().facts(), "on": self.on, "beside": self.beside}

    def signs(self) -> list[str]:
        return [*self.on, "by", *self.beside] if self.beside else [*self.on]


@final
class Build(OnTerrain):
    """`build settlement`, `build city anywhere`"""

    def __init__(self, phrase: Phrase, board: Board) -> None:
        city = phrase.expect("settlement", "city") == "city"
        anywhere = bool(phrase.accept("anywhere"))
        super().__init__("build", phases.BUILDING, phrase, board)
        self.city = city
        self.anywhere = anywhere

    def hexes(self, world: World) -> Cells:
        sites = world.empty_land if self.anywhere else land.usual_sites(world, world.acting().reach)
        return cells.both(sites, self.where)

    def apply(self, world: World, place: i64) -> None:
        land.build(world, place, self.city)

    def facts(self) -> dict[str, object]:
        return {**super().facts(), "city": self.city, "anywhere": self.anywhere}

    def signs(self) -> list[str]:
        reach = ["far"] if self.anywhere else []
        return ["city" if self.city else "settlement", *reach, *super().signs()]


@final
class Upgrade(OnTerrain):
    """`upgrade`"""

    def __init__(self, phrase: Phrase, board: Board) -> None:
        super().__init__("upgrade", phases.UPGRADING, phrase, board)
        self.city = True

    def hexes(self, world: World) -> Cells:
        return cells.both(world.acting().settlements, self.where)

    def apply(self, world: World, place: i64) -> None:
        land.upgrade(world, place)

    def signs(self) -> list[str]:
        return ["up", "city", *super().signs()]


@final
class Relocate(Effect):
    """`move 2`: each move asks for a settlement to lift, and then for where it goes."""

    def __init__(self, phrase: Phrase, board: Board) -> None:
        super().__init__("move", phrase.number(1, 4), phases.LIFTING)

    def hexes(self, world: World) -> Cells:
        if world.lifted == NONE:
            return land.movable(world)
        return land.destinations(world, world.lifted)

    def apply(self, world: World, place: i64) -> None:
        if world.lifted == NONE:
            world.lifted = place
            world.phase = phases.MOVING
            return
        land.move(world, world.lifted, place)
        world.lifted = NONE
        world.moved = cells.adding(world.moved, place)
        world.left -= 1
        if world.left and cells.some(land.movable(world)):
            world.phase = phases.LIFTING

    def most_actions(self) -> i64:
        return 2 * self.amount

    def signs(self) -> list[str]:
        return ["move", "settlement"]


def give_cubes(world: World, gift: Cubes) -> None:
    world.acting().gain(gift)
    if world.listening:
        world.tell("gain", world.turn, "gains-cubes", cubes=cubes.by_name(gift))


def _read_gain(phrase: Phrase, board: Board) -> Effect:
    amount = phrase.number(1, MOST_IN_A_PHRASE)
    if phrase.accept("point", "points"):
        return GainPoints(amount)
    return GainAny(amount) if phrase.accept("cube", "cubes") else Gain(cubes.read(phrase, amount))


READERS: Final[dict[str, Callable[[Phrase, Board], Effect]]] = {
    "gain": _read_gain,
    "build": Build,
    "upgrade": Upgrade,
    "move": Relocate,
    "draw": Draw,
}
"""By an effect's first word, what reads the rest of it."""
