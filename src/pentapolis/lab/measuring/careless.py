"""Games in which one bot plays worse than it can, to set luck against skill."""

import random

from pentapolis.bots.base import Bot, BuiltInBot
from pentapolis.bots.play import ask
from pentapolis.core.state import State
from pentapolis.lab.keys import CARELESS
from pentapolis.lab.lineup import Lineup
from pentapolis.lab.measuring.notes import Notes, lead

CARELESS_PERCENTS = (10, 30, 100)


class _Careless(BuiltInBot):
    def __init__(self, bot: Bot, percent: int, lots: random.Random) -> None:
        super().__init__(0)
        self._bot, self._percent, self._lots = bot, percent, lots

    def choose_quickly(self, state: State) -> int:
        action, legal = ask(self._bot, state), state.legal_actions()
        if action in legal and self._lots.randrange(100) < self._percent:
            return self._lots.choice(legal)
        return action


def play_careless(lineup: Lineup, number: int, notes: Notes) -> None:
    """One seat makes some of its decisions at random, and the others play as well as they can."""
    lineup = lineup.apart("careless")
    lots = random.Random(lineup.seed_of(number))
    percent = CARELESS_PERCENTS[number % len(CARELESS_PERCENTS)]
    careless = lots.randrange(lineup.game.players)  # taking turns would keep step with the bots'
    match = lineup.play(
        number, lambda at, bot: _Careless(bot, percent, lots) if at == careless else bot
    )
    outcome = match.state.result()
    notes.shown_by(f"careless-{number + 1}", [step.action for step in match.history])
    notes.add(CARELESS(percent), outcome.share(careless))
    notes.show(CARELESS(percent), lead(outcome.scores, careless))
