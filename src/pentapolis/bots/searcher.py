"""The bot that looks ahead."""

import math
from typing import NamedTuple

from pentapolis.bots.advisors import Source, own_advisor, strongest_advisor
from pentapolis.bots.base import BuiltInBot, state_to_act_in
from pentapolis.bots.levels import levels_of
from pentapolis.bots.search.race import Search
from pentapolis.core.game import Game, View
from pentapolis.core.state import State

NO_LIMIT = 2**40
_VISITS_OF_AN_ONLY_MOVE = 16
_HARD_SECONDS = 0.6
"""About four times what its iterations take, so that only a very slow machine meets it."""


class Verdict(NamedTuple):
    """What search found out about one move."""

    action: int
    visits: int
    value: float | None
    """The mover's mean chance of winning over those visits, or `None` if there were none."""


class SearchBot(BuiltInBot):
    """Its budget is for one decision. With iterations alone, a seed gives the same moves."""

    def __init__(
        self,
        seed: int,
        iterations: int = NO_LIMIT,
        seconds: float = math.inf,
        source: Source = own_advisor,
    ) -> None:
        super().__init__(seed, source)
        self.iterations = iterations
        self.seconds = seconds

    def think(self, state: State) -> int:
        search = Search(state, self.advisor(state.game), self.rng)
        return search.run(self.iterations, self.seconds)

    def analyse(self, game: Game, view: View) -> list[Verdict]:
        """Every legal move: first the one that `choose` would give, then the most visited."""
        state = self.imagined(state_to_act_in(game, view))
        search = Search(state, self.advisor(game), self.rng)
        best = search.run(self.iterations, self.seconds)
        search.sound_out(min(self.iterations, _VISITS_OF_AN_ONLY_MOVE))
        nodes = {node.action: node for node in search.starters}
        verdicts = [
            Verdict(action, node.visits, node.total / int(node.visits))
            if (node := nodes.get(action)) and node.visits
            else Verdict(action, 0, None)
            for action in state.legal_actions()
        ]
        return sorted(verdicts, key=lambda verdict: (verdict.action != best, -verdict.visits))


class HardBot(SearchBot):
    """Its budget is iterations, so a slow or busy machine makes it slower and no weaker."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed, seconds=_HARD_SECONDS, source=strongest_advisor)

    def imagined(self, state: State) -> State:
        self.iterations = levels_of(state.game).iterations_with(self.advisor(state.game))
        return super().imagined(state)
