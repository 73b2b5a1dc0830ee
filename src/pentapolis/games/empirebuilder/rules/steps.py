"""Carrying out an ability, step by step. The first must be done; each later one is optional."""

from mypy_extensions import i64

from pentapolis.games.empirebuilder import phases
from pentapolis.games.empirebuilder.components import cubes
from pentapolis.games.empirebuilder.components.cubes import KINDS, Cubes
from pentapolis.games.empirebuilder.components.underlings import Step
from pentapolis.games.empirebuilder.position import World
from pentapolis.games.empirebuilder.rules import abilities, effects, nouns
from pentapolis.kit import cells
from pentapolis.kit.cells import Cells
from pentapolis.kit.effects import transfers
from pentapolis.kit.effects.parts import Occasion
from pentapolis.kit.sets import NONE


def price(world: World, step: Step) -> Cubes:
    """In cubes, for the acting player."""
    if world.setup.has_discounts and step.effect.asks in (phases.BUILDING, phases.UPGRADING):
        return _discounted(world, step)
    return step.cost


def is_open(world: World, step: Step) -> bool:
    """Cubes and hexes aside: its condition holds, and it would not be paid for nothing."""
    said, at = step.said, Occasion(step.card, world.turn)
    if said is None:
        return True
    if said.condition is not None and not said.condition.holds(world, at):
        return False
    has_points = world.acting().points() >= said.price.count(nouns.POINT)
    return has_points and (step.is_free or said.times(world, at) > 0)


def can_do(world: World, step: Step) -> bool:
    if not cubes.cover(world.acting().held(), price(world, step)):
        return False
    if step.said is not None and not is_open(world, step):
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
    if step.said is not None:
        world.left *= step.said.times(world, Occasion(step.card, world.turn))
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
    step.effect.play(world, place)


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
    if world.paid:
        return
    world.paid = True
    cost = price(world, step)
    if world.setup.has_discounts and step.effect.asks in (phases.BUILDING, phases.UPGRADING):
        goods = [nouns.CUBES[kind] for kind in range(KINDS) if cubes.count(step.cost, kind)]
        abilities.spend_discounts(world, _moment(step), _detail(step), goods)
    world.acting().pay(cost)
    if world.listening and cubes.total(cost):
        world.tell("pay", world.turn, "pays", cubes=cubes.by_name(cost))
    if step.said is not None:
        points, at = step.said.price.count(nouns.POINT), Occasion(step.card, world.turn)
        transfers.change(world, nouns.POINT, world.turn, -points, at, "pays")


def _discounted(world: World, step: Step) -> Cubes:
    cost = step.cost
    for kind in range(i64(KINDS)):
        owed = cubes.count(cost, kind)
        saved = abilities.saving(world, _moment(step), _detail(step), nouns.CUBES[kind], owed)
        cost = cubes.minus(cost, cubes.times(cubes.one(kind), saved))
    return cost


def _moment(step: Step) -> i64:
    return nouns.BUILD if step.effect.asks == phases.BUILDING else nouns.UPGRADE


def _detail(step: Step) -> i64:
    return nouns.SOME_CITY if step.effect.city else nouns.SOME_SETTLEMENT
