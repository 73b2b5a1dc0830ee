"""An advisor that corrects a game's own, its teacher, with a network."""

import math
import zlib
from collections.abc import Callable
from typing import Any, Final, final

from librt.random import Random
from librt.vecs import append, vec
from mypy_extensions import i64

from pentapolis.bots.search.network import Network
from pentapolis.core.advisor import Advice, Advisor, Remarks
from pentapolis.core.features import Features
from pentapolis.core.state import State

BREADTH: Final = 8
"""How many of the teacher's best offers are considered."""

# The rows of a network's outputs, which follow one for each of the teacher's own topics.
GAP: Final = 0
"""Weighs how far an offer's worth is below the best."""
TRUST: Final = 1
"""What the teacher's standings are multiplied by."""
REASONS: Final = 2
"""A liking for each reason that the teacher gives, by a checksum of it."""
REASON_ROWS: Final = 128
SEATS: Final = 130
"""What is added to each seat's standing, counted from the viewer. A row for each action follows."""

_DOUBT: Final = 0.3


@final
class Learned(Advisor):
    """An offer's worth is a logit: the sum of the remarks on it, as the network weighs them."""

    def __init__(self, game: Any, teacher: Advisor, network: Network, width: i64) -> None:
        super().__init__(doubt=_DOUBT, horizon=teacher.horizon)
        self.rounds_ahead = teacher.rounds_ahead
        self.teacher = teacher
        self.seen = Features(width)
        self.remarks = Remarks()
        """On the offers of the latest advice, if there was a choice. Training reads them."""
        self._network = network
        self._observe: Callable[[State, int, Features], None] = game.observe
        players: i64 = game.players
        self._players = players
        self._first_row = teacher.topics
        self._offers = Advice()
        self._taught = vec[float]([0.0] * players)
        self._standings = vec[float]([0.0] * players)
        self._rows_of_reasons: dict[str, int] = {}

    def advise(self, state: State, out: Advice) -> None:
        offers, remarks, first = self._offers, self.remarks, out.count
        offers.clear()
        remarks.count = 0
        self.teacher.advise(state, offers)
        ranking = offers.ranking(BREADTH)
        for index in ranking:
            out.offer(offers.actions[index], 0.0, offers.reasons[index])
        if offers.count > 1:
            self._remark(state, ranking)
            self.observe(state, state.player)
            self._network.look(self.seen)
        for index in range(remarks.count):
            weight = self._network.output(remarks.topics[index])
            out.worths[first + remarks.moves[index]] += remarks.amounts[index] * weight

    def judge(self, state: State, viewer: i64, out: vec[float]) -> None:
        """Fill in every seat's standing at once."""
        network, players = self._network, self._players
        self.observe(state, viewer)
        network.look(self.seen)
        mean = 0.0
        for seat in range(players):
            self._taught[seat] = self.teacher.evaluate(state, seat)
            mean += self._taught[seat] / float(players)
        trust = network.output(self._first_row + TRUST)
        for steps in range(players):
            seat = (viewer + steps) % players
            added = network.output(self._first_row + SEATS + steps)
            out[seat] = trust * (self._taught[seat] - mean) + added

    def evaluate(self, state: State, seat: i64) -> float:
        self.judge(state, max(state.player, 0), self._standings)
        return self._standings[seat]

    def playout(self, state: State, rng: Random) -> i64:
        if self.teacher.lends_playouts:
            return self.teacher.playout(state, rng)
        return super().playout(state, rng)

    def observe(self, state: State, viewer: i64) -> None:
        self.seen.clear()
        self._observe(state, viewer, self.seen)

    def _remark(self, state: State, ranking: vec[i64]) -> None:
        offers, remarks, first_row = self._offers, self.remarks, self._first_row
        actions = vec[i64](capacity=BREADTH)
        for move in range(i64(len(ranking))):
            index = ranking[move]
            actions = append(actions, offers.actions[index])
            behind = (offers.worths[ranking[0]] - offers.worths[index]) / self.teacher.doubt
            # The logarithm keeps a huge gap from drowning all else.
            remarks.add(move, first_row + GAP, -math.log(1.0 + min(behind, 1e6)))
            remarks.add(move, first_row + self._row_of(offers.reasons[index]), 1.0)
            remarks.add(move, first_row + SEATS + self._players + actions[move], 1.0)
        if self.teacher.topics:
            self.teacher.remark(state, actions, remarks)

    def _row_of(self, reason: str) -> i64:
        if reason not in self._rows_of_reasons:
            self._rows_of_reasons[reason] = REASONS + zlib.crc32(reason.encode()) % REASON_ROWS
        return self._rows_of_reasons[reason]
