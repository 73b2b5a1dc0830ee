"""The bots that do not look ahead."""

from pentapolis.bots.base import BuiltInBot, advice_on
from pentapolis.bots.levels import levels_of
from pentapolis.core.state import State


class RandomBot(BuiltInBot):
    def think(self, state: State) -> int:
        legal = state.legal()
        return legal.at(self.rng.randrange(legal.count))


class GreedyBot(BuiltInBot):
    """Takes the action that the game's advisor likes best."""

    def think(self, state: State) -> int:
        return advice_on(self.advisor(state.game), state).best(self.rng)


class EasyBot(BuiltInBot):
    """Errs as a beginner does: it takes one of the better moves, but often not the best."""

    _CHOICES = 4

    def think(self, state: State) -> int:
        advisor = self.advisor(state.game)
        advice, blur = advice_on(advisor, state), levels_of(state.game).blur * advisor.doubt

        def as_it_seems(index: int) -> float:
            error = self.rng.random() + self.rng.random() - 1
            return advice.worths[index] + 2 * blur * error

        return advice.actions[max(advice.ranking(self._CHOICES), key=as_it_seems)]
