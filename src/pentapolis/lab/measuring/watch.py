"""Goes through a finished game, step by step, and notes what a designer would."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise, takewhile

from pentapolis.core.advisor import Advisor
from pentapolis.core.events import Event
from pentapolis.core.game import Game
from pentapolis.core.match import Match
from pentapolis.core.state import CHANCE, OVER, State
from pentapolis.lab.keys import key
from pentapolis.lab.measuring.notes import Notes, lead, margin
from pentapolis.lab.measuring.trials import DEALT, Card, Outlook, Trial, note_trials

STAGES = (25, 50, 75, 90)
"""Percentages of a game's rounds, after which the leader is noted."""

Row = dict[str, str | int | float]


class Watcher:
    def __init__(self, match: Match, advisor: Advisor) -> None:
        self._game = match.game
        self._advisor = advisor
        self._outcome = match.state.result()
        self._rounds: int = match.state.round
        self._actions = [step.action for step in match.history]
        deciders = [step.player for step in match.history if step.player != CHANCE]
        self._opener = deciders[0] if deciders else 0
        self._decisions = len(deciders)
        self._events: list[Event] = []
        self._scores: list[list[int]] = []
        """Each seat's, at the end of each round but the last."""
        self._deals: list[Trial] = []
        self._standing: State | Outlook = Outlook.even(self._game.players)
        """At the round's first decision. It is judged only if a deal follows."""
        self._turned_up: set[Card] = set()
        """Cards that chance dealt to nobody in particular."""
        self._open: set[int] = set()
        self._taken: set[int] = set()
        self._offered = Counter[Card]()
        self._picked = Counter[Card]()
        self.choices_of_card = 0
        """How often a seat took a card when another of its deck was on offer."""
        self._replay()

    def note(self, notes: Notes, number: int) -> None:
        notes.shown_by(f"game-{number + 1}", self._actions)
        self._note_result(notes)
        self._note_race(notes)
        self._note_events(notes)
        self._note_choices(notes)
        self._note_cards_seen(notes)
        note_trials(notes, DEALT, self._deals, self._outcome)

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
        state.events = self._events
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
        card_of = self._game.card_of
        got, seat = card_of(state, action), self._game.dealt_to(state, action)
        if seat is None:
            if got:
                self._turned_up.add(got)
            return
        outcomes = state.chance_outcomes()
        total = sum(weight for _, weight in outcomes)
        weights = Counter[Card]()
        for each, weight in outcomes:
            if card := card_of(state, each):
                weights[card] += weight
        if isinstance(self._standing, State):
            self._standing = Outlook.of(self._standing, self._advisor)
        odds = {card: weight / total for card, weight in weights.items()}
        self._deals.append(Trial(seat, odds, got, self._standing))

    def _see_decision(self, state: State, action: int) -> None:
        legal = state.legal_actions()
        self._open.update(legal)
        self._taken.add(action)
        if len(legal) == 1:
            return
        card_of = self._game.card_of
        offer = {card for each in legal if (card := card_of(state, each))}
        if not offer:
            return
        self._offered.update(offer)
        if picked := card_of(state, action):
            self._picked[picked] += 1
            self.choices_of_card += sum(deck == picked[0] for deck, _ in offer) > 1

    def _note_result(self, notes: Notes) -> None:
        outcome, players = self._outcome, self._game.players
        for place in range(players):
            seat = (self._opener + place) % players
            notes.add(key("seat", place), outcome.share(seat))
            notes.show(key("seat", place), outcome.share(seat) * (1 + margin(outcome)))
            notes.show(key("seat lost", place), -lead(outcome.scores, seat))
        notes.add("rounds", self._rounds)
        notes.add(key("length", self._rounds), 1)
        notes.add("decisions", self._decisions)
        notes.add(key("ending", outcome.reason), 1)
        notes.show(key("ending", outcome.reason), 0)
        notes.add("winning score", max(outcome.scores[seat] for seat in outcome.winners))
        notes.add("margin", margin(outcome))
        notes.add("shared", len(outcome.winners) > 1)
        notes.show("shared", len(outcome.winners))

    def _note_race(self, notes: Notes) -> None:
        notes.add("lead changes", self._lead_changes())
        for stage in STAGES:
            played = min(round((len(self._scores) + 1) * stage / 100), len(self._scores))
            if played and (leader := _leader(self._scores[played - 1])) is not None:
                share = self._outcome.share(leader)
                notes.add(key("leader", stage), share)
                notes.show(key("leader", stage), share * lead(self._outcome.scores, leader))

    def _lead_changes(self) -> int:
        leaders = [seat for scores in self._scores if (seat := _leader(scores)) is not None]
        if len(self._outcome.winners) == 1:
            leaders += self._outcome.winners
        return sum(one != other for one, other in pairwise(leaders))

    def _note_events(self, notes: Notes) -> None:
        places = Counter[tuple[str, str]]()
        points = Counter[tuple[str, int]]()
        by_card = Counter[str]()
        for event in self._events:
            if "place" in event.facts:
                places[event.kind, event.facts["place"]] += 1
            if event.facts.get("points") and event.seat >= 0:
                points[event.facts.get("source", event.kind), event.seat] += event.facts["points"]
                by_card[event.facts.get("card", "")] += event.facts["points"]
        for deck, card in self._turned_up:
            notes.add(key("scored", deck, card), by_card[card] / self._game.players)
            notes.show(key("scored most", deck, card), by_card[card])
            notes.show(key("scored least", deck, card), -by_card[card])
        for (kind, place), count in places.items():
            notes.add(key("place", kind, place), count)
        for (source, seat), amount in points.items():
            notes.add(key("source", source), amount / self._game.players)
            notes.add(key("winner source", source), amount * self._outcome.share(seat))
            notes.show(key("source", source), amount)

    def _note_choices(self, notes: Notes) -> None:
        for card, offers in self._offered.items():
            notes.add(key("picked", *card), self._picked[card], offers)
            notes.show(key("passed over", *card), 0 if self._picked[card] else offers)
        kinds = action_kinds(self._game)
        taken = {kinds[action] for action in self._taken}
        for kind in {kinds[action] for action in self._open}:
            notes.add(key("used", kind), kind in taken)
            notes.show(key("unused", kind), kind not in taken)

    def _note_cards_seen(self, notes: Notes) -> None:
        cards = (*self._offered, *self._turned_up, *(deal.got for deal in self._deals))
        named = (event.facts.get("card") for event in self._events)
        for name in {*(card[1] for card in cards if card), *filter(None, named)}:
            notes.add(key("seen", name), 1)


def _leader(scores: Sequence[int]) -> int | None:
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
