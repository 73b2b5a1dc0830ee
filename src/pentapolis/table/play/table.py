"""A table in memory. Every change is on disk before anyone can see it."""

import asyncio
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from time import monotonic
from typing import Any

from pentapolis.core.match import Match
from pentapolis.core.record import Record
from pentapolis.table import limits
from pentapolis.table.play.entry import Entry, Message
from pentapolis.table.play.scenes import Scenes
from pentapolis.table.refusal import Refusal
from pentapolis.table.store.disk import Disk
from pentapolis.table.store.store import Change


@dataclass(eq=False)
class Watcher:
    """An open page, as its table knows it."""

    held: Sequence[str]
    """The hash of a token for each seat that the device holds."""
    looking_as: str | None
    """The same for the seat whose view it shows."""
    logged: int = 0
    """How many steps of the history it has been told of."""
    unread: list[Message] = field(default_factory=list)
    behind: asyncio.Event = field(default_factory=asyncio.Event)


class Table:
    def __init__(
        self,
        entry: Entry,
        match: Match,
        messages: list[Message],
        disk: Disk,
        on_change: Callable[["Table"], None],
    ) -> None:
        self.entry = entry
        self.match = match
        self.messages = messages
        self.watchers: set[Watcher] = set()
        self.scenes = Scenes()
        self.lock = asyncio.Lock()
        """Held from checking a change until it is committed."""
        self.used_at = monotonic()
        self.closed: Refusal | None = None
        """Set once it has left memory, for whoever still holds it."""
        self.trouble = ""
        """Why the bots cannot go on, if they cannot."""
        self.review: dict[str, Any] | None = None
        self._disk = disk
        self._on_change = on_change

    async def move(self, token: str, step: int, texts: Sequence[str]) -> None:
        async with self.lock:
            seat = self.seat_to_act(token, step)
            match = self.match.fork()
            match.play(seat, [match.game.parse_action(text) for text in texts])
            await self.commit(self.entry, match)

    async def undo(self, token: str, step: int) -> None:
        async with self.lock:
            seat = self.seat_to_act(token, step)
            match = self.match.fork()
            match.undo(seat)
            await self.commit(self.entry, match)

    async def say(self, token: str, text: str, to: int | None) -> None:
        async with self.lock:
            seat = self.seat_of(token)
            if to is not None:
                if not self.entry.started:
                    raise Refusal(409, "Whispers begin when the game does.")
                if to == seat or not self.entry.seat(to).token_hash:
                    raise Refusal(422, "A whisper goes to another person at the table.")
            whisper = None if to is None else (seat, to)
            await self.commit(self.entry, message=Message(text, self.entry.names[seat], whisper))

    async def announce(self, text: str) -> None:
        async with self.lock:
            await self.commit(self.entry, message=Message(text))

    def seat_of(self, token: str) -> int:
        seat = self.entry.seat_of(token)
        if seat is None:
            raise Refusal(403, "Only a player at this table can do that.")
        return seat

    def seat_to_act(self, token: str, step: int) -> int:
        entry, seat = self.entry, self.seat_of(token)
        if step != entry.step:
            raise Refusal(409, "That step is stale: the game has moved on since.")
        if entry.player is None:
            raise Refusal(403, "The game is over." if entry.outcome else "The game has not begun.")
        if entry.player != seat:
            raise Refusal(403, f"It is not your move: {entry.names[entry.player]} is to act.")
        if entry.seats[seat].bot:
            raise Refusal(403, "It is not your move: a bot is playing your seat.")
        return seat

    async def commit(
        self, entry: Entry, match: Match | None = None, message: Message | None = None
    ) -> None:
        """Make these the table's, under `lock`. A new match extends the old or cuts it short."""
        if self.closed:
            raise self.closed
        if match is None:
            match = self.match
        else:
            entry = settled(entry, match)
        kept = min(len(self.match.history), len(match.history))
        texts = [match.game.action_texts[step.action] for step in match.history[kept:]]
        await self._disk.save(Change(entry, kept, texts, message))
        self.entry, self.match, self.used_at = entry, match, monotonic()
        if message:
            self.messages = [*self.messages, message][-limits.CHAT_KEPT :]
        for watcher in self.watchers:
            watcher.logged = min(watcher.logged, kept)
            if message:
                watcher.unread.append(message)
        self.wake_watchers()
        self._on_change(self)

    def wake_watchers(self) -> None:
        for watcher in self.watchers:
            watcher.behind.set()

    def record(self) -> Record:
        return replace(self.match.record(), names=self.entry.names)


def settled(entry: Entry, match: Match) -> Entry:
    """The entry one step on, once `match` has been rolled to its next decision."""
    entry = replace(entry, step=entry.step + 1)
    if not entry.started:
        return entry
    match.roll()
    outcome = match.state.outcome()
    if ending := entry.outcome or (outcome and outcome.as_json()):
        return replace(entry, player=None, outcome=ending)
    return replace(entry, player=match.state.player)


def seated(entry: Entry) -> Entry:
    """The entry in its playing order, if its last seat has just been filled."""
    if not (entry.started and entry.shuffle):
        return entry
    return replace(entry, seats=tuple(random.SystemRandom().sample(entry.seats, len(entry.seats))))
