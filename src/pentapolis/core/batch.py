"""The loops that step and observe many games with no return to the interpreter."""

import random
from collections.abc import Callable
from typing import Any, final

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.core.features import Features
from pentapolis.core.state import CHANCE, OVER, State


@final
class Lane:
    """One game of a batch, with what plays the moves that the caller does not."""

    def __init__(
        self, state: State, dice: random.Random, bots: list[Callable[[State], Any] | None]
    ) -> None:
        self.state = state
        self.dice = dice
        self._roll: Callable[[], float] = dice.random
        self.bots = bots
        """By seat, with `None` for the caller's. Empty if all are the caller's."""

    def play_on(self) -> None:
        state = self.state
        while state.player != OVER:
            if state.player == CHANCE:
                state.advance(state.legal().by_weight(self._roll()))
            elif self.bots and (bot := self.bots[state.player]) is not None:
                state.apply(bot(state))
            else:
                return


def advance(lanes: list[Lane], actions: list[int]) -> list[int]:
    """Take a legal action in each game, or none for a negative one. Say which are then over."""
    ended: list[int] = []
    for index in range(len(lanes)):
        lane = lanes[index]
        action: i64 = actions[index]
        if action >= 0:
            if lane.state.player != OVER:
                lane.state.advance(action)
                lane.play_on()
            if lane.state.player == OVER:
                ended.append(index)
    return ended


@final
class Sight:
    """What the seats that are to act see and may do, for up to `rows` games, one after another."""

    def __init__(self, game: Any, width: i64, rows: i64) -> None:
        self._observe: Callable[[State, int, Features], None] = game.observe
        self._actions: i64 = game.num_actions
        self.features = Features(width * rows)
        self.players = vec[i64]([0] * rows)
        most: i64 = self._actions * rows
        self.legal = vec[i64]([0] * most)
        """The first `legal_count` are the places of the legal actions, in masks laid end to end."""
        self.legal_count: i64 = 0

    def look(self, lanes: list[Lane], onlooker: i64) -> None:
        """A game that is over is shown to `onlooker`, who is offered action 0."""
        features, places = self.features, self.legal
        features.clear()
        count: i64 = 0
        for row in range(i64(len(lanes))):
            state = lanes[row].state
            seat = onlooker if state.player == OVER else state.player
            self.players[row] = seat
            self._observe(state, seat, features)
            legal, first = state.legal(), row * self._actions
            items = legal.items
            for index in range(legal.count):
                places[count + index] = first + items[index]
            count += legal.count
            if legal.count == 0:
                places[count] = first
                count += 1
        self.legal_count = count
