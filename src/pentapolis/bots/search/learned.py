"""An advisor that corrects a game's own with a network."""

import math
import zlib
from collections.abc import Callable
from typing import Any, Final, final

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.bots.search.network import Network
from pentapolis.core.advisor import Advice, Advisor
from pentapolis.core.features import Features
from pentapolis.core.state import OVER, State

BREADTH: Final = 8
"""How many of the teacher's best offers are considered."""

# The rows of a network's outputs. The first three weigh the terms that describe an offer.
GAP: Final = 0
"""How far the offer's worth is below the best."""
TEACHERS_GAIN: Final = 1
"""How much better it leaves the mover than the best offer does, by the teacher's `evaluate`."""
GAIN: Final = 2
"""The same by the network's standings."""
TERMS: Final = 3
TRUST: Final = 3
"""What the teacher's standings are multiplied by."""
REASONS: Final = 4
"""A liking for each reason that the teacher gives, by a checksum of it."""
REASON_ROWS: Final = 128
SEATS: Final = 132
"""What is added to each seat's standing, counted from the viewer. A row for each action follows."""

_SURE: Final = 8.0
"""The log-odds of a game that is over."""
_GAIN_UNIT: Final = 0.1


@final
class Learned(Advisor):
    """Its worths are logits. One that `foresees` also looks at the state that each offer leaves."""

    def __init__(self, game: Any, network: Network, width: i64, foresees: bool) -> None:
        teacher: Advisor = game.make_advisor()
        super().__init__(doubt=0.7, horizon=teacher.horizon)
        self.rounds_ahead = teacher.rounds_ahead
        self.teacher = teacher
        self.foresees = foresees
        self.terms = vec[float]([0.0] * (BREADTH * TERMS))
        """Those of each offer of the latest advice, if there was a choice. Training reads them."""
        self.reason_rows = vec[i64]([0] * BREADTH)
        self._network = network
        self._observe: Callable[[State, int, Features], None] = game.observe
        self._seen = Features(width)
        players: i64 = game.players
        self._players = players
        self._offers = Advice()
        self._taught = vec[float]([0.0] * players)
        self._standings = vec[float]([0.0] * players)
        self._rows_of_reasons: dict[str, int] = {}

    def advise(self, state: State, out: Advice) -> None:
        offers, terms, network = self._offers, self.terms, self._network
        offers.clear()
        self.teacher.advise(state, offers)
        if offers.count == 1:
            out.offer(offers.actions[0], 0.0, offers.reasons[0])
            return
        ranking = offers.ranking(BREADTH)
        if self.foresees:
            self._foresee(state, ranking)
        self._look(state, state.player)
        gap, gain = network.output(GAP), network.output(GAIN)
        teachers_gain = network.output(TEACHERS_GAIN)
        for place in range(i64(len(ranking))):
            index, at = ranking[place], place * TERMS
            action, reason = offers.actions[index], offers.reasons[index]
            behind = offers.worths[index] - offers.worths[ranking[0]]
            terms[at + GAP] = _damped(behind / self.teacher.doubt)
            self.reason_rows[place] = self._row_of(reason)
            worth = network.output(self.reason_rows[place])
            worth += network.output(SEATS + self._players + action)
            worth += gap * terms[at + GAP] + gain * terms[at + GAIN]
            out.offer(action, worth + teachers_gain * terms[at + TEACHERS_GAIN], reason)

    def judge(self, state: State, viewer: i64, out: vec[float]) -> None:
        """Fill in every seat's standing at once."""
        network, players = self._network, self._players
        self._look(state, viewer)
        mean = 0.0
        for seat in range(players):
            self._taught[seat] = self.teacher.evaluate(state, seat)
            mean += self._taught[seat] / float(players)
        trust = network.output(TRUST)
        for steps in range(players):
            seat = (viewer + steps) % players
            out[seat] = trust * (self._taught[seat] - mean) + network.output(SEATS + steps)

    def evaluate(self, state: State, seat: i64) -> float:
        self.judge(state, max(state.player, 0), self._standings)
        return self._standings[seat]

    def playout(self, state: State, rng: Random) -> i64:
        return self.teacher.playout(state, rng)

    def _look(self, state: State, viewer: i64) -> None:
        self._seen.clear()
        self._observe(state, viewer, self._seen)
        self._network.look(self._seen)

    def _foresee(self, state: State, ranking: vec[i64]) -> None:
        mover = state.player
        first_taught = first_odds = 0.0
        for place in range(i64(len(ranking))):
            after = state.copy()
            after.advance(self._offers.actions[ranking[place]])
            if after.player == OVER:
                taught = odds = _SURE if mover in after.result().winners else -_SURE
            else:
                self.judge(after, mover, self._standings)
                taught, odds = _log_odds(self._taught, mover), _log_odds(self._standings, mover)
            if place == 0:
                first_taught, first_odds = taught, odds
            at = place * TERMS
            self.terms[at + TEACHERS_GAIN] = _damped((taught - first_taught) / _GAIN_UNIT)
            self.terms[at + GAIN] = _damped((odds - first_odds) / _GAIN_UNIT)

    def _row_of(self, reason: str) -> i64:
        if reason not in self._rows_of_reasons:
            self._rows_of_reasons[reason] = REASONS + zlib.crc32(reason.encode()) % REASON_ROWS
        return self._rows_of_reasons[reason]


def _damped(value: float) -> float:
    """Much the same near 0, but a huge value cannot drown all else."""
    return math.copysign(math.log(1.0 + min(abs(value), 1e6)), value)


def _log_odds(standings: vec[float], seat: i64) -> float:
    """Of winning. Alone at the table, a seat has only its standing to go by."""
    if len(standings) == 1:
        return standings[0]
    rivals = 1e-9
    for rival in range(i64(len(standings))):
        if rival != seat:
            rivals += math.exp(min(standings[rival] - standings[seat], 20.0))
    return -math.log(rivals)
