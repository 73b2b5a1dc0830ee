"""The root of the search: candidate moves race each other through the same imagined worlds.

Board games are noisy, and most of the noise is common to all moves. So every candidate is tried in
each world, with the same dice, and only the differences count. The advisor's order is the prior
belief, which those differences overturn once they stand out from their own spread.
"""

import math
from typing import Final, final

from librt.random import Random
from librt.time import time
from librt.vecs import append, vec
from mypy_extensions import i64

from pentapolis.bots.search import heed_interrupts
from pentapolis.bots.search.luck import SEEDS
from pentapolis.bots.search.playout import Playout
from pentapolis.bots.search.tree import RIPE, Node
from pentapolis.core.advisor import Advice, Advisor
from pentapolis.core.state import State

_FIELD: Final = 12
# In winning chances: what one `doubt` of worth is believed to cost, and how far off that can be.
_SLOPE: Final = 0.006
_SURPRISE: Final = 0.04
# The spread of a difference that is assumed before any is seen, and for how many worlds it counts.
_NOISE: Final = 0.2
_NOISE_WEIGHT: Final = 2.0
_HOPELESS: Final = 2.5
"""Standard deviations behind the leader at which a candidate drops out."""


@final
class Candidate:
    def __init__(self, node: Node, prior: float) -> None:
        self.node = node
        self.prior = prior
        self.results = vec[float]()
        """The mover's winning chance in each world so far."""
        self.edge = prior
        """How much better than the favourite it is now believed to be, give or take `spread`."""
        self.spread = _SURPRISE

    def compare(self, favourite: "Candidate") -> None:
        worlds = float(len(self.results))
        total = 0.0
        squares = 0.0
        for index in range(len(self.results)):
            difference = self.results[index] - favourite.results[index]
            total += difference
            squares += difference * difference
        scatter = squares - total * total / worlds + _NOISE_WEIGHT * _NOISE * _NOISE
        variance = scatter / (worlds - 1.0 + _NOISE_WEIGHT) / worlds
        trust = _SURPRISE * _SURPRISE / (_SURPRISE * _SURPRISE + variance)
        believed = self.prior - favourite.prior
        self.edge = believed + trust * (total / worlds - believed)
        self.spread = 0.0 if self is favourite else math.sqrt(trust * variance)


@final
class Search:
    """One decision. An iteration is one candidate tried in one world."""

    def __init__(self, state: State, advisor: Advisor, rng: Random) -> None:
        self.iterations: i64 = 0
        self._state = state
        self._advisor = advisor
        self._rng = rng
        self._has_secrets: bool = state.game.about.has_secrets
        self._playout = Playout(advisor, state.game.players)
        self._advice = Advice()
        advisor.advise(state, self._advice)
        self._field: list[Candidate] = []
        worths = self._advice.worths
        ranking = self._advice.ranking(_FIELD)
        for index in ranking:
            gap = (worths[ranking[0]] - worths[index]) / advisor.doubt
            node = Node(self._advice.actions[index], state.player)
            self._field.append(Candidate(node, -_SLOPE * gap))
        self.starters = [candidate.node for candidate in self._field]

    def run(self, most_iterations: i64, most_seconds: float) -> i64:
        """The best action. It stops at either limit, or sooner when one candidate is left."""
        start = time()
        self._keep(max(2, most_iterations // 8))
        starters = float(len(self._field))
        worlds: i64 = 0
        next_count: i64 = 2
        while len(self._field) > 1 and self.iterations + len(self._field) <= most_iterations:
            seed = self._rng.randrange(SEEDS)
            for candidate in self._field:
                # The clock can be set back, which must not prolong the search.
                if abs(time() - start) >= most_seconds:
                    return self._leader(worlds).node.action
                candidate.results = append(candidate.results, self._try(candidate.node, seed))
            worlds += 1
            if worlds == next_count:
                next_count += 1 + worlds // 8
                spent = max(
                    float(self.iterations) / float(most_iterations),
                    abs(time() - start) / most_seconds,
                )
                size = math.ceil(starters * math.pow(2.0 / starters, 1.5 * spent))
                self._thin(worlds, max(2, size))
        return self._leader(worlds).node.action

    def sound_out(self, visits: i64) -> None:
        """Try a move that had no rival to race, just to learn its value."""
        while len(self.starters) == 1 and self.iterations < visits:
            self._try(self.starters[0], self._rng.randrange(SEEDS))

    def _try(self, root: Node, seed: i64) -> float:
        heed_interrupts()
        self.iterations += 1
        seat = self._state.player
        world = self._playout.begin(self._state, seat, seed)
        world.advance(root.action)
        path = [root]
        node = root
        while world.player >= 0 and node.visits >= RIPE:
            if not node.children or (self._has_secrets and world.player != seat):
                self._advice.clear()
                self._advisor.advise(world, self._advice)
                node.offer(self._advice, world.player, self._advisor.doubt)
            node = node.select()
            path.append(node)
            world.advance(node.action)
        self._playout.finish(world, len(path))
        chances = self._playout.chances
        for node in path:
            node.visits += 1
            node.total += chances[node.mover]
        return chances[seat]

    def _leader(self, worlds: i64) -> Candidate:
        leader = self._field[0]
        if worlds > 0:
            for candidate in self._field:
                candidate.results = candidate.results[:worlds]
                candidate.compare(self._field[0])
                if candidate.edge > leader.edge:
                    leader = candidate
        return leader

    def _thin(self, worlds: i64, size: i64) -> None:
        leader = self._leader(worlds)
        self._field = [
            candidate
            for candidate in self._field
            if leader.edge - candidate.edge <= _HOPELESS * (candidate.spread + leader.spread)
        ]
        self._keep(size)

    def _keep(self, size: i64) -> None:
        """Drop the least hopeful. The rest stay in the advisor's order."""
        while len(self._field) > size:
            worst = self._field[-1]
            for candidate in self._field:
                if candidate.edge < worst.edge:
                    worst = candidate
            self._field.remove(worst)
