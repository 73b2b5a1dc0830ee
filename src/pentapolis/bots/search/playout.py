"""Plays a position on for a while, and says who is then likely to win."""

import math
from typing import Final, final

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.bots.search.learned import Learned
from pentapolis.bots.search.luck import Luck
from pentapolis.core.advisor import Advisor
from pentapolis.core.state import OVER, State

# A result counts slightly less for each decision that it lies ahead, so a win is not put off.
_PATIENCE: Final = 0.0002
_NEVER: Final = 1 << 30


def winning_chances(advisor: Advisor, state: State, out: vec[float]) -> None:
    """Fill in each seat's share of the win: known if the game is over, otherwise estimated."""
    seats = len(out)
    if state.player == OVER:
        winners = state.result().winners
        for seat in range(seats):
            out[seat] = 0.0
        for winner in winners:
            out[winner] = 1.0 / len(winners)
        return
    if isinstance(advisor, Learned):
        advisor.judge(state, max(state.player, 0), out)
    else:
        for seat in range(seats):
            out[seat] = advisor.evaluate(state, seat)
    top = -math.inf
    for seat in range(seats):
        top = max(top, out[seat])
    total = 0.0
    for seat in range(seats):
        out[seat] = math.exp(out[seat] - top)
        total += out[seat]
    for seat in range(seats):
        out[seat] /= total


@final
class Playout:
    """Runs with the same seed share their secrets, their dice and their tie-breaks."""

    def __init__(self, advisor: Advisor, players: i64) -> None:
        self.advisor = advisor
        self.chances = vec[float]([0.0] * players)
        self._rng = Random(0)
        self._luck = Luck()
        self._last_round: i64 = 0

    def begin(self, state: State, viewer: i64, seed: i64) -> State:
        """A world that `viewer` cannot tell from `state`."""
        self._rng.seed(seed)
        self._luck.restart(seed)
        ahead = self.advisor.rounds_ahead
        self._last_round = state.round + ahead if ahead > 0 else i64(_NEVER)
        return state.imagine(viewer, self._rng)

    def finish(self, state: State, played: i64) -> None:
        """Play up to the horizon, `played` decisions of which are made, and set `chances`."""
        advisor = self.advisor
        self._luck.roll(state)
        while state.player != OVER and played < advisor.horizon and state.round < self._last_round:
            state.advance(advisor.playout(state, self._rng))
            self._luck.roll(state)
            played += 1
        chances = self.chances
        winning_chances(advisor, state, chances)
        even = 1.0 / float(len(chances))
        for seat in range(len(chances)):
            chances[seat] = even + (chances[seat] - even) / (1.0 + _PATIENCE * float(played))
