"""What every bot is, and what the built-in ones share."""

from typing import Protocol

from librt.random import Random

from pentapolis.bots.advisors import Source, own_advisor
from pentapolis.core.advisor import Advice, Advisor
from pentapolis.core.errors import BadArgument
from pentapolis.core.game import Game, View
from pentapolis.core.state import State


class Bot(Protocol):
    def choose(self, game: Game, view: View) -> int:
        """One of `view["legal"]`."""
        ...


def state_to_act_in(game: Game, view: View) -> State:
    state: State = game.restore(view)
    if view["seat"] != state.player:
        raise BadArgument("A bot needs the view of the seat that is to act.")
    return state


def advice_on(advisor: Advisor, state: State) -> Advice:
    advice = Advice()
    advisor.advise(state, advice)
    return advice


class BuiltInBot:
    """Thinks about an imagined state, made from the view or, more quickly, from the true state.

    Conformance proves that both ways imagine the same state, so the quick one leaks nothing.
    """

    def __init__(self, seed: int, source: Source = own_advisor) -> None:
        self._source = source
        self._seed = seed
        self.rng = Random(seed)
        self._advised: tuple[Game, Advisor] | None = None

    def choose(self, game: Game, view: View) -> int:
        return self.choose_quickly(state_to_act_in(game, view))

    def choose_quickly(self, state: State) -> int:
        return self.think(self.imagined(state))

    def imagined(self, state: State) -> State:
        """Begin a decision: the state, with the secrets of other seats dealt afresh."""
        # A stream for each decision leaves one number to remember, which lets a bot be pickled.
        self.rng.seed(self._seed)
        self._seed = self.rng.randrange(2**62)
        try:
            return state.imagine(state.player, self.rng)
        except BaseException:
            self._advised = None  # Ctrl-C may have left what it remembers half written
            raise

    def think(self, state: State) -> int:
        raise NotImplementedError

    def advisor(self, game: Game) -> Advisor:
        if self._advised is None or self._advised[0] is not game:
            self._advised = game, self._source(game)
        return self._advised[1]

    def __getstate__(self) -> dict[str, object]:
        return {**vars(self), "rng": None, "_advised": None}

    def __setstate__(self, fields: dict[str, object]) -> None:
        vars(self).update(fields, rng=Random(0))
