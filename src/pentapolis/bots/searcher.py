"""The bot that looks ahead."""

import math

from pentapolis.bots.base import BuiltInBot
from pentapolis.bots.search.race import Search
from pentapolis.core.state import State

NO_LIMIT = 2**40


class SearchBot(BuiltInBot):
    """Its budget is for one decision. With iterations alone, a seed gives the same moves."""

    def __init__(self, seed: int, iterations: int = NO_LIMIT, seconds: float = math.inf) -> None:
        super().__init__(seed)
        self.iterations = iterations
        self.seconds = seconds

    def think(self, state: State) -> int:
        search = Search(state, self.advisor(state.game), self.rng)
        return search.run(self.iterations, self.seconds)
