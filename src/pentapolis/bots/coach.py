"""A hint for a player, from what their seat knows."""

import math
from dataclasses import dataclass

from librt.random import Random

from pentapolis.bots.advisors import strongest_advisor
from pentapolis.bots.base import advice_on, state_to_act_in
from pentapolis.bots.levels import levels_of
from pentapolis.bots.search.race import Search
from pentapolis.core.game import Game, View

_HINT_ITERATIONS = 400
_HINT_SECONDS = 0.5


@dataclass(frozen=True)
class Hint:
    action: int
    reason: str


def hint(game: Game, view: View) -> Hint:
    """A good move for the acting seat, from its view alone."""
    rng = Random(0)
    state = state_to_act_in(game, view).imagine(view["seat"], rng)
    advisor = strongest_advisor(game)
    iterations = min(levels_of(game).iterations_with(advisor), _HINT_ITERATIONS)
    action = Search(state, advisor, rng).run(iterations, _HINT_SECONDS)
    advice = advice_on(advisor, state)
    reason = advice.reasons[list(advice.actions).index(action)]
    return Hint(action, game.words(reason) if game.words.has(reason) else reason)


def whole_move(game: Game, view: View, first: int) -> list[int]:
    """A hinted action, and the advisor's further steps if the table shows them as one move."""
    moves = game.scene(view).moves
    for move in moves:
        if move.composer is None:
            continue
        dials = {dial.action for dial in move.composer.dials}
        if first in (move.actions[:1] or dials):
            rng = Random(0)
            state = state_to_act_in(game, view).imagine(view["seat"], rng)
            advisor = game.make_advisor()
            actions = list(move.actions or [first])
            for action in actions:
                state.apply(action)
            while (step := advice_on(advisor, state).best(rng)) in dials:
                actions.append(step)
                state.apply(step)
            if step == move.composer.closing[0]:
                return [*actions, *move.composer.closing]
    begun = [move.actions for move in moves if move.actions[:1] == (first,) and not move.composer]
    return _completed(game, view, begun) if begun else [first]


def _completed(game: Game, view: View, moves: list[tuple[int, ...]]) -> list[int]:
    """Of moves that begin alike, the longest that the advisor would finish."""
    state = state_to_act_in(game, view).imagine(view["seat"], Random(0))
    advisor = game.make_advisor()
    actions = moves[0][:1]
    while steps := [move[len(actions)] for move in moves if move != actions]:
        state.apply(actions[-1])
        advice = advice_on(advisor, state)
        worths = {advice.actions[at]: advice.worths[at] for at in range(advice.count)}
        step = max(steps, key=lambda step: worths.get(step, -math.inf))
        if actions in moves and step != advice.actions[advice.ranking(1)[0]]:
            break
        actions += (step,)
        moves = [move for move in moves if move[: len(actions)] == actions]
    return list(actions)
