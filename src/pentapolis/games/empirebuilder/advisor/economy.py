"""Advice on underlings, cubes and coins. The planner has been prepared for the position."""

from typing import Final

from mypy_extensions import i64

from pentapolis.core.advisor import Advice
from pentapolis.games.empirebuilder.advisor.planner import IMPOSSIBLE, Planner
from pentapolis.games.empirebuilder.components import cubes
from pentapolis.games.empirebuilder.position import World
from pentapolis.games.empirebuilder.rules import turns
from pentapolis.games.empirebuilder.rules.effects import Build
from pentapolis.kit import cardsets
from pentapolis.kit.cardsets import Cards

_CANDIDATES: Final = 3


def offer_turn(world: World, planner: Planner, out: Advice) -> None:
    setup, verbs, empire, legal = world.setup, world.verbs, world.acting(), world.legal()
    passing = planner.plan(0, empire.held(), turns.coins_of(setup, empire.unused()))
    out.offer(verbs.pass_round.action, passing, "why-pass")
    best = passing
    for index in range(legal.count):
        verb, option, _ = verbs.read(legal.at(index))
        if verb is verbs.use:
            step = setup.openings[option]
            others = cardsets.dropping(empire.unused(), setup.option_owners[option])
            worth = planner.plan_from(step, others, empire.held(), 0)
            worth += planner.weights.land_first if isinstance(step.effect, Build) else 0.0
            out.offer(legal.at(index), worth, planner.reasons[step.number])
            best = max(best, worth)
    if turns.benchable(empire) and (not empire.used or best == passing):
        _offer_bench(world, planner, empire.unused(), out)


def offer_council(world: World, planner: Planner, out: Advice) -> None:
    empire = world.acting()
    keeping = planner.plan(empire.active, empire.held(), 0)
    out.offer(world.verbs.keep_council.action, keeping, "why-keep-council")
    _offer_bench(world, planner, empire.active, out)


def offer_calls(world: World, planner: Planner, out: Advice) -> None:
    empire = world.acting()
    council = empire.active if empire.passed else empire.unused()
    waiting = turns.callable_up(empire)
    while waiting:
        index, waiting = cardsets.first(waiting), cardsets.rest(waiting)
        worth = planner.seated(cardsets.adding(council, index), empire.held())
        out.offer(world.verbs.call.on(index), worth, "why-call")


def offer_simple(world: World, planner: Planner, out: Advice) -> None:
    """Each legal action for what it brings at once: purchases, cubes and optional steps."""
    verbs, empire, legal = world.verbs, world.acting(), world.legal()
    held, council = empire.held(), 0 if empire.passed else empire.unused()
    now = planner.plan(council, held, 0)
    for index in range(legal.count):
        action = legal.at(index)
        verb, target, _ = verbs.read(action)
        if verb is verbs.hire:
            out.offer(action, planner.hiring(target, held), "why-hire")
        elif verb is verbs.buy or verb is verbs.choose:
            more = planner.plan(council, cubes.plus(held, cubes.one(target)), 0)
            out.offer(action, more - now + 0.001, "why-cube")
        elif verb is verbs.use or verb is verbs.pay:
            step = world.setup.openings[target] if verb is verbs.use else world.current_step()
            worth = planner.plan_from(step, council, held, 0) - now
            out.offer(action, worth, planner.reasons[step.number])
        else:
            out.offer(action, 0.0, "why-decline")


def _offer_bench(world: World, planner: Planner, council: Cards, out: Advice) -> None:
    """Try the strongest of those who wait in place of whoever would be missed least."""
    empire = world.acting()
    weakest: i64 = 0
    best = IMPOSSIBLE
    leavers = turns.benchable(empire)
    while leavers:
        index, leavers = cardsets.first(leavers), cardsets.rest(leavers)
        worth = planner.seated(cardsets.dropping(council, index), empire.held())
        if worth > best:
            weakest, best = index, worth
    staying, waiting = cardsets.dropping(council, weakest), turns.callable_up(empire)
    for _ in range(_CANDIDATES):
        if waiting:
            index = planner.worths.strongest(waiting)
            waiting = cardsets.dropping(waiting, index)
            best = max(best, planner.seated(cardsets.adding(staying, index), empire.held()))
    best -= planner.worths.total(planner.worths.passives, council)
    bother = planner.weights.bother_ahead if empire.passed else planner.weights.bother
    out.offer(world.verbs.bench.on(weakest), best - bother, "why-bench")
