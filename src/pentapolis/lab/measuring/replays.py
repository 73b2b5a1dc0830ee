"""Games in which the lab hands out the cards.

Deals and some picks go by a lot that is loaded in favour of the cards in doubt. One of those is
also the game's *subject*. At a moment when a seat could get it, the game forks: it is played to the
end with that card and without it, on the same dice.
"""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean
from typing import NamedTuple, TypeVar

from librt.random import Random

from pentapolis.bots.base import Bot, advice_on
from pentapolis.bots.play import BotFailure, ask, seat_bots
from pentapolis.core.errors import IllegalAction, quoted
from pentapolis.core.record import Record
from pentapolis.core.state import CHANCE, OVER, State
from pentapolis.lab.lineup import Lineup
from pentapolis.lab.measuring.dice import Dice
from pentapolis.lab.measuring.focus import Focus
from pentapolis.lab.measuring.judging import Judge, Outlook
from pentapolis.lab.measuring.notes import Card, Notes, Sample
from pentapolis.lab.measuring.trials import (
    ALONE,
    DEALT,
    FORCED,
    Ledger,
    Lot,
    Odds,
    deal_of,
    odds_of,
)

T = TypeVar("T")


class _Moment(NamedTuple):
    """When a seat was about to get a card."""

    seat: int
    outlook: Outlook
    luck: float
    """The seat's, up to then."""


class _Fork(NamedTuple):
    how: str
    card: Card
    moment: _Moment
    with_it: int
    without_it: int


@dataclass
class _Line:
    """A line of play."""

    state: State
    dice: Dice
    luck: list[float]
    """What the dice have done to each seat's chances."""
    actions: list[int] = field(default_factory=list)
    lots: list[tuple[Lot, _Moment]] = field(default_factory=list)
    subject: Card | None = None
    """At which it is still to fork."""
    barred: tuple[int, int, Card] | None = None
    """A round, and a seat that goes without a card for the rest of it."""
    has_begun: bool = False
    """Before the first decision a state may be too bare to judge."""

    def branch(self, action: int) -> "_Line":
        state = self.state.copy()
        state.advance(action)
        line = _Line(state, self.dice.copy(), self.luck[:], [*self.actions, action])
        line.has_begun = self.has_begun
        return line

    def sample(self, moment: _Moment) -> Sample:
        luck = self.luck[moment.seat] - moment.luck
        return moment.outlook.sample(moment.seat, self.state.result(), luck)


