"""Which actions each phase allows, and when public facts leave only one."""

from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.games.empirebuilder import phases
from pentapolis.games.empirebuilder.components.cubes import KINDS
from pentapolis.games.empirebuilder.position import World
from pentapolis.games.empirebuilder.rules import (
    dealing,
    round_zero,
    rounds,
    scoring,
    steps,
    turns,
)
from pentapolis.kit import cardsets, cells
from pentapolis.kit.cardsets import Cards
from pentapolis.kit.sets import NONE
from pentapolis.kit.verbs import Verb


def list_actions(world: World, out: Actions) -> None:
    verbs, empire, phase = world.verbs, world.acting(), world.phase
    if phase == phases.TURN:
        _add_uses(world, empire.unused(), out)
        _add(verbs.bench, turns.benchable(empire), out)
        out.add(verbs.pass_round.action)
    elif phase == phases.STOCKING:
        cardsets.add_draws(out, verbs.offer.action, rounds.age_deck(world))
    elif phase == phases.DEALING or phase == phases.DRAWING:
        cardsets.add_draws(out, verbs.deal.action, dealing.dealable(world))
    elif phases.asks_for_hex(phase):
        cells.add_each(out, verbs.for_hex(phase).action, steps.open_hexes(world))
        if steps.may_skip(world):
            out.add(verbs.skip.action)
    elif phase == phases.BUYING:
        _add(verbs.hire, turns.affordable(world), out)
        _add(verbs.buy, turns.affordable_cubes(world), out)
        out.add(verbs.buy_nothing.action)
    elif phase == phases.SCORING:
        _add(verbs.score, scoring.scorable(world, empire.missions()), out)
        out.add(verbs.score_nothing.action)
    elif phase == phases.ROUND_ZERO:
        _add(verbs.hire, round_zero.builders_on_offer(world), out)
        _add(verbs.take, round_zero.tiles_on_offer(world), out)
        cells.add_each(out, verbs.build.action, round_zero.first_sites(world))
    elif phase == phases.COUNCIL:
        _add(verbs.bench, turns.benchable(empire), out)
        out.add(verbs.keep_council.action)
    elif phase == phases.CALLING:
        _add(verbs.call, turns.callable_up(empire), out)
    elif phase == phases.WELCOMING:
        _add_uses(world, cardsets.only(world.hired), out)
        out.add(verbs.skip.action)
    elif phase == phases.CHOOSING:
        _add(verbs.choose, cardsets.below(KINDS), out)
    elif phase == phases.PAYING:
        out.add(verbs.pay.action)
        out.add(verbs.skip.action)


def forced(world: World) -> i64:
    """The action that public facts leave as the only one, or NONE."""
    verbs, empire, phase = world.verbs, world.acting(), world.phase
    if phase == phases.TURN:
        if not turns.benchable(empire) and not turns.can_use_any(world, empire.unused()):
            return verbs.pass_round.action
    elif phases.asks_for_hex(phase) and not steps.may_skip(world):
        hexes = steps.open_hexes(world)
        if cells.size(hexes) == 1:
            return verbs.for_hex(phase).on(cells.first(hexes))
    elif phase == phases.CALLING and cardsets.size(turns.callable_up(empire)) == 1:
        return verbs.call.on(cardsets.first(turns.callable_up(empire)))
    elif phase == phases.ROUND_ZERO:
        builders, tiles = round_zero.builders_on_offer(world), round_zero.tiles_on_offer(world)
        one_left = cardsets.size(builders) + cardsets.size(tiles) == 1
        if one_left and not cells.some(round_zero.first_sites(world)):
            return (verbs.hire if builders else verbs.take).on(cardsets.first(builders or tiles))
    return NONE


def _add_uses(world: World, underlings: Cards, out: Actions) -> None:
    setup = world.setup
    while underlings:
        underling, underlings = (
            setup.underlings[cardsets.first(underlings)],
            cardsets.rest(underlings),
        )
        for option in range(underling.first_option, underling.end_option):
            if steps.can_do(world, setup.openings[option]):
                out.add(world.verbs.use.on(option))


def _add(verb: Verb, targets: Cards, out: Actions) -> None:
    while targets:
        out.add(verb.on(cardsets.first(targets)))
        targets = cardsets.rest(targets)
