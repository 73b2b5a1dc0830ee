"""Games in which the lab meddles: with the cards that bots pick, or with how well one plays."""

import random
from collections.abc import Callable

from librt.random import Random

from pentapolis.bots.base import Bot, BuiltInBot
from pentapolis.bots.play import ask
from pentapolis.core.advisor import Advice, Advisor
from pentapolis.core.state import State
from pentapolis.lab.keys import CARELESS
from pentapolis.lab.lineup import Lineup
from pentapolis.lab.measuring.notes import Card, Notes, lead
from pentapolis.lab.measuring.trials import FORCED, Outlook, Trial, note_trials

_FORCED_PICKS = 8  # in a game: more would say more about each card, but in stranger games
CARELESS_PERCENTS = (10, 30, 100)


class _Overruled(BuiltInBot):
    """A bot whose legal choices `overrule` may replace."""

    def __init__(self, bot: Bot, overrule: Callable[[State, int], int]) -> None:
        super().__init__(0)
        self._bot = bot
        self._overrule = overrule

    def choose_quickly(self, state: State) -> int:
        action = ask(self._bot, state)
        return self._overrule(state, action) if action in state.legal_actions() else action


def play_forced(
    lineup: Lineup, number: int, advisor: Advisor, notes: Notes, usual_picks: int
) -> None:
    """Some of the times that a bot takes a card, it gets one of that deck's offer by lot."""
    share = min(max(_FORCED_PICKS / usual_picks, 1 / 4), 2 / 3)
    lineup = lineup.apart("forced")
    lots = random.Random(lineup.seed_of(number))
    rng = Random(lots.getrandbits(62))
    trials: list[Trial] = []

    def overrule(state: State, action: int) -> int:
        wanted = state.game.card_of(state, action)
        if wanted is None or lots.random() >= share:
            return action
        offer = _offer(state, wanted[0])
        if len(offer) < 2:
            return action
        got = lots.choice(list(offer))
        odds = dict.fromkeys(offer, 1 / len(offer))
        trials.append(Trial(state.player, odds, got, Outlook.of(state, advisor)))
        return action if got == wanted else _best_of(offer[got], state, advisor, rng)

    match = lineup.play(number, lambda seat, bot: _Overruled(bot, overrule))
    notes.shown_by(f"forced-{number + 1}", [step.action for step in match.history])
    note_trials(notes, FORCED, trials, match.state.result())


def play_careless(lineup: Lineup, number: int, notes: Notes) -> None:
    """One seat makes some of its decisions at random, and the others play as well as they can."""
    lineup = lineup.apart("careless")
    lots = random.Random(lineup.seed_of(number))
    percent = CARELESS_PERCENTS[number % len(CARELESS_PERCENTS)]
    careless = lots.randrange(lineup.game.players)  # taking turns would keep step with the bots'

    def overrule(state: State, action: int) -> int:
        return lots.choice(state.legal_actions()) if lots.randrange(100) < percent else action

    match = lineup.play(
        number, lambda at, bot: _Overruled(bot, overrule) if at == careless else bot
    )
    outcome = match.state.result()
    notes.shown_by(f"careless-{number + 1}", [step.action for step in match.history])
    notes.add(CARELESS(percent), outcome.share(careless))
    notes.show(CARELESS(percent), lead(outcome.scores, careless))


def _offer(state: State, deck: str) -> dict[Card, list[int]]:
    offer: dict[Card, list[int]] = {}
    for action in state.legal_actions():
        card = state.game.card_of(state, action)
        if card is not None and card[0] == deck:
            offer.setdefault(card, []).append(action)
    return offer


def _best_of(actions: list[int], state: State, advisor: Advisor, rng: Random) -> int:
    """The best way to take a card: as the advisor says, or else by looking one step ahead."""
    if len(actions) == 1:
        return actions[0]
    seat = state.player
    imagined = state.imagine(seat, rng)
    advice = Advice()
    advisor.advise(imagined, advice)
    worths = {advice.actions[at]: advice.worths[at] for at in range(advice.count)}
    if advised := [action for action in actions if action in worths]:
        return max(advised, key=worths.__getitem__)

    def chance_after(action: int) -> float:
        after = imagined.copy()
        after.advance(action)
        after.roll(rng)
        return Outlook.of(after, advisor).chances[seat]

    return max(actions, key=chance_after)
