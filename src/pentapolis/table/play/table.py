"""A table in memory: a copy of the database's, where every change is before anyone can see it."""

import asyncio
import logging
import math
import random
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from dataclasses import dataclass, field, replace
from functools import wraps
from time import monotonic
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection

from pentapolis.core.errors import PentapolisError
from pentapolis.core.match import Match
from pentapolis.core.record import Record
from pentapolis.table.entry import RESIGNATION, Entry, Message, with_message
from pentapolis.table.play.loading import load_more, load_whole
from pentapolis.table.play.pool import Pool
from pentapolis.table.play.practice import can_rewind, rewound
from pentapolis.table.play.referee import Referee, played, rolled
from pentapolis.table.play.scenes import Scenes
from pentapolis.table.play.uptime import Uptime
from pentapolis.table.refusal import Refusal, no_table
from pentapolis.table.store import tables
from pentapolis.table.store.disk import Disk
from pentapolis.table.store.faults import Stale, Unsure
from pentapolis.table.store.tables import Change, Stored

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")


@dataclass(frozen=True)
class Services:
    """What all the tables of a process share."""

    disk: Disk
    pool: Pool
    uptime: Uptime
    on_change: Callable[["Table"], None]
    when_saving: Sequence[Callable[[Connection, Entry | None, Entry], object]]
    when_saved: Sequence[Callable[["Table", Entry | None], object]]

    def saving(self, db: Connection, before: Entry | None, after: Entry) -> None:
        for hook in self.when_saving:
            hook(db, before, after)

    def saved(self, table: "Table", before: Entry | None) -> None:
        for hook in self.when_saved:
            try:
                hook(table, before)
            except Exception:  # the change stands, and its author must be told so
                log.exception("A change was saved, but what should follow it failed.")


@dataclass(eq=False)
class Watcher:
    """An open page, as its table knows it."""

    held: Sequence[str]
    """The hash of a token for each seat that the device holds."""
    looking_as: str | None
    """The same for the seat whose view it shows."""
    logged: int = 0
    """How many steps of the history it has been told of."""
    behind: asyncio.Event = field(default_factory=asyncio.Event)


def exclusive(
    change: Callable[Concatenate["Table", P], Awaitable[T]],
) -> Callable[Concatenate["Table", P], Coroutine[Any, Any, T]]:
    """For a function that checks a change and commits it: nothing else changes the table meanwhile.

    If it is refused and another process proves to have written first, it runs again.
    """

    @wraps(change)
    async def alone(table: "Table", /, *args: P.args, **kwargs: P.kwargs) -> T:
        async with table.lock:
            while True:
                try:
                    return await change(table, *args, **kwargs)
                except PentapolisError as error:
                    if not (table.may_be_outdated(error) and await table.catch_up()):
                        raise

    return alone


