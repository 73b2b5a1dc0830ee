"""Plays a network against itself, and writes down what each mover saw and chose."""

import math
import random
from array import array
from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import lru_cache
from typing import Any, cast

import numpy as np
from librt.random import Random
from numpy.typing import NDArray
from scipy import sparse

from pentapolis.bots.play import seat_seed
from pentapolis.bots.search.learned import BREADTH, TERMS, Learned
from pentapolis.bots.weights import Weights, fit_of
from pentapolis.core.advisor import Advice, Advisor
from pentapolis.core.features import Features
from pentapolis.core.game import Game
from pentapolis.core.state import OVER, State

Floats = NDArray[np.float32]
Ints = NDArray[np.int64]

_NO_ACTIONS = array("q", [0] * BREADTH)


@dataclass(frozen=True)
class Experience:
    """A row for each moment of some games, in the order of play. All but `results` have them."""

    seen: Any
    """The viewer's observation, in a sparse matrix."""
    viewers: Ints
    taught: Floats
    """The teacher's standings, by seat."""
    offered: Ints
    """How many moves there were to choose from. The next four mean nothing unless it is over 1."""
    chosen: Ints
    actions: Ints
    reasons: Ints
    terms: Floats
    lengths: Ints
    """The rows of each game."""
    results: Floats
    """Each seat's share of the win, for each game."""

    @staticmethod
    def joined(parts: Sequence["Experience"]) -> "Experience":
        names = [field.name for field in fields(Experience)][1:]
        columns = (np.concatenate([getattr(part, name) for part in parts]) for name in names)
        return Experience(sparse.vstack([part.seen for part in parts], format="csr"), *columns)


def self_play(game: Game, weights: Weights, seed: int, games: range) -> Experience:
    """Moves are drawn by the softmax of their worths, which is how the network explores."""
    advisor = weights.advisor(game)
    advisor.teacher = _teacher(game)
    diary, advice = _Diary(game, advisor), Advice()
    for number in games:
        dice, guesses = (Random(seat_seed(f"train {seed} {number}", use)) for use in range(2))
        whims = random.Random(f"train {seed} {number}")
        state = game.new_state()
        state.roll(dice)
        while state.player != OVER:
            mover = state.player
            world = state.imagine(mover, guesses)
            advice.clear()
            advisor.advise(world, advice)
            chosen = _draw(advice, whims) if advice.count > 1 else 0
            diary.note(world, mover, advice, chosen)
            action = advice.actions[chosen]
            if advisor.foresees and advice.count > 1:
                world.advance(action)
                advice.clear()
                if world.player != OVER:
                    diary.note(world, mover, advice, 0)
            state.advance(action)
            state.roll(dice)
        diary.close(state)
    return diary.experience()


@lru_cache(maxsize=1)
def _teacher(game: Game) -> Advisor:
    """An advisor may be slow until it has met many positions, and weights change all the time."""
    return game.make_advisor()


def _draw(advice: Advice, rng: random.Random) -> int:
    worths = list(advice.worths)[: advice.count]
    best = max(worths)
    return rng.choices(range(len(worths)), [math.exp(worth - best) for worth in worths])[0]


class _Diary:
    def __init__(self, game: Game, advisor: Learned) -> None:
        self._game, self._advisor = game, advisor
        self._seats = range(game.players)
        self._features = Features(fit_of(game).width)
        self._ones, self._parts, self._fractions = bytearray(), bytearray(), bytearray()
        self._actions, self._reasons, self._terms = bytearray(), bytearray(), bytearray()
        self._facts: list[int] = []
        self._taught: list[float] = []
        self._rows = 0
        self._ends = [0]
        self._results: list[list[float]] = []

    def note(self, world: State, viewer: int, advice: Advice, chosen: int) -> None:
        features, advisor = self._features, self._advisor
        features.clear()
        self._game.observe(world, viewer, features)
        ones, parts, offered = features.one_count, features.part_count, advice.count
        self._ones += _view(features.ones)[:ones]
        self._parts += _view(features.parts)[:parts]
        self._fractions += _view(features.fractions)[:parts]
        self._actions += _view(advice.actions)[:offered]
        self._actions += _NO_ACTIONS[offered:]
        self._reasons += _view(advisor.reason_rows)
        self._terms += _view(advisor.terms)
        self._facts += ones, parts, viewer, offered, chosen
        for seat in self._seats:
            self._taught.append(advisor.teacher.evaluate(world, seat))
        self._rows += 1

    def close(self, ended: State) -> None:
        outcome = ended.result()
        self._ends.append(self._rows)
        self._results.append([outcome.share(seat) for seat in self._seats])

    def experience(self) -> Experience:
        ones, parts, viewers, offered, chosen = np.array(self._facts, np.int64).reshape(-1, 5).T
        seen = self._matrix(np.ones(ones.sum()), self._ones, ones)
        seen += self._matrix(np.frombuffer(self._fractions), self._parts, parts)
        return Experience(
            seen,
            viewers,
            np.array(self._taught, np.float32).reshape(-1, len(self._seats)),
            offered,
            chosen,
            np.frombuffer(self._actions, np.int64).reshape(-1, BREADTH),
            np.frombuffer(self._reasons, np.int64).reshape(-1, BREADTH),
            np.frombuffer(self._terms).astype(np.float32).reshape(-1, BREADTH, TERMS),
            np.diff(self._ends),
            np.array(self._results, np.float32),
        )

    def _matrix(self, values: NDArray[np.float64], places: bytearray, counts: Ints) -> Any:
        starts = np.concatenate([[0], counts.cumsum()])
        layout = values.astype(np.float32), np.frombuffer(places, np.int64), starts
        return sparse.csr_array(layout, shape=(self._rows, fit_of(self._game).width))


def _view(numbers: object) -> memoryview:
    return memoryview(cast(bytes, numbers))
