"""What a game knows about playing well. The bots are written against this alone."""

import math
from typing import Final, final

from librt.random import Random
from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from pentapolis.core.state import OVER, State

_SURE: Final = 8.0
"""The log-odds of a game that is over."""


@final
class Advice:
    """The actions worth a thought, each with its worth and a reason that a player could read."""

    def __init__(self) -> None:
        self.count: i64 = 0
        self.actions = vec[i64]()
        self.worths = vec[float]()
        self.reasons: list[str] = []

    def clear(self) -> None:
        self.count = 0

    def offer(self, action: i64, worth: float, reason: str) -> None:
        """Put forward a legal action, once. `reason` is a message id, or else a fixed sentence."""
        if self.count < len(self.actions):
            self.actions[self.count] = action
            self.worths[self.count] = worth
            self.reasons[self.count] = reason
        else:
            self.actions = append(self.actions, action)
            self.worths = append(self.worths, worth)
            self.reasons.append(reason)
        self.count += 1

    def best(self, rng: Random) -> i64:
        """The action of most worth, with ties drawn by lot."""
        worths = self.worths
        best: i64 = 0
        ties: i64 = 1
        for index in range(1, self.count):
            if worths[index] > worths[best]:
                best = index
                ties = 1
            elif worths[index] == worths[best]:
                ties += 1
                if rng.randrange(ties) == 0:
                    best = index
        return self.actions[best]

    def ranking(self, most: i64) -> vec[i64]:
        """The places of the best offers, best first."""
        worths = self.worths
        order = vec[i64](capacity=most)
        for index in range(self.count):
            if len(order) < most:
                order = append(order, index)
            elif worths[index] <= worths[order[most - 1]]:
                continue
            place = len(order) - 1
            while place > 0 and worths[order[place - 1]] < worths[index]:
                order[place] = order[place - 1]
                place -= 1
            order[place] = index
        return order


@final
class Remarks:
    """What was noticed about some moves: amounts, each on a topic that a network weighs."""

    def __init__(self) -> None:
        self.count: i64 = 0
        self.moves = vec[i64]()
        self.topics = vec[i64]()
        self.amounts = vec[float]()

    def add(self, move: i64, topic: i64, amount: float) -> None:
        """`move` is a place in the list of actions. An amount should be of about the size of 1."""
        count = self.count
        if count == len(self.moves):
            self.moves, self.topics = append(self.moves, 0), append(self.topics, 0)
            self.amounts = append(self.amounts, 0.0)
        self.moves[count], self.topics[count], self.amounts[count] = move, topic, amount
        self.count = count + i64(amount != 0.0)


@mypyc_attr(allow_interpreted_subclasses=True)
class Advisor:
    """It is only ever shown imagined states, and its answers depend on the state alone.

    This base knows nothing but the score, which is enough for `search` to play a new game.
    """

    def __init__(self, doubt: float = 1.0, horizon: i64 = 40) -> None:
        self.doubt = doubt
        """A gap in worth so small that the lesser action may well be the better one."""
        self.horizon = horizon
        """How many decisions search plays ahead before it trusts `evaluate`."""
        self.rounds_ahead: i64 = 0
        """If not 0, search stops sooner: when this many new rounds have begun.

        All moves are then judged at the same point of the game, however many steps each took.
        """
        self.lends_playouts = False
        """Whether a network's search uses `playout` too, and not its own far slower advice."""
        self.topics: i64 = 1
        """Those of `remark` are below this. With none, it is not called."""
        self._advice = Advice()

    def advise(self, state: State, out: Advice) -> None:
        """Offer at least one action for the acting seat. `greedy` takes the best."""
        legal = state.legal()
        for index in range(legal.count):
            after = state.copy()
            after.advance(legal.at(index))
            gain = after.score(state.player) - state.score(state.player)
            out.offer(legal.at(index), float(gain), "It scores most right now.")

    def remark(self, state: State, actions: vec[i64], out: Remarks) -> None:
        """Point out what the worths of these offers leave out. Training finds what it is worth.

        This base says how much better each leaves the mover standing than the first does.
        """
        first = 0.0
        for move in range(i64(len(actions))):
            after = state.copy()
            after.advance(actions[move])
            lead = self._lead(after, state.player)
            first = lead if move == 0 else first
            out.add(move, 0, math.copysign(math.log(1.0 + 10.0 * abs(lead - first)), lead - first))

    def evaluate(self, state: State, seat: i64) -> float:
        """The seat's standing in a live game, such that a softmax gives the winning chances."""
        return float(state.score(seat))

    def playout(self, state: State, rng: Random) -> i64:
        """A sensible action, found quickly: search calls this far more than anything else."""
        self._advice.clear()
        self.advise(state, self._advice)
        return self._advice.best(rng)

    def _lead(self, state: State, seat: i64) -> float:
        """Over the best rival."""
        if state.player == OVER:
            return _SURE if seat in state.result().winners else -_SURE
        best = -math.inf
        for rival in range(state.game.players):
            best = best if rival == seat else max(best, self.evaluate(state, rival))
        return min(max(self.evaluate(state, seat) - best, -_SURE), _SURE)
