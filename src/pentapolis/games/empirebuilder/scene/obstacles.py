"""Why a move that a player might try is not allowed."""

from collections.abc import Iterator

from pentapolis.games.empirebuilder import phases
from pentapolis.games.empirebuilder.components import cubes
from pentapolis.games.empirebuilder.components.underlings import Step
from pentapolis.games.empirebuilder.rules import round_zero, steps, turns
from pentapolis.games.empirebuilder.rules.effects import OnTerrain
from pentapolis.games.empirebuilder.scene.attempts import what_it_lacks
from pentapolis.games.empirebuilder.scene.keys import (
    bench_key,
    cube_key,
    mission_key,
    tile_key,
    underling_key,
)
from pentapolis.games.empirebuilder.scene.missions import foothold
from pentapolis.games.empirebuilder.scene.pictures import At
from pentapolis.games.empirebuilder.scene.previews import shortfall
from pentapolis.games.empirebuilder.words import say
from pentapolis.kit import cardsets, cells
from pentapolis.kit.scenes import sentences
from pentapolis.kit.sets import NONE

Obstacle = tuple[tuple[str, ...], str]


def block_the_rest(at: At) -> None:
    begun = {move.path[:length] for move in at.moves for length in (1, 2)}
    for path, reason in _obstacles(at):
        if path not in begun and (len(path) == 1 or path[:1] in begun):
            at.block(*path, reason=reason)


def _obstacles(at: At) -> Iterator[Obstacle]:
    """Reasons for whatever turns out to have no move."""
    world, setup, empire = at.position, at.position.setup, at.position.acting()
    if world.phase == phases.ROUND_ZERO:
        yield from _round_zero(at)
    elif world.phase in (phases.TURN, phases.COUNCIL):
        yield from _council(at)
    elif world.phase == phases.WELCOMING:
        yield from _card_hexes(at, world.hired)
    elif phases.asks_for_hex(world.phase):
        yield from _hexes(at, (), world.current_step())
    elif world.phase == phases.BUYING:
        market = cardsets.members(world.market())
        prices = {underling_key(index): turns.hiring_price(world, index) for index in market}
        prices |= {cube_key(cube): price for cube, price in enumerate(setup.cube_prices)}
        for key, price in prices.items():
            yield (key,), say("needs-coins", coins=price - world.coins)
    elif world.phase == phases.SCORING:
        for index in cardsets.members(empire.missions()):
            lacks = what_it_lacks(foothold(world, world.turn), index)
            yield (mission_key(index),), sentences(say("needs-a-set"), lacks)


def _round_zero(at: At) -> Iterator[Obstacle]:
    world, board = at.position, at.position.setup.board
    for index in cardsets.members(world.top_row):
        yield (underling_key(index),), say("has-builder")
    for index in cardsets.members(world.tiles):
        yield (tile_key(index),), say("has-tile")
    if not round_zero.has_settled(world):
        for place in cells.members(world.empty_land):
            if cells.has(board.by_citadel, place):
                yield (board.names[place],), say("has-this-citadel")
            else:
                yield (board.names[place],), say("needs-a-citadel")


def _council(at: At) -> Iterator[Obstacle]:
    empire, on_turn = at.position.acting(), at.position.phase == phases.TURN
    for index in cardsets.members(empire.active):
        card = (underling_key(index),)
        used = on_turn and cardsets.has(empire.used, index)
        if used:
            yield card, say("already-used")
        elif on_turn:
            yield card, shortfall(at.position, empire.held(), at.position.setup.underlings[index])
            yield from _card_hexes(at, index)
        for waiting in cardsets.members(empire.inactive):
            reason = say("only-unused-leave" if used else "just-came-in")
            yield (bench_key(waiting), *card), reason
    for index in cardsets.members(empire.inactive):
        if cardsets.has(empire.exchanged, index):
            yield (bench_key(index),), say("just-left")
        else:
            yield (bench_key(index),), say("nobody-to-exchange")


def _card_hexes(at: At, index: int) -> Iterator[Obstacle]:
    """Cells are explained by the card's first option that wants one and can be paid for."""
    for step, *_ in at.position.setup.underlings[index].options:
        if step.effect.asks != NONE and _can_pay(at, step):
            yield from _hexes(at, (underling_key(index),), step)
            return


def _can_pay(at: At, step: Step) -> bool:
    world = at.position
    has_cubes = cubes.cover(world.acting().held(), steps.price(world, step))
    return has_cubes and steps.is_open(world, step)


def _hexes(at: At, start: tuple[str, ...], step: Step) -> Iterator[Obstacle]:
    world, effect = at.position, step.effect
    places, usual = world.acting().buildings(), say("is-a-city")
    if effect.asks == phases.BUILDING or world.phase == phases.MOVING:
        places, usual = world.empty_land, say("needs-a-neighbour")
    elif effect.asks == phases.LIFTING:
        usual = say("does-not-move")
    unfit = say("needs-terrain", **effect.facts()) if isinstance(effect, OnTerrain) else usual
    for place in cells.members(places):
        reason = usual if cells.has(effect.where, place) else unfit
        yield (*start, world.setup.board.names[place]), reason