class Replayer:
    def __init__(self, lineup: Lineup, focus: Focus) -> None:
        self._lineup, self._focus = lineup.apart("forced"), focus
        self._game = lineup.game
        self._advisor, self._judge = lineup.game.make_advisor(), Judge(lineup.game)
        # To judge every side of every die takes as long as quick bots need for another game.
        self._judges_dice = lineup.is_slow()

    def play(self, number: int, notes: Notes) -> None:
        seed, focus = self._lineup.seed_of(number), self._focus
        rng = random.Random(seed)
        trunk = _Line(self._game.new_state(), Dice(rng.getrandbits(62)), [0.0] * self._game.players)
        if any(focus.doubts.values()):
            trunk.subject = _draw(focus.doubts, rng.random())
        fork = self._play_on(trunk, number, seed)
        ends = [trunk]
        if fork:
            ends = [trunk.branch(fork.without_it), trunk.branch(fork.with_it)]
            if fork.how == ALONE:
                ends[0].barred = trunk.state.round, fork.moment.seat, fork.card
            for end in ends:
                self._play_on(end, number, f"{seed}/fork")
        self._note(notes, number, trunk, fork, ends)
        if lots := trunk.lots + ends[0].lots:
            notes.samples.append(ends[0].sample(rng.choice(lots)[1]))

    def _note(
        self, notes: Notes, number: int, trunk: _Line, fork: _Fork | None, ends: Sequence[_Line]
    ) -> None:
        ledger, surprise = Ledger(notes, self._focus.giants), self._focus.forecast.surprise
        for label, end in zip(("forced", "replayed"), ends, strict=False):
            notes.shown_by(f"{label}-{number + 1}", end.actions)
            for lot, moment in end.lots:
                ledger.add_lot(lot, *surprise(end.sample(moment)))
        if fork:
            for lot, moment in trunk.lots:
                won, gained = zip(*(surprise(end.sample(moment)) for end in ends), strict=True)
                ledger.add_lot(lot, fmean(won), fmean(gained))
            without, with_it = (surprise(end.sample(fork.moment)) for end in ends)
            difference = with_it[0] - without[0], with_it[1] - without[1]
            ledger.add_pair(fork.how, fork.card, *difference)
            ledger.show(fork.how, fork.card, *with_it)
        ledger.close()

    def _play_on(self, line: _Line, number: int, seed: str) -> _Fork | None:
        """To the end, or to a fork. Both lines then get new bots, which break ties alike."""
        state, names = line.state, self._lineup.names(number)
        bots = seat_bots(names, seed)
        while (player := state.player) != OVER:
            if player == CHANCE:
                step = self._roll(line)
            else:
                line.has_begun = True
                step = self._pick(line, self._ask(line, bots[player], names))
            if isinstance(step, _Fork):
                return step
            line.actions.append(step)
            state.advance(step)
        return None

    def _ask(self, line: _Line, bot: Bot, names: Sequence[str]) -> int:
        state = line.state
        try:
            action = ask(bot, state)
            if type(action) is not int or not state.legal().has(action):
                state.copy().apply(action)
            return int(action)
        except (Exception, SystemExit) as error:
            fault = error if isinstance(error, IllegalAction) else f"It raised {quoted(error, 300)}"
            texts = [self._game.action_texts[action] for action in line.actions]
            record = replace(Record.of(self._game, texts, None), names=names)
            place = f"at move {len(texts) + 1} of a game with forced picks"
            raise BotFailure(f"{names[state.player]} failed {place}. {fault}", record) from error

    def _roll(self, line: _Line) -> int | _Fork:
        state = line.state
        legal = state.legal()
        rng = line.dice.for_roll(state.round, legal.total_weight)
        seat = self._game.dealt_to(state, legal.at(0))
        if seat is not None and len(deal := deal_of(state)) > 1:
            cards = self._draw_cards(line, DEALT, odds_of(deal), seat, rng)
            return self._step(line, DEALT, seat, [_draw(deal[c], rng.random()) for c in cards])
        action = legal.by_weight(rng.random())
        if self._judges_dice and line.has_begun:
            for seat, luck in enumerate(self._judge.luck(state, action)):
                line.luck[seat] += luck
        return action

    def _pick(self, line: _Line, action: int) -> int | _Fork:
        """The bot's action, unless the lab overrules it."""
        state, focus, seat = line.state, self._focus, line.state.player
        wanted = self._game.card_of(state, action)
        if wanted is None and line.subject not in focus.unwanted:
            return action
        rng = line.dice.for_pick(state.round, seat)
        cards = {each: self._game.card_of(state, each) for each in state.legal_actions()}

        def best(card: Card | None, takes_it: bool = True) -> int:
            fitting = [each for each in cards if (cards[each] == card) == takes_it]
            is_free = action in fitting or not fitting
            return action if is_free else self._best_of(fitting, state, rng)

        if line.barred == (state.round, seat, wanted):
            return best(wanted, takes_it=False)
        subject = line.subject
        if subject in focus.alone and subject in cards.values():
            is_moment = subject == wanted or subject in focus.unwanted
            if is_moment and len({*cards.values()}) > 1 and self._forks(line, rng):
                return self._step(line, ALONE, seat, [best(subject), best(subject, takes_it=False)])
        offer = [card for card in cards.values() if card and wanted and card[0] == wanted[0]]
        fair: Odds = dict.fromkeys(offer, 1 / max(len({*offer}), 1))
        if len(fair) < 2:
            return action
        chance = focus.chance_of_forcing(offer)
        drawn = self._draw_cards(line, FORCED, fair, seat, rng, chance)
        return self._step(line, FORCED, seat, [best(card) for card in drawn] or [action])

    def _draw_cards(
        self, line: _Line, how: str, fair: Odds, seat: int, rng: Random, chance: float = 1
    ) -> list[Card | None]:
        """The subject and another, for a fork. Or else, with this `chance`, one card by lot."""
        focus, subject = self._focus, line.subject
        if subject and subject in fair and subject not in focus.alone:
            others = {card: p for card, p in fair.items() if card not in (subject, *focus.giants)}
            if others and self._forks(line, rng):
                return [subject, _draw(others, rng.random())]
        if rng.random() >= chance:
            return []
        loaded = focus.loaded(fair)
        got = _draw(loaded, rng.random())
        line.lots.append((Lot(how, fair, loaded, got), self._moment(line, seat)))
        return [got]

    def _forks(self, line: _Line, rng: Random) -> bool:
        """Not always at the first chance, or a card would be judged by the opening alone."""
        return line.subject is not None and rng.random() * self._focus.moments[line.subject] < 1

    def _step(self, line: _Line, how: str, seat: int, actions: Sequence[int]) -> int | _Fork:
        if len(actions) == 1 or line.subject is None:
            return actions[0]
        return _Fork(how, line.subject, self._moment(line, seat), *actions)

    def _moment(self, line: _Line, seat: int) -> _Moment:
        even = Outlook.even(self._game.players)
        outlook = self._judge.outlook(line.state) if line.has_begun else even
        return _Moment(seat, outlook, line.luck[seat])

    def _best_of(self, actions: Sequence[int], state: State, rng: Random) -> int:
        """As the advisor says, or else by looking one step ahead."""
        if len(actions) == 1:
            return actions[0]
        seat = state.player
        imagined = state.imagine(seat, rng)
        advice = advice_on(self._advisor, imagined)
        worths = {advice.actions[at]: advice.worths[at] for at in range(advice.count)}
        if advised := [action for action in actions if action in worths]:
            return max(advised, key=worths.__getitem__)

        def chance_after(action: int) -> float:
            after = imagined.copy()
            after.advance(action)
            after.roll(rng)
            return self._judge.chances(after)[seat]

        return max(actions, key=chance_after)


def _draw(weights: Mapping[T, float], fraction: float) -> T:
    left = fraction * sum(weights.values())
    for thing, weight in weights.items():
        left -= weight
        if left < 0:
            return thing
    return max(weights, key=weights.__getitem__)  # rounding left a sliver
