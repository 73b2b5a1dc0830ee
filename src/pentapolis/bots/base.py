"""What every bot is, and what the built-in ones share."""

from typing import Protocol

from librt.random import Random

from pentapolis.core.advisor import Advisor
from pentapolis.core.errors import BadArgument
from pentapolis.core.game import Game, View
from pentapolis.core.state import State


class Bot(Protocol):
    def choose(self, game: Game, view: View) -> int:
        """One of `view["legal"]`."""
        ...


class BuiltInBot:
    """Thinks about an imagined state, made from the view or, more quickly, from the true state.

    Conformance proves that both ways imagine the same state, so the quick one leaks nothing.
    """

    def __init__(self, seed: int) -> None:
        self.rng = Random(seed)
        self._advised: tuple[Game, Advisor] | None = None

    def choose(self, game: Game, view: View) -> int:
        state = game.restore(view)
        if view["seat"] != state.player:
            raise BadArgument("A bot needs the view of the seat that is to act.")
        return self.choose_quickly(state)

    def choose_quickly(self, state: State) -> int:
        return self.think(state.imagine(state.player, self.rng))

    def think(self, state: State) -> int:
        raise NotImplementedError

    def advisor(self, game: Game) -> Advisor:
        if self._advised is None or self._advised[0] is not game:
            self._advised = game, game.make_advisor()
        return self._advised[1]
