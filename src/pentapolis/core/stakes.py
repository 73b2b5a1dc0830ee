"""Whether each move of a scene ends the turn or the game, or cannot be undone.

Every move is played on a copy, so the answer cannot disagree with the rules. The copy is imagined
from the seat's view, so the answer gives no secret away.
"""

import math
import random
from collections.abc import Callable, Iterator, Sequence
from operator import attrgetter

from librt.random import Random
from msgspec.structs import replace

from pentapolis.core.events import Event
from pentapolis.core.game import Game, View
from pentapolis.core.scene import Ends, Move, Scene
from pentapolis.core.state import CHANCE, OVER, State

_RESULTS_TRIED = 12
"""Of the first roll or draw after a move: every face of a die, and a spread of a deck."""
_MOST_SAMPLES, _SAMPLES_A_SCENE = 24, 240
"""Where more rolls follow that one, they are sampled: so often a move, and so often in all."""

_Stake = tuple[Ends, bool]
_reveals = attrgetter("reveals")


def with_stakes(scene: Scene, game: Game, view: View, solo: bool) -> Scene:
    """The acting seat's scene, with its `forced` action and each move's `ends` and `final`.

    The page takes a lone action unasked only where its speed tells no person a secret: in a game
    that has none, or `solo` against bots. A move then answers for the lone actions that follow.
    """
    hasty = solo or not game.about.has_secrets
    samples = min(_MOST_SAMPLES, _SAMPLES_A_SCENE // max(1, len(scene.moves)))
    seer = _Seer(game.sample(view, random.Random(0)), hasty, samples)
    moves = list(map(seer.staked, scene.moves))
    forced = view["legal"] if hasty and len(view["legal"]) == 1 else ()
    return replace(scene, moves=moves, forced=forced)


def has_ended(before: State, after: State) -> Ends:
    """What is over at `after`, where chance is not to move, for the seat that acted `before`."""
    return _ending_since(before)(after)


def _ending_since(before: State) -> Callable[[State], Ends]:
    whose_turn, seat, its_round = before.game.artist.whose_turn, before.player, before.round
    has_turn = whose_turn(before) == seat

    def ending(after: State) -> Ends:
        if after.player == OVER:
            return "game"
        return (
            "turn" if has_turn and (whose_turn(after) != seat or after.round != its_round) else ""
        )

    return ending


class _Seer:
    def __init__(self, state: State, hasty: bool, samples: int) -> None:
        self._state, self._hasty, self._samples = state, hasty, samples
        self._seat, self._ending = state.player, _ending_since(state)
        self._listens = state.game.about.has_secrets  # listening is dear, and only tells of reveals
        self._known: dict[Sequence[int], _Stake] = {}
        self._rng = Random(0)

    def staked(self, move: Move) -> Move:
        actions = self._a_batch_of(move) if move.composer else move.actions
        if actions not in self._known:
            self._known[actions] = self._play(actions)
        ends, final = self._known[actions]
        if move.run and ends not in ("turn", "game"):
            ends, final = move.ends or ends or "maybe turn", True
        return replace(move, ends=ends, final=final)

    def _play(self, actions: Sequence[int]) -> _Stake:
        after = self._state.copy()
        events: list[Event] = []
        if self._listens:
            after.events = events
        for action in actions:
            after.advance(action)
        self._take_lone_actions(after)
        after.events = None
        final = after.player != self._seat or any(map(_reveals, events))
        if after.player != CHANCE:
            return self._ending(after), final
        endings = set(map(self._ending, self._futures(after)))
        if len(endings) == 1:
            return endings.pop(), final
        return "maybe game" if "game" in endings else "maybe turn", final

    def _futures(self, state: State) -> Iterator[State]:
        results = state.legal_actions()
        tried = results[:: math.ceil(len(results) / _RESULTS_TRIED)]
        for result in tried:
            for _ in range(max(1, self._samples // len(tried))):
                future, sampled = state.copy(), False
                future.advance(result)
                self._take_lone_actions(future)
                while future.player == CHANCE:
                    future.roll(self._rng)
                    self._take_lone_actions(future)
                    sampled = True
                yield future
                if not sampled:
                    break

    def _take_lone_actions(self, state: State) -> None:
        while self._hasty and state.player == self._seat and state.legal().count == 1:
            state.advance(state.legal_actions()[0])

    def _a_batch_of(self, move: Move) -> tuple[int, ...]:
        """One setting of a composer's dials stands for all."""
        assert move.composer
        dials, closing = {dial.action for dial in move.composer.dials}, move.composer.closing
        state, actions = self._state.copy(), list(move.actions)
        for action in actions:
            state.advance(action)
        while closing[0] not in (legal := state.legal_actions()):
            if not (raisable := dials.intersection(legal)):
                return move.actions
            actions.append(min(raisable))
            state.advance(actions[-1])
        return (*actions, *closing)
