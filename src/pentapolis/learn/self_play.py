"""Plays a network against itself, and gives what happened as arrays."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import lru_cache, partial
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from pentapolis.bots.play import seat_seed
from pentapolis.bots.search.learned import BREADTH
from pentapolis.bots.weights import Weights, fit_of, teacher_of
from pentapolis.core.advisor import Advisor
from pentapolis.core.game import Game
from pentapolis.learn.diary import Diary, Sparse
from pentapolis.learn.playing import play_noted

Floats = NDArray[np.float32]
Ints = NDArray[np.int64]


@dataclass(frozen=True)
class Experience:
    """A row for each decision of some games, in the order of play."""

    seen: Any
    """The viewer's observation, in a sparse matrix."""
    remarks: Any
    """Another, with `BREADTH` rows for each decision, and a column for each output."""
    viewers: Ints
    taught: Floats
    """The teacher's standings, by seat."""
    offered: Ints
    """How many moves there were to choose from."""
    chosen: Ints
    lengths: Ints
    """For each game, its rows."""
    results: Floats
    """For each game, each seat's share of the win."""

    @staticmethod
    def joined(parts: Sequence["Experience"]) -> "Experience":
        seen, remarks, *columns = (
            [getattr(part, field.name) for part in parts] for field in fields(Experience)
        )
        stacked = partial(sparse.vstack, format="csr")
        return Experience(stacked(seen), stacked(remarks), *map(np.concatenate, columns))


def self_play(
    game: Game, weights: Weights, seed: int, games: range, explores: bool = True
) -> Experience:
    teacher = _teacher(game, tuple(weights.terms.items()))
    diary = Diary(weights.advisor(game, teacher), game.players)
    ends, results = [], []
    for number in games:
        state = game.new_state()
        play_noted(state, diary, seat_seed(f"train {seed} {number}", 0), explores)
        ends.append(len(diary.viewers))
        results.append([state.result().share(seat) for seat in range(game.players)])
    return experience_in(game, diary, ends, results)


def experience_in(
    game: Game, diary: Diary, ends: list[int], results: list[list[float]]
) -> Experience:
    """`ends` has the number of the row after each game's last."""
    fit = fit_of(game)
    return Experience(
        _matrix(diary.seen, ends[-1], fit.width),
        _matrix(diary.remarks, ends[-1] * BREADTH, fit.rows),
        _array(diary.viewers),
        _array(diary.taught, np.float64).astype(np.float32).reshape(-1, game.players),
        _array(diary.offered),
        _array(diary.chosen),
        np.diff(ends, prepend=0),
        np.array(results, np.float32),
    )


@lru_cache(maxsize=1)
def _teacher(game: Game, terms: tuple[tuple[str, float], ...]) -> Advisor:
    """An advisor may be slow until it has met many positions, so it outlasts the network."""
    return teacher_of(game, dict(terms))


def _matrix(written: Sparse, rows: int, columns: int) -> Any:
    amounts = _array(written.amounts, np.float64).astype(np.float32)
    places = _array(written.rows), _array(written.columns)
    return sparse.csr_array((amounts, places), (rows, columns))


def _array(numbers: object, kind: type[np.generic] = np.int64) -> NDArray[Any]:
    return np.frombuffer(cast(bytes, numbers), kind)
