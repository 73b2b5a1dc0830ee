"""Looks back over a finished game: who was winning, and which moves mattered."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

from librt.vecs import vec

from pentapolis.bots.advisors import strongest_advisor
from pentapolis.bots.base import advice_on
from pentapolis.bots.coach import whole_move
from pentapolis.bots.search.playout import Playout, winning_chances
from pentapolis.bots.simple import EasyBot
from pentapolis.core.advisor import Advisor
from pentapolis.core.match import Match
from pentapolis.core.moves import in_words
from pentapolis.core.record import Record
from pentapolis.core.state import OVER, State

_SHORTLIST = 16
_WORLDS = 120
_LOOSE_DECISIONS = 8
"""Easy makes these after a move. With no dice left to roll, all worlds would else be one, and a
trifle that happens to tip that one would seem to decide the game."""
_REVIEW_SECONDS = 3.0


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
    played_words: str = ""
    """The same two moves as the table offers them. `played` and `alternative` are action texts."""
    alternative_words: str = ""


@dataclass(frozen=True)
class Review:
    chances: list[tuple[int, list[float]]]
    """At each decision and at the end: the number of actions so far, and each seat's chance."""
    key_moves: list[KeyMove]
    """The three that mattered most, in the order of play; from different turns if possible."""


def review(record: Record) -> Review:
    """How the winning chances moved, as the game's strongest advisor estimates them."""
    match = Match.from_record(record, watched=False)
    advisor = strongest_advisor(match.game)
    state = match.game.new_state()
    chances: list[tuple[int, list[float]]] = []
    forks: list[_Fork] = []
    turn, mover = 0, None
    for index, step in enumerate(match.history):
        if step.player >= 0:
            turn, mover = turn + (step.player != mover), step.player
            chances.append((index, _chances(advisor, state)))
            if (other := _alternative(advisor, state, step.action)) is not None:
                forks.append(_Fork(index, turn, state.copy(), step.action, other))
        state.apply(step.action)
    chances.append((len(match.history), _chances(advisor, state)))
    actions = [step.action for step in match.history]
    key_forks = _key_forks(advisor, forks, match.game.players)
    return Review(chances, [fork.key_move(actions, record.names) for fork in key_forks])


@dataclass
class _Fork:
    step: int
    turn: int
    state: State
    played: int
    other: int
    total: float = 0.0
    worlds: int = 0

    def compare(self, playout: Playout, easy: EasyBot) -> None:
        """Play both moves out in one more world."""
        seat = self.state.player
        for action, sign in ((self.played, 1), (self.other, -1)):
            world = playout.begin(self.state, seat, self.worlds)
            world.advance(action)
            easy.rng.seed(self.worlds)
            world.roll(easy.rng)
            played = 1
            while played <= _LOOSE_DECISIONS and world.player != OVER:
                world.advance(easy.think(world))
                world.roll(easy.rng)
                played += 1
            playout.finish(world, played)
            self.total += sign * playout.chances[seat]
        self.worlds += 1

    @property
    def swing(self) -> float:
        return self.total / max(self.worlds, 1)

    def key_move(self, actions: Sequence[int], names: Sequence[str] | None) -> KeyMove:
        game, seat = self.state.game, self.state.player
        view = self.state.view(seat)
        scene = game.scene(view, names)
        moves = actions[self.step :], whole_move(game, view, self.other)
        played, other = (in_words(scene, move) for move in moves)
        texts = game.action_texts[self.played], game.action_texts[self.other]
        return KeyMove(self.step, seat, *texts, self.swing, played, other)


def _key_forks(advisor: Advisor, forks: list[_Fork], players: int) -> list[_Fork]:
    """A few worlds for every decision pick a shortlist, and many worlds then rank that."""
    playout, easy = Playout(advisor, players), EasyBot(0)
    for worlds, kept in ((6, _SHORTLIST), (_WORLDS, 3)):
        deadline = time.monotonic() + _REVIEW_SECONDS / 2
        # Late moves come first, as they tend to matter most if time runs out.
        for fork in sorted(forks, key=lambda fork: -fork.step) * worlds:
            fork.compare(playout, easy)
            if time.monotonic() > deadline:
                break
        forks = _ranked(forks)[:kept]
    return sorted(forks, key=lambda fork: fork.step)


def _ranked(forks: list[_Fork]) -> list[_Fork]:
    """One from each turn first: to a player, picking a piece and placing it are one move."""
    firsts: dict[int, _Fork] = {}
    repeats: list[_Fork] = []
    for fork in sorted(forks, key=lambda fork: -abs(fork.swing)):
        if fork.turn in firsts:
            repeats.append(fork)
        else:
            firsts[fork.turn] = fork
    return [*firsts.values(), *repeats]


def _alternative(advisor: Advisor, state: State, played: int) -> int | None:
    advice = advice_on(advisor, state)
    best_two = (advice.actions[index] for index in advice.ranking(2))
    return next((action for action in best_two if action != played), None)


def _chances(advisor: Advisor, state: State) -> list[float]:
    out = vec[float]([0.0] * state.game.players)
    winning_chances(advisor, state, out)
    return list(out)
