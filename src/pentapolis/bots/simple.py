"""The bots that do not look ahead."""

from pentapolis.bots.base import BuiltInBot
from pentapolis.core.advisor import Advice
from pentapolis.core.state import State


class RandomBot(BuiltInBot):
    def think(self, state: State) -> int:
        legal = state.legal()
        return legal.at(self.rng.randrange(legal.count))


class GreedyBot(BuiltInBot):
    """Takes the action that the game's advisor likes best."""

    def think(self, state: State) -> int:
        advice = Advice()
        self.advisor(state.game).advise(state, advice)
        return advice.best(self.rng)
