"""Advice on underlings, cubes and coins. The planner has been prepared for the position."""

from typing import Final

from mypy_extensions import i64

from pentapolis.core.advisor import Advice
from pentapolis.games.empirebuilder.advisor.planner import IMPOSSIBLE, Planner
from pentapolis.games.empirebuilder.rules import actions
from pentapolis.games.empirebuilder.rules.cards import BUILD, DRAW, GAIN_POINTS, MOVE, UPGRADE, Step
from pentapolis.games.empirebuilder.rules.empire import Empire
from pentapolis.games.empirebuilder.rules.hexes import bit, lowest_bit
from pentapolis.games.empirebuilder.rules.state import EmpireState
from pentapolis.games.empirebuilder.rules.turns import benchable, callable_up, coins_of

_LAND_FIRST: Final = 0.05
_BOTHER: Final = 0.3
_BOTHER_AHEAD: Final = 1.5
"""Next round's council is changed only for a clear gain, which a new market will not undo."""
_CANDIDATES: Final = 3


def offer_turn(state: EmpireState, planner: Planner, out: Advice) -> None:
    setup, empire, legal = state.setup, state.acting(), state.legal()
    wood, stone, gold = empire.wood, empire.stone, empire.gold
    passing = planner.plan(0, wood, stone, gold, coins_of(setup, empire.unused()))
    out.offer(setup.action(actions.PASS), passing, "Your other underlings do more good as coins.")
    best = passing
    for index in range(legal.count):
        action = legal.at(index)
        if setup.verbs[action] == actions.USE:
            option = setup.target(action)
            step = setup.openings[option]
            others = empire.unused() & ~bit(setup.option_owners[option])
            worth = planner.plan_from(step, others, wood, stone, gold, 0)
            worth += _LAND_FIRST if step.effect == BUILD else 0.0
            out.offer(action, worth, use_reason(step))
            best = max(best, worth)
    if benchable(empire) and (not empire.used or best == passing):
        _offer_bench(state, planner, empire.unused(), out)


def offer_council(state: EmpireState, planner: Planner, out: Advice) -> None:
    empire = state.acting()
    keeping = _plan(planner, empire, empire.active)
    out.offer(state.setup.action(actions.KEEP_COUNCIL), keeping, "This council suits your cubes.")
    _offer_bench(state, planner, empire.active, out)


def offer_calls(state: EmpireState, planner: Planner, out: Advice) -> None:
    empire = state.acting()
    council = empire.active if empire.passed else empire.unused()
    waiting = callable_up(empire)
    while waiting:
        index = lowest_bit(waiting)
        waiting &= waiting - 1
        worth = _plan(planner, empire, council | bit(index))
        out.offer(state.setup.action(actions.CALL, index), worth, "It works best with the others.")


def offer_simple(state: EmpireState, planner: Planner, out: Advice) -> None:
    """Each legal action for what it brings at once: purchases, cubes and optional steps."""
    setup, empire, legal = state.setup, state.acting(), state.legal()
    wood, stone, gold = empire.wood, empire.stone, empire.gold
    cards = 0 if empire.passed else empire.unused()
    now = planner.plan(cards, wood, stone, gold, 0)
    for index in range(legal.count):
        action = legal.at(index)
        verb, target = setup.verbs[action], setup.target(action)
        if verb == actions.HIRE:
            worth = planner.hiring(target, wood, stone, gold)
            out.offer(action, worth, "It is the best help that your coins can hire.")
        elif verb == actions.BUY or verb == actions.CHOOSE:
            more = planner.plan(
                cards,
                wood + (1 if target == 0 else 0),
                stone + (1 if target == 1 else 0),
                gold + (1 if target == 2 else 0),
                0,
            )
            out.offer(action, more - now + 0.001, "It is the cube that you need most.")
        elif verb == actions.USE or verb == actions.PAY:
            step = setup.openings[target] if verb == actions.USE else setup.steps[state.step]
            worth = planner.plan_from(step, cards, wood, stone, gold, 0) - now
            out.offer(action, worth, use_reason(step))
        else:
            out.offer(action, 0.0, "Nothing on offer is worth its price.")


def use_reason(step: Step) -> str:
    if step.effect == BUILD:
        return "A new building helps your missions."
    if step.effect == UPGRADE:
        return "A city helps your missions."
    if step.effect == MOVE:
        return "One of your settlements would do more elsewhere."
    if step.effect == DRAW:
        return "Another mission is another way to score."
    if step.effect == GAIN_POINTS:
        return "These points are certain."
    return "These cubes will pay for buildings."


def _offer_bench(state: EmpireState, planner: Planner, council: i64, out: Advice) -> None:
    """Try the strongest of those who wait in place of whoever would be missed least."""
    empire = state.acting()
    weakest: i64 = 0
    best = IMPOSSIBLE
    cards = benchable(empire)
    while cards:
        index = lowest_bit(cards)
        cards &= cards - 1
        worth = _plan(planner, empire, council & ~bit(index))
        if worth > best:
            weakest, best = index, worth
    waiting = callable_up(empire)
    for _ in range(_CANDIDATES):
        if waiting:
            index = planner.worths.strongest(waiting)
            waiting &= ~bit(index)
            best = max(best, _plan(planner, empire, council & ~bit(weakest) | bit(index)))
    action = state.setup.action(actions.BENCH, weakest)
    bother = _BOTHER_AHEAD if empire.passed else _BOTHER
    out.offer(action, best - bother, "An underling on your bench would do more than this one.")


def _plan(planner: Planner, empire: Empire, cards: i64) -> float:
    return planner.plan(cards, empire.wood, empire.stone, empire.gold, 0)
