"""Planning a walk. Unspent moves go into the next leg, so a route is judged in moves, not turns."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.core.advisor import Advice
from pentapolis.games.lineage.advisor.judgement import Judgement
from pentapolis.games.lineage.rules.actions import START, STOP_WALKING, WALK
from pentapolis.games.lineage.rules.board import (
    CELLS,
    NONE,
    Cells,
    both,
    but_first,
    distance,
    first,
    has,
    is_empty,
    one_step,
    only,
    overlap,
    without,
)
from pentapolis.games.lineage.rules.present import in_reach, obstacles, steps_to
from pentapolis.games.lineage.rules.state import LineageState

_ROUTE_LENGTH: Final = 6
_WORTH_OF_A_TOKEN: Final = 4.0
_NOT_OFFERED: Final = -1.0


def advise_start(state: LineageState, judge: Judgement, out: Advice) -> None:
    cells = state.mine.home
    while not is_empty(cells):
        cell = first(cells)
        cells = but_first(cells)
        best = 0.0
        tokens = state.tokens
        while not is_empty(tokens):
            best = max(best, _route(state, judge, first(tokens), distance(cell, first(tokens))))
            tokens = but_first(tokens)
        out.offer(START + cell, best, "It is nearest to the best tokens.")


def advise_walk(state: LineageState, judge: Judgement, out: Advice) -> None:
    """Try each token as the first of a route, and offer the cell that heads for it."""
    reach = in_reach(state, state.allowance)
    worths = vec[float]([_NOT_OFFERED] * CELLS)
    tokens = state.tokens
    while not is_empty(tokens):
        token = first(tokens)
        tokens = but_first(tokens)
        steps = steps_to(state, token)
        if steps != NONE:
            cell = _heading_for(state, reach, only(token))
            worths[cell] = max(worths[cell], _route(state, judge, token, steps))
    for cell in range(i64(CELLS)):
        if worths[cell] == _NOT_OFFERED:
            continue
        if has(state.tokens, cell):
            out.offer(WALK + cell, worths[cell], "This token begins the quickest run of tokens.")
        else:
            out.offer(WALK + cell, worths[cell], "It heads for the best tokens that are left.")
    out.offer(STOP_WALKING, 0.0, "No token that is left can be reached.")


def quick_walk(state: LineageState) -> i64:
    """To the cheapest token in reach, or else towards the nearest."""
    reach = in_reach(state, state.allowance)
    tokens = both(reach, state.tokens)
    best: i64 = NONE
    least: i64 = 0
    while not is_empty(tokens):
        token = first(tokens)
        tokens = but_first(tokens)
        cost = _cost(state, state.mine.walker, token)
        if best == NONE or cost < least:
            best = token
            least = cost
    if best == NONE:
        best = _heading_for(state, reach, without(state.tokens, obstacles(state)))
    return STOP_WALKING if best == NONE else WALK + best


def _heading_for(state: LineageState, reach: Cells, goals: Cells) -> i64:
    """The cell in reach that is nearest to a goal, or `NONE` if there is no way to one."""
    barred = obstacles(state)
    while not overlap(goals, reach):
        wider = without(one_step(goals), barred)
        if is_empty(without(wider, goals)):
            return NONE
        goals = wider
    return first(both(goals, reach))


def _cost(state: LineageState, start: i64, token: i64) -> i64:
    return distance(start, token) + state.setup.extraction[state.kind_at(token)]


def _route(state: LineageState, judge: Judgement, token: i64, steps: i64) -> float:
    """The worth of going to this token, and from there always to the cheapest."""
    left = without(state.tokens, obstacles(state))
    worth = 0.0
    discount = _WORTH_OF_A_TOKEN
    moves: i64 = 0
    for _ in range(i64(_ROUTE_LENGTH)):
        leg = steps + state.setup.extraction[state.kind_at(token)]
        for _move in range(leg):
            discount *= judge.patience
        worth += discount * _urgency(state, judge, token, moves + steps)
        moves += leg
        left = without(left, only(token))
        if is_empty(left):
            break
        following = _cheapest(state, token, left)
        steps = distance(token, following)
        token = following
    return worth


def _cheapest(state: LineageState, start: i64, tokens: Cells) -> i64:
    best = first(tokens)
    least = _cost(state, start, best)
    while not is_empty(tokens):
        cost = _cost(state, start, first(tokens))
        if cost < least:
            best = first(tokens)
            least = cost
        tokens = but_first(tokens)
    return best


def _urgency(state: LineageState, judge: Judgement, token: i64, moves: i64) -> float:
    """A token that the rival is near counts for more, unless the rival would be there first."""
    rival = state.theirs
    if rival.walker == NONE:
        return 1.0
    their_moves = distance(rival.walker, token) + rival.owed
    if moves > state.allowance + their_moves:
        return judge.lost_race
    return judge.contested if their_moves <= state.setup.walk_die else 1.0
