"""Travelling in time. The stacks come back before the next build, so a trip costs nothing."""

from math import sqrt

from mypy_extensions import i64

from pentapolis.core.advisor import Advice
from pentapolis.games.lineage.advisor.judgement import inner_ring
from pentapolis.games.lineage.rules.actions import ADD, END_TURN, REMOVE
from pentapolis.games.lineage.rules.board import CELLS, has, size
from pentapolis.games.lineage.rules.expansions import unbuilt_ground
from pentapolis.games.lineage.rules.family import Family
from pentapolis.games.lineage.rules.piles import count, height, pile_of
from pentapolis.games.lineage.rules.state import LineageState
from pentapolis.games.lineage.rules.time_travel import loss_from_removing


def advise_time_stack(state: LineageState, out: Advice) -> None:
    """Stacks differ little and putting a trip off gains nothing, so only the best is offered."""
    legal = state.legal()
    best: i64 = END_TURN
    most = 0.0
    for index in range(legal.count):
        action = legal.at(index)
        if action == END_TURN:
            continue
        cell = (action - state.setup.time_stack_block) % CELLS
        worth = 2.0
        if has(state.theirs.ground, cell):  # where the rival then cannot build
            worth += 1.0 if has(inner_ring(state.theirs), cell) else 0.5
        if worth > most:
            best = action
            most = worth
    out.offer(best, most, "A trip in time gains tokens, and the stacks come back next turn.")


def advise_change(state: LineageState, out: Advice) -> None:
    setup = state.setup
    legal = state.legal()
    offered: i64 = 0
    for index in range(legal.count):
        action = legal.at(index)
        if action >= ADD:
            held = count(state.mine.stockpile + state.pile_on(state.mine.time_stacks), action - ADD)
            worth = _worth_of_tokens(state, state.mine, held, setup.added_tokens)
            out.offer(action, worth, "More of this kind lets you keep building.")
            continue
        kind = state.past[action - REMOVE]
        if count(offered, kind) == 0:  # both squares of a kind have the same effect
            offered += pile_of(kind, 1)
            lost = loss_from_removing(state, kind)
            left = count(state.theirs.stockpile, kind) - lost
            worth = _worth_of_tokens(state, state.theirs, left, lost)
            out.offer(action, worth, "Your rival needs these tokens to keep building.")


def _worth_of_tokens(state: LineageState, family: Family, held: i64, tokens: i64) -> float:
    """What `tokens` more of a kind mean to a family. Little, if it has no ground to spend them."""
    reserve = height(family.stockpile + state.pile_on(family.time_stacks))
    needed = size(unbuilt_ground(state, family)) * state.setup.expansion_tokens
    scarcity = sqrt(float(held + tokens)) - sqrt(float(held))
    return (0.25 * float(tokens) + 0.25 * scarcity) * (1.0 if needed > reserve else 0.3)
