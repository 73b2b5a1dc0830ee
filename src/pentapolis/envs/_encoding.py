"""What every adapter gives a learner: observations, masks and rewards."""

import threading
from functools import lru_cache
from typing import Any, NamedTuple, cast

import numpy as np
from librt.random import Random
from numpy.typing import NDArray

from pentapolis.core.errors import BadArgument
from pentapolis.core.features import Features
from pentapolis.core.game import Game, View
from pentapolis.core.state import SPECTATOR, State


class Block(NamedTuple):
    name: str
    meaning: str
    start: int
    stop: int


def as_array(vector: object, kind: type[np.generic]) -> NDArray[Any]:
    """A view of a vec. That is a buffer, which NumPy's types for Python 3.11 cannot express."""
    return np.frombuffer(cast(bytes, vector), kind)


class FeatureArrays:
    def __init__(self, features: Features) -> None:
        self._features = features
        self._places = as_array(features.places, np.int64)
        self._amounts = as_array(features.amounts, np.float64)

    def spread(self, zeros: NDArray[np.float32]) -> None:
        """Put what has been written into its places."""
        count = self._features.count
        zeros[self._places[:count]] = self._amounts[:count].astype(np.float32)


class Encoder:
    """Every array that it returns is new, so a learner may keep it."""

    def __init__(self, game: Game) -> None:
        self.game = game
        measured = Features(0)
        game.observe(game.new_state(), 0, measured)
        self.size: int = measured.cursor
        stops = [start for _, _, start in measured.blocks[1:]] + [self.size]
        self.layout = [Block(*b, stop) for b, stop in zip(measured.blocks, stops, strict=True)]
        self._features = Features(self.size)
        self._arrays = FeatureArrays(self._features)

    def observation(self, state: State, seat: int) -> NDArray[np.float32]:
        self._features.clear()
        self.game.observe(state, seat, self._features)
        numbers = np.zeros(self.size, np.float32)
        self._arrays.spread(numbers)
        return numbers

    def mask(self, state: State, seat: int) -> NDArray[np.int8]:
        mask = np.zeros(self.game.num_actions, np.int8)
        if state.player == seat:
            legal = state.legal()
            mask[as_array(legal.items, np.int64)[: legal.count]] = 1
        return mask

    def both(self, state: State, seat: int) -> dict[str, NDArray[Any]]:
        return {"observation": self.observation(state, seat), "action_mask": self.mask(state, seat)}

    def __reduce__(self) -> tuple[Any, ...]:
        return Encoder, (self.game,)


def encode_view(game: Game, view: View) -> dict[str, NDArray[Any]]:
    # No observation depends on how the secrets are dealt, which conformance proves.
    state, seat = game.restore(view), game.viewer(view["seat"])
    if seat == SPECTATOR:
        raise BadArgument("A spectator has no observation: encode the view of a seat.")
    state.deal_secrets(seat, Random(0))
    return _encoder(game, threading.get_ident()).both(state, seat)


@lru_cache(maxsize=64)
def _encoder(game: Game, thread: int) -> Encoder:
    """An encoder writes into a buffer of its own, so threads cannot share one."""
    return Encoder(game)


def rewards(state: State) -> list[float]:
    """Nothing until the end, and then each seat's share of the win, less an even share."""
    players = state.game.players
    outcome = state.outcome()
    return [outcome.share(seat) - 1 / players if outcome else 0.0 for seat in range(players)]
