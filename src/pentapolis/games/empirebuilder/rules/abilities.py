"""Carrying out an ability, step by step. The first must be done; each later one is optional."""

from mypy_extensions import i64

from pentapolis.games.empirebuilder import phases
from pentapolis.games.empirebuilder.components import cubes
from pentapolis.games.empirebuilder.components.underlings import Step
from pentapolis.games.empirebuilder.position import World
from pentapolis.games.empirebuilder.rules import effects
from pentapolis.kit import cells
from pentapolis.kit.cells import Cells
from pentapolis.kit.sets import NONE


def can_do(world: World, step: Step) -> bool:
    if not cubes.cover(world.acting().held(), step.cost):
        return False
    return step.effect.asks == NONE or cells.some(step.effect.hexes(world))


def open_hexes(world: World) -> Cells:
    """The hexes to choose from, in a phase that asks for one."""
    return world.current_step().effect.hexes(world)


def may_skip(world: World) -> bool:
    """A step can be declined until it is paid for, and `move N` can stop after any move."""
    return world.lifted == NONE and (not world.paid or cells.some(world.moved))


def begin(world: World, step: Step, optional: bool) -> None:
    world.step = step.number
    world.left = step.effect.amount
    if not optional:
        _pay(world, step)
    if optional and not can_do(world, step):
        world.phase = phases.STEP_DONE
    elif step.effect.asks != NONE:
        world.phase = step.effect.asks
    elif optional and not step.is_free:
        world.phase = phases.PAYING
    else:
        do_step(world, NONE)  # nobody is asked whether they want a gift


def do_step(world: World, place: i64) -> None:
    step = world.current_step()
    _pay(world, step)
    world.phase = phases.STEP_DONE
    step.effect.apply(world, place)


def next_step(world: World) -> None:
    following = world.current_step().following
    world.step = NONE
    world.paid = False
    world.left = 0
    world.moved = cells.nowhere()
    if following == NONE:
        world.phase = phases.ABILITY_DONE
    else:
        begin(world, world.setup.steps[following], True)


def choose(world: World, cube: i64) -> None:
    """Take a cube of one's choice, for an ability or for a Geometry mission."""
    effects.give_cubes(world, cubes.one(cube))
    world.left -= 1
    if not world.left:
        world.phase = phases.SCORE_DONE if world.step == NONE else phases.STEP_DONE


def _pay(world: World, step: Step) -> None:
    if not world.paid:
        world.paid = True
        world.acting().pay(step.cost)
        if world.listening and not step.is_free:
            world.tell("pay", world.turn, "pays", cubes=cubes.by_name(step.cost))
