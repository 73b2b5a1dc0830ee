"""Help for people: a hint during a game, and a review after it."""

import math
import time
from dataclasses import dataclass

from librt.random import Random
from librt.vecs import vec

from pentapolis.bots.base import state_to_act_in
from pentapolis.bots.search.playout import Playout, winning_chances
from pentapolis.bots.search.race import Search
from pentapolis.core.advisor import Advice, Advisor
from pentapolis.core.game import Game, View
from pentapolis.core.match import Match
from pentapolis.core.record import Record
from pentapolis.core.state import State

_HINT_ITERATIONS = 400
_HINT_SECONDS = 0.5
_SHORTLIST = 16
_WORLDS = 120
_REVIEW_SECONDS = 3.0


@dataclass(frozen=True)
class Hint:
    action: int
    reason: str


@dataclass(frozen=True)
class KeyMove:
    step: int
    """Its index in the record's actions."""
    seat: int
    played: str
    alternative: str
    """The advisor's choice among the other moves."""
    swing: float
    """The seat's winning chance after `played` less that after `alternative`."""


@dataclass(frozen=True)
class Review:
    chances: list[tuple[int, list[float]]]
    """At each decision and at the end: the number of actions so far, and each seat's chance."""
    key_moves: list[KeyMove]
    """The three that mattered most, in the order of play."""


def hint(game: Game, view: View) -> Hint:
    """A good move for the acting seat, from its view alone."""
    rng = Random(0)
    state = state_to_act_in(game, view).imagine(view["seat"], rng)
    advisor = game.make_advisor()
    action = Search(state, advisor, rng).run(_HINT_ITERATIONS, _HINT_SECONDS)
    advice = _advice(advisor, state)
    return Hint(action, advice.reasons[list(advice.actions).index(action)])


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
            while (step := _advice(advisor, state).best(rng)) in dials:
                actions.append(step)
                state.apply(step)
            if step == move.composer.closing[0]:
                return [*actions, *move.composer.closing]
    begun = [move.actions for move in moves if move.actions[:1] == (first,) and not move.composer]
    return _completed(game, view, begun) if begun else [first]


def _completed(game: Game, view: View, moves: list[tuple[int, ...]]) -> list[int]:
    """Of moves that begin alike, the one that the advisor would finish."""
    rng = Random(0)
    state = state_to_act_in(game, view).imagine(view["seat"], rng)
    actions = moves[0][:1]
    while actions not in moves:
        state.apply(actions[-1])
        advice = _advice(game.make_advisor(), state)
        worths = {advice.actions[at]: advice.worths[at] for at in range(advice.count)}
        steps = [move[len(actions)] for move in moves]
        actions += (max(steps, key=lambda step: worths.get(step, -math.inf)),)
        moves = [move for move in moves if move[: len(actions)] == actions]
    return list(actions)


def review(record: Record) -> Review:
    """How the winning chances moved, as the game's advisor estimates them."""
    match = Match.from_record(record, watched=False)
    advisor = match.game.make_advisor()
    state = match.game.new_state()
    chances: list[tuple[int, list[float]]] = []
    forks: list[_Fork] = []
    for index, step in enumerate(match.history):
        if step.player >= 0:
            chances.append((index, _chances(advisor, state)))
            if (other := _alternative(advisor, state, step.action)) is not None:
                forks.append(_Fork(index, state.copy(), step.action, other))
        state.apply(step.action)
    chances.append((len(match.history), _chances(advisor, state)))
    return Review(chances, _key_moves(advisor, forks, match.game.players))


@dataclass
class _Fork:
    step: int
    state: State
    played: int
    other: int
    total: float = 0.0
    worlds: int = 0

    def compare(self, playout: Playout) -> None:
        """Play both moves out in one more world."""
        seat = self.state.player
        for action, sign in ((self.played, 1), (self.other, -1)):
            world = playout.begin(self.state, seat, self.worlds)
            world.advance(action)
            playout.finish(world, 1)
            self.total += sign * playout.chances[seat]
        self.worlds += 1

    @property
    def swing(self) -> float:
        return self.total / max(self.worlds, 1)

    def key_move(self) -> KeyMove:
        texts = self.state.action_text(self.played), self.state.action_text(self.other)
        return KeyMove(self.step, self.state.player, *texts, self.swing)


def _key_moves(advisor: Advisor, forks: list[_Fork], players: int) -> list[KeyMove]:
    """A few worlds for every decision pick a shortlist, and many worlds then rank that."""
    playout = Playout(advisor, players)
    for worlds, kept in ((6, _SHORTLIST), (_WORLDS, 3)):
        deadline = time.monotonic() + _REVIEW_SECONDS / 2
        for _ in range(worlds):
            for fork in forks:
                fork.compare(playout)
            if time.monotonic() > deadline:
                break
        forks = sorted(forks, key=lambda fork: -abs(fork.swing))[:kept]
    return [fork.key_move() for fork in sorted(forks, key=lambda fork: fork.step)]


def _advice(advisor: Advisor, state: State) -> Advice:
    advice = Advice()
    advisor.advise(state, advice)
    return advice


def _alternative(advisor: Advisor, state: State, played: int) -> int | None:
    advice = _advice(advisor, state)
    best_two = (advice.actions[index] for index in advice.ranking(2))
    return next((action for action in best_two if action != played), None)


def _chances(advisor: Advisor, state: State) -> list[float]:
    out = vec[float]([0.0] * state.game.players)
    winning_chances(advisor, state, out)
    return list(out)
