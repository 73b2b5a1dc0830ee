"""Goes through a finished game, step by step, and notes what a designer would."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise, takewhile

from pentapolis.core.events import Event
from pentapolis.core.game import Game
from pentapolis.core.match import Match
from pentapolis.core.state import CHANCE, OVER, State
from pentapolis.lab import keys
from pentapolis.lab.measuring.judging import Forecast, Judge, Outlook
from pentapolis.lab.measuring.notes import Card, Hand, Notes, lead, margin
from pentapolis.lab.measuring.trials import DEALT, Ledger, Lot, deal_of, odds_of

STAGES = (25, 50, 75, 90)
"""Percentages of a game's rounds, after which the leader is noted."""

Row = dict[str, str | int | float]


class Watcher:
    def __init__(self, match: Match, judge: Judge) -> None:
        self.match = match
        self._game = match.game
        self._judge = judge
        self._kinds = action_kinds(match.game)
        self._outcome = match.state.result()
        self._rounds: int = match.state.round
        self._actions = [step.action for step in match.history]
        deciders = [step.player for step in match.history if step.player != CHANCE]
        self._opener = deciders[0] if deciders else 0
        self._decisions = len(deciders)
        self.events: list[Event] = []
        self._scores: list[list[int]] = []
        """Each seat's, at the end of each round but the last."""
        self._deals: list[tuple[Lot, int, Outlook]] = []
        """Each with its seat."""
        self._standing: State | Outlook = Outlook.even(self._game.players)
        """At the round's first decision. It is judged only if a deal follows."""
        self._turned_up: set[Card] = set()
        """Cards that chance dealt to nobody in particular."""
        self._forced_on_a_seat: set[Card | None] = set()
        self._open: set[int] = set()
        self._taken: set[int] = set()
        self._moves = Counter[tuple[str, int]]()
        """Those that were a choice, by kind and seat."""
        self._offered = Counter[Card]()
        self._picked = Counter[Card]()
        self._choices = Counter[tuple[frozenset[Card], Card | None]]()
        self._held: list[set[str]] = [set() for _ in range(self._game.players)]
        self._replay()

    def note(self, notes: Notes, number: int) -> None:
        notes.shown_by(f"game-{number + 1}", self._actions)
        self._note_result(notes)
        self._note_race(notes)
        self._note_events(notes)
        self._note_choices(notes)
        self._note_cards_seen(notes)
        self._note_styles(notes, "action", self._moves)
        ledger = Ledger(notes)
        for lot, seat, outlook in self._deals:
            ledger.add_lot(lot, *Forecast().surprise(outlook.sample(seat, self._outcome)))
        ledger.close()
        for seat, cards in enumerate(self._held):
            notes.detail.hands.append(Hand(tuple(sorted(cards)), self._outcome.share(seat)))

    def row(self, number: int, bots: Sequence[str]) -> Row:
        """The game as one line of a table."""
        row: Row = {
            "game": number + 1,
            "ending": self._outcome.reason,
            "rounds": self._rounds,
            "decisions": self._decisions,
            "first_seat": self._opener,
            "lead_changes": self._lead_changes(),
        }
        for seat, bot in enumerate(bots):
            row[f"bot_{seat}"] = bot
            row[f"score_{seat}"] = self._outcome.scores[seat]
            row[f"win_{seat}"] = self._outcome.share(seat)
        return row

    def _replay(self) -> None:
        state: State = self._game.new_state()
        state.events = self.events
        looked_in = 0
        for action in self._actions:
            round_before = state.round
            if state.player == CHANCE:
                self._see_deal(state, action)
            else:
                self._see_decision(state, action)
                if looked_in != round_before:
                    self._standing, looked_in = state.copy(), round_before
            state.advance(action)
            if state.round > round_before > 0 and state.player != OVER:
                self._scores.append([state.score(seat) for seat in range(self._game.players)])

    def _see_deal(self, state: State, action: int) -> None:
        got, seat = self._game.card_of(state, action), self._game.dealt_to(state, action)
        if seat is None:
            if got:
                self._turned_up.add(got)
            return
        if got:
            self._held[seat].add(got[1])
        if isinstance(self._standing, State):
            self._standing = self._judge.outlook(self._standing)
        odds = odds_of(deal_of(state))
        self._deals.append((Lot(DEALT, odds, odds, got), seat, self._standing))

    def _see_decision(self, state: State, action: int) -> None:
        legal = state.legal_actions()
        self._open.update(legal)
        self._taken.add(action)
        card_of = self._game.card_of
        if len(legal) == 1:
            self._forced_on_a_seat.add(card_of(state, action))
            return
        self._moves[self._kinds[action], state.player] += 1
        offer = {card for each in legal if (card := card_of(state, each))}
        if not offer:
            return
        self._offered.update(offer)
        picked = card_of(state, action)
        self._choices[_shared(frozenset(offer)), picked] += 1
        if picked:
            self._picked[picked] += 1
            self._held[state.player].add(picked[1])

    def _note_result(self, notes: Notes) -> None:
        outcome, players = self._outcome, self._game.players
        for place in range(players):
            seat = (self._opener + place) % players
            notes.add(keys.SEAT(place), outcome.share(seat))
            notes.show(keys.SEAT(place), outcome.share(seat) * (1 + margin(outcome)))
            notes.show(keys.SEAT(place), -lead(outcome.scores, seat), is_low=True)
        notes.add(keys.ROUNDS(), self._rounds)
        notes.add(keys.LENGTH(self._rounds), 1)
        notes.add(keys.DECISIONS(), self._decisions)
        notes.add(keys.ENDING(outcome.reason), 1)
        notes.show(keys.ENDING(outcome.reason), 0)
        notes.add(keys.WINNING_SCORE(), max(outcome.scores[seat] for seat in outcome.winners))
        notes.add(keys.MARGIN(), margin(outcome))
        notes.add(keys.SHARED(), len(outcome.winners) > 1)
        notes.show(keys.SHARED(), len(outcome.winners))

    def _note_race(self, notes: Notes) -> None:
        notes.add(keys.LEAD_CHANGES(), self._lead_changes())
        stages = stages_of(len(self._scores) + 1)
        for played, scores in enumerate(self._scores, start=1):
            if (leader := _leader(scores)) is None:
                continue
            share = self._outcome.share(leader)
            staged = [keys.LEADER(stages[played])] if played in stages else []
            for key in (keys.ROUND_LEADER(played), *staged):
                notes.add(key, share)
                notes.show(key, share * lead(self._outcome.scores, leader))

    def _lead_changes(self) -> int:
        leaders = [seat for scores in self._scores if (seat := _leader(scores)) is not None]
        if len(self._outcome.winners) == 1:
            leaders += self._outcome.winners
        return sum(one != other for one, other in pairwise(leaders))

    def _note_events(self, notes: Notes) -> None:
        places = Counter[tuple[str, str]]()
        points = Counter[tuple[str, int]]()
        by_card = Counter[str]()
        for event in self.events:
            if "place" in event.facts:
                places[event.kind, str(event.facts["place"])] += 1
            if event.facts.get("points") and event.seat >= 0:
                source = str(event.facts.get("source", event.kind))
                points[source, event.seat] += event.facts["points"]
                by_card[event.facts.get("card", "")] += event.facts["points"]
        for deck, card in self._turned_up:
            notes.add(keys.SCORED(deck, card), by_card[card] / self._game.players)
            notes.show(keys.SCORED(deck, card), by_card[card])
            notes.show(keys.SCORED(deck, card), -by_card[card], is_low=True)
        for (kind, place), count in places.items():
            notes.add(keys.PLACE(kind, place), count)
        for (source, seat), amount in points.items():
            notes.add(keys.SOURCE(source), amount / self._game.players)
            notes.add(keys.WINNER_SOURCE(source), amount * self._outcome.share(seat))
            notes.show(keys.SOURCE(source), amount)
        self._note_styles(notes, "source", +points)

    def _note_styles(self, notes: Notes, sort: str, amounts: Counter[tuple[str, int]]) -> None:
        """The amount alone would mostly pick the winner, and its share of their own the loser."""
        seats = range(self._game.players)
        totals = [0 for _ in seats]
        for (_, seat), amount in amounts.items():
            totals[seat] += amount
        for name in {name for name, _ in amounts} if all(totals) else ():
            keenest = _leader([amounts[name, at] for at in seats])
            shares = [amounts[name, at] / totals[at] for at in seats]
            if keenest is not None and keenest == _leader(shares):
                notes.add(keys.STYLE(sort, name), self._outcome.share(keenest))

    def _note_choices(self, notes: Notes) -> None:
        notes.detail.choices = self._choices
        for card, offers in self._offered.items():
            notes.add(keys.PICKED(*card), self._picked[card], offers)
            notes.show(keys.PICKED(*card), 0 if self._picked[card] else offers, is_low=True)
        kinds = self._kinds
        taken = {kinds[action] for action in self._taken}
        for kind in {kinds[action] for action in self._open}:
            notes.add(keys.USED(kind), kind in taken)
            notes.show(keys.USED(kind), kind not in taken, is_low=True)

    def _note_cards_seen(self, notes: Notes) -> None:
        dealt = (lot.got for lot, _, _ in self._deals)
        cards = (*self._offered, *self._forced_on_a_seat, *self._turned_up, *dealt)
        named = [(str(event.facts.get("card") or ""), event.seat) for event in self.events]
        reached = {card[1] for card in cards if card} | {name for name, at in named if at >= 0}
        for name in filter(None, reached | {name for name, _ in named}):
            notes.add(keys.SEEN(name), 1)
            notes.add(keys.REACHED(name), name in reached)
            notes.show(keys.REACHED(name), name not in reached, is_low=True)


@cache
def stages_of(rounds: int) -> dict[int, int]:
    """The stage, if any, that the end of each round stands for. No round stands for two."""
    near: dict[int, list[int]] = {}
    for played in range(1, rounds):
        stage = min(STAGES, key=lambda stage: abs(100 * played / rounds - stage))
        near.setdefault(stage, []).append(played)
    return {
        min(ends, key=lambda played: abs(100 * played / rounds - stage)): stage
        for stage, ends in near.items()
    }


@lru_cache(maxsize=4096)
def _shared(offer: frozenset[Card]) -> frozenset[Card]:
    """One copy of an offer for all the games that keep it."""
    return offer


def _leader(scores: Sequence[float]) -> int | None:
    best = max(scores)
    return scores.index(best) if scores.count(best) == 1 else None


@lru_cache(maxsize=8)
def action_kinds(game: Game) -> list[str]:
    """Each action's first word, and its second too where that tells a few kinds apart."""
    openings = []
    for text in game.action_texts:
        first, *others = text.split()[:2]
        openings.append((first, *takewhile(re.compile("[a-z][a-z-]+").fullmatch, others)))
    variety = Counter(opening[0] for opening in set(openings))
    return [" ".join(words) if variety[words[0]] <= 4 else words[0] for words in openings]
