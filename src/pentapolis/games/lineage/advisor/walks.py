"""Planning a walk. Unspent moves go into the next leg, so a route is judged in moves, not turns."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.core.advisor import Advice
from pentapolis.games.lineage.advisor.weights import Weights
from pentapolis.games.lineage.board import CELLS, distance
from pentapolis.games.lineage.position import Land
from pentapolis.games.lineage.rules import routine
from pentapolis.games.lineage.rules.present import extraction, in_reach, obstacles, steps_to
from pentapolis.kit import cells
from pentapolis.kit.sets import NONE

_ROUTE_LENGTH: Final = 6
_NOT_OFFERED: Final = -1.0


def advise_start(land: Land, weights: Weights, out: Advice) -> None:
    home = land.mine.settlement
    while cells.some(home):
        cell, home = cells.first(home), cells.rest(home)
        best = 0.0
        tokens = land.tokens
        while cells.some(tokens):
            token, tokens = cells.first(tokens), cells.rest(tokens)
            best = max(best, _route(land, weights, token, distance(cell, token)))
        out.offer(land.verbs.start.on(cell), best, "why-start")


def advise_walk(land: Land, weights: Weights, out: Advice) -> None:
    """Try each token as the first of a route, and offer the cell that heads for it."""
    reach = in_reach(land)
    worths = vec[float]([_NOT_OFFERED] * CELLS)
    tokens = land.tokens
    while cells.some(tokens):
        token, tokens = cells.first(tokens), cells.rest(tokens)
        steps = steps_to(land, token)
        if steps != NONE:
            cell = routine.heading_for(land, reach, cells.only(token))
            worths[cell] = max(worths[cell], _route(land, weights, token, steps))
    for cell in range(i64(CELLS)):
        if worths[cell] != _NOT_OFFERED:
            reason = "why-token" if cells.has(land.tokens, cell) else "why-heading"
            out.offer(land.verbs.walk.on(cell), worths[cell], reason)
    out.offer(land.verbs.stop_walking.action, 0.0, "why-stop-walking")


def _route(land: Land, weights: Weights, token: i64, steps: i64) -> float:
    """The worth of going to this token, and from there always to the cheapest."""
    left = cells.without(land.tokens, obstacles(land))
    worth = 0.0
    discount = weights.token
    moves: i64 = 0
    for _ in range(i64(_ROUTE_LENGTH)):
        leg = steps + extraction(land, token)
        for _move in range(leg):
            discount *= 1.0 - weights.impatience
        worth += discount * _urgency(land, weights, token, moves + steps)
        moves += leg
        left = cells.dropping(left, token)
        if not cells.some(left):
            break
        following = routine.cheapest(land, token, left)
        steps = distance(token, following)
        token = following
    return worth


def _urgency(land: Land, weights: Weights, token: i64, moves: i64) -> float:
    """A token that the rival is near counts for more, unless the rival would be there first."""
    rival = land.theirs
    if rival.walker == NONE:
        return 1.0
    their_moves = distance(rival.walker, token) + rival.owed
    if moves > land.allowance + their_moves:
        return weights.lost_race
    return weights.contested if their_moves <= land.setup.walk_die else 1.0
