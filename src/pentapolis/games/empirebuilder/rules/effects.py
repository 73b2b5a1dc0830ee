"""What abilities can do. A class is all of one effect: its phrase, rule, facts and icon.

To add one, list it in `reading/abilities.py` and word it in `words/en/cards.ftl`.
"""

from typing import final

from mypy_extensions import i64

from pentapolis.core.content.words import Phrase
from pentapolis.games.empirebuilder import phases
from pentapolis.games.empirebuilder.board import Board, Ground
from pentapolis.games.empirebuilder.components import cubes
from pentapolis.games.empirebuilder.components.cubes import Cubes
from pentapolis.games.empirebuilder.components.underlings import Effect
from pentapolis.games.empirebuilder.position import World
from pentapolis.games.empirebuilder.rules import dealing, land, nouns
from pentapolis.kit import cells
from pentapolis.kit.cells import Cells
from pentapolis.kit.effects import abilities
from pentapolis.kit.effects.language import amount
from pentapolis.kit.effects.parts import Occasion, Sign
from pentapolis.kit.sets import NONE


@final
class Gain(Effect):
    """`gain 2 wood + 1 stone`"""

    def __init__(self, gift: Cubes) -> None:
        super().__init__("gain", 1)
        self.gift = gift

    def play(self, world: World, place: i64) -> None:
        give_cubes(world, self.gift)

    def facts(self) -> dict[str, object]:
        return {**super().facts(), "cubes": cubes.by_name(self.gift)}

    def signs(self) -> list[Sign]:
        return [("+", 0), *cubes.by_name(self.gift).items()]


@final
class GainAny(Effect):
    """`gain 2 cubes`"""

    def __init__(self, count: i64) -> None:
        super().__init__("gain-any", count)
        self.free_cubes = count

    def play(self, world: World, place: i64) -> None:
        world.phase = phases.CHOOSING

    def most_actions(self) -> i64:
        return 1 + self.amount

    def signs(self) -> list[Sign]:
        return [(f"+{self.amount}", 0), ("any", 0)]


@final
class GainPoints(Effect):
    """`gain 3 points`"""

    def __init__(self, count: i64) -> None:
        super().__init__("gain-points", count)

    def play(self, world: World, place: i64) -> None:
        world.acting().underling_points += self.amount
        if world.listening:
            world.tell(
                "points", world.turn, "gains-points", points=self.amount, source="underlings"
            )

    def signs(self) -> list[Sign]:
        return [(f"+{self.amount}", 0), ("point", 0)]


@final
class Draw(Effect):
    """`draw 2 missions`"""

    def __init__(self, phrase: Phrase) -> None:
        super().__init__("draw", amount(phrase, 1, 3))
        phrase.expect("mission", "missions")

    def play(self, world: World, place: i64) -> None:
        dealing.draw_on(world)

    def signs(self) -> list[Sign]:
        return [(f"+{self.amount}", 0), ("hand", 0)]


@final
class Transfer(Effect):
    """Any other of the kit's gains, losses and handovers. `left` is how many times over."""

    def __init__(self, said: abilities.Step) -> None:
        super().__init__("transfer", 1)
        self.effect = said.effect

    def play(self, world: World, place: i64) -> None:
        times, world.left = world.left, 0
        if times:
            self.effect.apply(world, Occasion(world.current_step().card, world.turn), times)

    def most_actions(self) -> i64:
        return 1 + nouns.MOST_CHOSEN


class OnTerrain(Effect):
    def __init__(self, key: str, asks: i64, phrase: Phrase, board: Board) -> None:
        super().__init__(key, 1, asks)
        self.ground = Ground(phrase, board)
        self.where = self.ground.hexes

    def facts(self) -> dict[str, object]:
        return {**super().facts(), **self.ground.facts()}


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

    def play(self, world: World, place: i64) -> None:
        land.build(world, place, self.city)

    def facts(self) -> dict[str, object]:
        return {**super().facts(), "city": self.city, "anywhere": self.anywhere}

    def signs(self) -> list[Sign]:
        reach = [("far", 0)] if self.anywhere else []
        return [("city" if self.city else "settlement", 0), *reach, *self.ground.signs()]


@final
class Upgrade(OnTerrain):
    """`upgrade`"""

    def __init__(self, phrase: Phrase, board: Board) -> None:
        super().__init__("upgrade", phases.UPGRADING, phrase, board)
        self.city = True

    def hexes(self, world: World) -> Cells:
        return cells.both(world.acting().settlements, self.where)

    def play(self, world: World, place: i64) -> None:
        land.upgrade(world, place)

    def signs(self) -> list[Sign]:
        return [("up", 0), ("city", 0), *self.ground.signs()]


@final
class Relocate(Effect):
    """`move 2`: each move asks for a settlement to lift, and then for where it goes."""

    def __init__(self, phrase: Phrase) -> None:
        super().__init__("move", amount(phrase, 1, 4), phases.LIFTING)
        phrase.accept("settlement", "settlements")

    def hexes(self, world: World) -> Cells:
        if world.lifted == NONE:
            return land.movable(world)
        return land.destinations(world, world.lifted)

    def play(self, world: World, place: i64) -> None:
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

    def signs(self) -> list[Sign]:
        return [("move", int(self.amount)), ("settlement", 0)]


def give_cubes(world: World, gift: Cubes) -> None:
    world.acting().gain(gift)
    if world.listening:
        world.tell("gain", world.turn, "gains-cubes", cubes=cubes.by_name(gift))