class Table:
    def __init__(self, services: Services, stored: Stored, entry: Entry, match: Match) -> None:
        self.services = services
        self.entry = entry
        self.match = match
        self.messages: Sequence[Message] = stored.messages or ()
        self.number = stored.number
        self.revision = stored.revision
        """No page may learn it, since it counts whispers too."""
        self.host_hash = stored.host_hash
        self.attendant = stored.attendant
        """The process that plays its bots: the last to change its game."""
        self.referee = Referee(services.pool, match.game)
        self.scenes = Scenes(self.referee)
        self.watchers: set[Watcher] = set()
        self.elsewhere: set[str] | None = None
        """The token hashes of its pages on other processes, if it has any there."""
        self.lock = asyncio.Lock()
        self.used_at = monotonic()
        self.asked_at = -math.inf
        """When a request last named it."""
        self.is_behind = False
        """Set while the database may hold more."""
        self.closed: Refusal | None = None
        """Set once it has left memory, for whoever still holds it."""
        self.trouble = ""
        """Why the bots cannot go on, if they cannot."""
        self.reviews: dict[str, dict[str, Any]] = {}
        self._unsaved: list[Message] = []

    @property
    def is_watched(self) -> bool:
        return bool(self.watchers) or self.elsewhere is not None

    @exclusive
    async def move(self, key: str, step: int, texts: Sequence[str]) -> None:
        seat = self.seat_to_act(key, step)
        await self.commit(self.entry, await self.referee.run(played, self.match, seat, texts))

    @exclusive
    async def undo(self, key: str, step: int, practice: bool = False) -> None:
        seat = self.seat_to_act(key, step)
        if practice and can_rewind(self.entry, self.match, seat):
            match = await self.referee.run_long(rewound, self.match, seat)
            await self.commit(replace(self.entry, practice=True), match)
            return
        match = self.match.fork()
        match.undo(seat)
        await self.commit(self.entry, match)

    @exclusive
    async def say(self, key: str, text: str, to: int | None) -> None:
        seat = self.seat_of(key)
        if to is not None:
            if not self.entry.started:
                raise Refusal(409, "Whispers begin when the game does.")
            if to == seat or not self.entry.seat(to).token_hash:
                raise Refusal(422, "A whisper goes to another person at the table.")
        whisper = None if to is None else (seat, to)
        await self.commit(self.entry, message=Message(text, self.entry.names[seat], whisper))

    async def announce(self, text: str) -> None:
        """If it cannot be saved now, it is shown all the same, and saved with the next change."""
        message = Message(text)
        try:
            await exclusive(lambda table: table.commit(table.entry, message=message))(self)
        except Refusal as refusal:
            if refusal is self.closed:
                raise
            self._unsaved.append(message)
            self.messages = [*self.messages, message]
            self.wake_watchers()

    def seat_of(self, key: str) -> int:
        seat = self.entry.seat_with(key)
        if seat is None:
            raise Refusal(403, "Only a player at this table can do that.")
        return seat

    def seat_to_act(self, key: str, step: int) -> int:
        entry, seat = self.entry, self.seat_of(key)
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
        self,
        entry: Entry,
        match: Match | None = None,
        message: Message | None = None,
        chat: Sequence[Message] | None = None,
        also: Callable[[Connection], object] | None = None,
    ) -> None:
        """Make these the table's, within `exclusive`. A new match extends the old or cuts it short.

        `chat` is the present one less some lines. `also` is run in the same transaction.
        """
        if self.closed:
            raise self.closed
        services, before, attendant = self.services, self.entry, self.attendant
        if match is None:
            match = self.match
        else:
            entry, match = await settled(services, self.referee, entry, match)
            attendant = services.disk.process
        messages = self.messages if chat is None else chat
        if message:
            messages = with_message(messages, message)

        def along(db: Connection) -> None:
            services.saving(db, before, entry)
            if also:
                also(db)

        had, told = len(self.match.history), list(self._unsaved)
        kept = min(had, len(match.history))
        texts = [match.game.action_texts[step.action] for step in match.history[kept:]]
        said, unsaid = self._chat_changes(messages)
        change = Change(
            self.number,
            self.revision,
            entry,
            attendant,
            kept,
            texts,
            kept < had,
            said,
            unsaid,
            along,
        )
        try:
            await services.disk.save(change)
        except Unsure:
            self.is_behind = True
            raise
        self.revision, self.attendant = self.revision + 1, attendant
        self._unsaved = self._unsaved[len(told) :]
        self._become(entry, match, messages, kept)
        services.saved(self, before)

    def may_be_outdated(self, error: PentapolisError) -> bool:
        """Whether this refusal could be due to a change that this process has not seen."""
        is_fault = isinstance(error, Refusal) and error.status >= 500
        return isinstance(error, Stale) or (self.services.disk.shared and not is_fault)

    async def refresh(self) -> None:
        async with self.lock:
            await self.catch_up()

    async def catch_up(self) -> bool:
        """Under `lock`, take in what other processes have written. Says whether there was any."""
        if self.closed:
            raise self.closed
        disk, table_id = self.services.disk, self.entry.id
        was_behind, self.is_behind = self.is_behind, False
        try:
            stored = await disk.read(tables.since, table_id, self.revision)
            if stored is None:
                return False
            if stored.removed:
                raise no_table()
            kept = stored.kept
            if self.entry.started and kept == len(self.match.history):
                entry, match = await load_more(self.referee, table_id, self.match, stored)
            else:  # an undo, or a lobby, whose game may have been set up anew
                stored, entry, match = await load_whole(disk, self.services.pool, table_id)
                kept = _alike(self.match, match)
        except Refusal as refusal:
            self.is_behind |= was_behind
            if refusal.status in (404, 500):
                self.close(refusal)
            raise
        self.revision, self.host_hash = stored.revision, stored.host_hash
        self.attendant = stored.attendant
        messages = self.messages if stored.messages is None else stored.messages
        self._unsaved = [line for line in self._unsaved if line not in (stored.messages or ())]
        self._become(entry, match, messages, kept)
        return True

    def close(self, why: Refusal) -> None:
        self.closed = why
        self.wake_watchers()
        self.services.on_change(self)

    def wake_watchers(self) -> None:
        for watcher in self.watchers:
            watcher.behind.set()

    def record(self) -> Record:
        match = self.match
        texts = [match.game.action_texts[step.action] for step in match.history]
        entry = self.entry
        outcome = (
            entry.outcome if entry.outcome and entry.outcome["reason"] != RESIGNATION else None
        )
        bots = ["" if seat.token_hash else seat.bot for seat in entry.seats]
        return replace(Record.of(match.game, texts), outcome=outcome, names=entry.names, bots=bots)

    def _chat_changes(self, messages: Sequence[Message]) -> tuple[list[Message], list[Message]]:
        """The lines that the database lacks, and those that it must lose."""
        if messages is self.messages and not self._unsaved:
            return [], []
        saved = {line.id for line in self.messages} - {line.id for line in self._unsaved}
        gone = saved - {line.id for line in messages}
        said = [line for line in messages if line.id not in saved]
        return said, [line for line in self.messages if line.id in gone]

    def _become(self, entry: Entry, match: Match, messages: Sequence[Message], kept: int) -> None:
        if unlisted := [line for line in self._unsaved if line not in messages]:
            messages = [*messages, *unlisted]
        self.entry, self.match, self.messages = entry, match, messages
        for watcher in self.watchers:
            watcher.logged = min(watcher.logged, kept)
        self.wake_watchers()
        self.services.on_change(self)


async def settled(
    services: Services, referee: Referee, entry: Entry, match: Match
) -> tuple[Entry, Match]:
    """The entry one step on, and the match rolled to its next decision."""
    if not entry.started:
        return replace(entry, step=entry.step + 1), match
    outcome = entry.outcome
    if match.state.player < 0:
        match, reached = await referee.run(rolled, match)
        outcome = outcome or (reached and entry.awarded(reached))
    player = None if outcome else match.state.player
    clock = entry.clock
    if clock:
        runs = player is not None and not entry.seats[player].bot
        clock = clock.following(len(entry.seats), player, runs, services.uptime.now())
    return replace(entry, step=entry.step + 1, player=player, outcome=outcome, clock=clock), match


def seated(entry: Entry) -> Entry:
    """The entry in its playing order, if its last seat has just been filled."""
    if not (entry.started and entry.shuffle):
        return entry
    return replace(entry, seats=tuple(random.SystemRandom().sample(entry.seats, len(entry.seats))))


def _alike(one: Match, other: Match) -> int:
    """How many steps two matches begin with in common."""
    pairs = list(zip(one.history, other.history, strict=False))
    return next((at for at, (a, b) in enumerate(pairs) if a.action != b.action), len(pairs))
