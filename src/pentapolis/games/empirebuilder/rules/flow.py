"""Which actions each phase allows, which rule each action calls, and what then plays itself."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.core.state import CHANCE, OVER
from pentapolis.games.empirebuilder.rules import (
    abilities,
    actions,
    dealing,
    land,
    phases,
    round_zero,
    rounds,
    scoring,
    turns,
)
from pentapolis.games.empirebuilder.rules.hexes import (
    WORD,
    Hexes,
    bit,
    count_bits,
    first,
    lowest_bit,
    size,
    some,
)
from pentapolis.games.empirebuilder.rules.setup import NONE

if TYPE_CHECKING:
    from pentapolis.games.empirebuilder.rules.state import EmpireState


def list_legal(state: EmpireState, out: Actions) -> None:
    setup = state.setup
    empire = state.acting()
    phase = state.phase
    if phase == phases.TURN:
        _add_uses(state, empire.unused(), out)
        _add(setup.action(actions.BENCH), turns.benchable(empire), out)
        out.add(setup.action(actions.PASS))
    elif phase == phases.STOCKING:
        _add_draws(setup.action(actions.OFFER), rounds.age_deck(state), out)
    elif phase == phases.DEALING or phase == phases.DRAWING:
        _add_draws(setup.action(actions.DEAL), dealing.dealable(state), out)
    elif phases.BUILDING <= phase <= phases.MOVING:
        _add_hexes(setup.action(hex_verb(phase)), open_hexes(state), out)
        if phase != phases.MOVING and abilities.may_skip(state):
            out.add(setup.action(actions.SKIP))
    elif phase == phases.BUYING:
        _add(setup.action(actions.HIRE), turns.affordable(state), out)
        _add(setup.action(actions.BUY), turns.affordable_cubes(state), out)
        out.add(setup.action(actions.BUY_NOTHING))
    elif phase == phases.SCORING:
        missions = scoring.scorable(state, empire.hand | empire.face_up)
        _add(setup.action(actions.SCORE), missions, out)
        out.add(setup.action(actions.SCORE_NOTHING))
    elif phase == phases.ROUND_ZERO:
        _add(setup.action(actions.HIRE), round_zero.builders_on_offer(state), out)
        _add(setup.action(actions.TAKE), round_zero.tiles_on_offer(state), out)
        _add_hexes(setup.action(actions.BUILD_ON), round_zero.first_sites(state), out)
    elif phase == phases.COUNCIL:
        _add(setup.action(actions.BENCH), turns.benchable(empire), out)
        out.add(setup.action(actions.KEEP_COUNCIL))
    elif phase == phases.CALLING:
        _add(setup.action(actions.CALL), turns.callable_up(empire), out)
    elif phase == phases.WELCOMING:
        _add_uses(state, bit(state.hired), out)
        out.add(setup.action(actions.SKIP))
    elif phase == phases.CHOOSING:
        _add(setup.action(actions.CHOOSE), 0b111, out)
    elif phase == phases.PAYING:
        out.add(setup.action(actions.PAY))
        out.add(setup.action(actions.SKIP))


def hex_verb(phase: i64) -> i64:
    """The four phases that ask for a hex stand in the order of their verbs."""
    return actions.BUILD_ON + phase - phases.BUILDING


def open_hexes(state: EmpireState) -> Hexes:
    """The hexes to choose from, in a phase that asks for one."""
    if state.phase == phases.BUILDING:
        return land.building_sites(state, abilities.current_step(state))
    if state.phase == phases.UPGRADING:
        return land.upgradable(state, abilities.current_step(state))
    if state.phase == phases.LIFTING:
        return land.movable(state)
    return land.destinations(state, state.lifted)


def carry_out(state: EmpireState, action: i64) -> None:
    while action != NONE:
        _do(state, state.setup.verbs[action], state.setup.target(action))
        while state.phase > phases.ENDED:
            _go_on(state)
        action = _forced(state)
    if state.phase == phases.ENDED:
        state.player = OVER
    else:
        state.player = CHANCE if state.phase <= phases.DRAWING else state.seat


def _do(state: EmpireState, verb: i64, target: i64) -> None:
    opening = state.round == 0
    if verb == actions.USE:
        turns.use(state, target)
    elif verb == actions.OFFER:
        rounds.offer(state, target)
    elif verb == actions.PASS:
        turns.pass_round(state)
    elif verb == actions.BENCH:
        turns.bench(state, target)
    elif verb == actions.CALL:
        turns.call(state, target)
    elif verb == actions.HIRE and opening:
        round_zero.take_builder(state, target)
    elif verb == actions.HIRE:
        turns.hire(state, target)
    elif verb == actions.TAKE:
        round_zero.take_tile(state, target)
    elif verb == actions.BUY:
        turns.buy_cube(state, target)
    elif verb == actions.CHOOSE:
        abilities.choose(state, target)
    elif verb == actions.BUILD_ON and opening:
        round_zero.found_settlement(state, target)
    elif verb == actions.BUILD_ON:
        abilities.build_on(state, target)
    elif verb == actions.UPGRADE_ON:
        abilities.upgrade_on(state, target)
    elif verb == actions.LIFT_FROM:
        abilities.lift_from(state, target)
    elif verb == actions.MOVE_TO:
        abilities.move_to(state, target)
    elif verb == actions.PAY:
        abilities.collect(state)
    elif verb == actions.SKIP:
        state.phase = phases.PURCHASE_DONE if state.step == NONE else phases.STEP_DONE
    elif verb == actions.BUY_NOTHING:
        state.phase = phases.PURCHASE_DONE
    elif verb == actions.KEEP_COUNCIL:
        state.phase = phases.TURN_DONE
    elif verb == actions.SCORE:
        scoring.score_private(state, target)
    elif verb == actions.SCORE_NOTHING:
        scoring.score_nothing(state)
    elif opening:
        dealing.deal_at_set_up(state, target)
    else:
        abilities.draw(state, target)


def _go_on(state: EmpireState) -> None:
    phase = state.phase
    if phase == phases.STEP_DONE:
        abilities.next_step(state)
    elif phase == phases.ABILITY_DONE:
        turns.after_ability(state)
    elif phase == phases.PURCHASE_DONE:
        turns.after_purchase(state)
    elif phase == phases.TURN_DONE:
        rounds.next_turn(state)
    elif phase == phases.SCORE_DONE:
        scoring.next_scorer(state)
    else:
        rounds.next_round(state)


def _forced(state: EmpireState) -> i64:
    """The action that public facts leave as the only one, or `NONE`."""
    setup = state.setup
    phase = state.phase
    if phase == phases.TURN:
        empire = state.acting()
        if not turns.benchable(empire) and not turns.can_use_any(state, empire.unused()):
            return setup.action(actions.PASS)
    elif phases.BUILDING <= phase <= phases.MOVING:
        if phase == phases.MOVING or not abilities.may_skip(state):
            hexes = open_hexes(state)
            if size(hexes) == 1:
                return setup.action(hex_verb(phase), first(hexes))
    elif phase == phases.CALLING:
        waiting = turns.callable_up(state.acting())
        if count_bits(waiting) == 1:
            return setup.action(actions.CALL, lowest_bit(waiting))
    elif phase == phases.ROUND_ZERO:
        builders, tiles = round_zero.builders_on_offer(state), round_zero.tiles_on_offer(state)
        if count_bits(builders) + count_bits(tiles) == 1 and not some(
            round_zero.first_sites(state)
        ):
            verb = actions.HIRE if builders else actions.TAKE
            return setup.action(verb, lowest_bit(builders | tiles))
    return NONE


def _add_uses(state: EmpireState, underlings: i64, out: Actions) -> None:
    setup = state.setup
    while underlings:
        underling = setup.underlings[lowest_bit(underlings)]
        underlings &= underlings - 1
        for option in range(underling.first_option, underling.end_option):
            if abilities.can_do(state, setup.openings[option]):
                out.add(setup.action(actions.USE, option))


def _add(start: i64, targets: i64, out: Actions) -> None:
    while targets:
        out.add(start + lowest_bit(targets))
        targets &= targets - 1


def _add_hexes(start: i64, hexes: Hexes, out: Actions) -> None:
    _add(start, hexes[0], out)
    _add(start + WORD, hexes[1], out)


def _add_draws(start: i64, cards: i64, out: Actions) -> None:
    while cards:
        out.add_chance(start + lowest_bit(cards), 1)
        cards &= cards - 1
