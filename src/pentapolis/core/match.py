"""The referee: checks and applies moves, rolls chance, keeps the history and takes moves back."""

import copy
import random
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pentapolis.core.errors import BadRecord, IllegalAction
from pentapolis.core.events import Event
from pentapolis.core.game import Game
from pentapolis.core.record import Record
from pentapolis.core.state import CHANCE, OVER, State


class Step(NamedTuple):
    player: int
    action: int
    events: Sequence[Event]


class _SystemDice(random.SystemRandom):
    """They have no state, so a match that uses them can be sent to another process."""

    def __reduce__(self) -> tuple[type, tuple[()]]:
        return _SystemDice, ()


class Match:
    """One game from its start. Nothing is rolled until `roll` or `play` is called.

    `dice` defaults to the operating system's randomness. A match that is not `watched` keeps no
    events and cannot undo, and is much quicker for it.
    """

    def __init__(self, game: Game, dice: random.Random | None = None, watched: bool = True) -> None:
        self.game = game
        self.state: State = game.new_state()
        self.history: list[Step] = []
        self._dice = dice or _SystemDice()
        self._watched = watched
        self._undo: list[tuple[State, int]] = []

    @classmethod
    def from_record(
        cls, record: Record, dice: random.Random | None = None, watched: bool = True
    ) -> "Match":
        """The match just after the record's last action."""
        match = cls(record.load_game(), dice, watched)
        match.replay(record.actions)
        record.check_outcome(match.state.outcome())
        return match

    def fork(self) -> "Match":
        """A match to try a change on. It shares the dice, and this one stays as it is."""
        twin = copy.copy(self)
        twin.state, twin.history, twin._undo = self.state.copy(), self.history[:], self._undo[:]
        return twin

    def replay(self, texts: Iterable[str]) -> None:
        """Take stored actions, chance's too."""
        for text in texts:
            try:
                self.dictate(self.state.parse_action(text))
            except IllegalAction as error:
                move = len(self.history) + 1
                raise BadRecord(f"Move {move} cannot be replayed. {error}") from error

    def dictate(self, action: int) -> None:
        """Take one action for whoever is to act, chance too, and roll nothing after it."""
        if self._watched:
            self._commit([action])
        else:
            self.history.append(self._step(self.state, action))

    def roll(self) -> None:
        """Play chance's moves until a seat acts or the game is over."""
        while self.state.player == CHANCE:
            self.dictate(self.state.sample_chance(self._dice))

    def play(self, seat: int, actions: Sequence[int]) -> None:
        """Take one seat's consecutive decisions, all or none, and only then roll."""
        if not actions:
            raise IllegalAction("A move needs at least one action.")
        if self.state.player not in (seat, OVER):
            raise IllegalAction(f"It is not the move of seat {seat}.")
        self._commit(actions)
        self.roll()

    def can_undo(self, seat: int) -> bool:
        """Only within one's own turn, back to the last roll, reveal or rival's move."""
        return bool(self._undo) and self.state.player == seat

    def undo(self, seat: int) -> None:
        if not self.can_undo(seat):
            raise IllegalAction("A move cannot be taken back past a roll, a reveal or a rival.")
        self.state, length = self._undo.pop()
        del self.history[length:]

    def events_for(self, seat: int | None, since: int = 0) -> list[tuple[int, Event]]:
        """The events from step `since` on, as the seat may see them, each with its step."""
        return [
            (index, event.seen_by(seat))
            for index, step in enumerate(self.history[since:], start=since)
            for event in step.events
        ]

    def record(self) -> Record:
        texts = [self.game.action_texts[step.action] for step in self.history]
        return Record.of(self.game, texts, self.state.outcome())

    def _commit(self, actions: Sequence[int]) -> None:
        before, after = self.state, self.state.copy()
        steps: list[Step] = []
        for action in actions:
            if steps and after.player != before.player:
                raise IllegalAction(
                    f"{after.action_text(action)!r} must wait: a roll or another player comes "
                    "before it."
                )
            steps.append(self._step(after, action))
        revealed = any(event.reveals for step in steps for event in step.events)
        if self._watched and before.player == after.player != CHANCE and not revealed:
            self._undo.append((before, len(self.history)))
        else:
            self._undo.clear()
        self.state = after
        self.history += steps

    def _step(self, state: State, action: int) -> Step:
        player = state.player
        events = state.events = [] if self._watched else None
        try:
            state.apply(action)
        finally:
            state.events = None
        return Step(player, action, events or ())
