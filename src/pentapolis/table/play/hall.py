"""All the tables: makes them, brings them into memory when wanted, and lets idle ones go."""

import asyncio
import gc
import json
import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count
from time import monotonic

from pentapolis.core.errors import BadRecord, PentapolisError
from pentapolis.core.match import Match
from pentapolis.core.registry import load_stored
from pentapolis.table import limits
from pentapolis.table.play.bot_turns import BotTurns
from pentapolis.table.play.entry import Entry, Seat
from pentapolis.table.play.pool import Pool
from pentapolis.table.play.table import Table, seated, settled
from pentapolis.table.refusal import Refusal, no_table
from pentapolis.table.settings import Settings
from pentapolis.table.store.disk import Disk
from pentapolis.table.store.store import Heading, Store, Stored
from pentapolis.table.tokens import new_table_id

log = logging.getLogger(__name__)

_SWEEP_SECONDS = 5
_SWEEPS_A_PURGE = 720


class Hall:
    def __init__(self, settings: Settings, store: Store) -> None:
        self.settings = settings
        self.disk = Disk(store)
        self.pool = Pool(settings.bots)
        self.rates = limits.Rates()
        self.live: dict[str, Table] = {}
        self.reading_a_record = asyncio.Lock()
        """One at a time, since parsing takes many times a record's size in memory."""
        self.reviewing = asyncio.Lock()
        """Friends ask for a review together, and it is worked out once."""
        self._loading: dict[str, asyncio.Task[Table]] = {}
        self._bots = BotTurns(self.pool, settings.data / "bot-failures")

    async def create(
        self,
        match: Match,
        seats: Sequence[Seat],
        host_hash: str,
        shuffle: bool = False,
        hints: bool = True,
    ) -> Table:
        self._make_room()
        game = match.game
        entry = Entry(
            new_table_id(), game.id, game.rules, dict(game.options), tuple(seats), shuffle, hints
        )
        entry = replace(settled(seated(entry), match), step=0)
        record = match.record()
        await self.disk.run(Store.add, entry, host_hash, record.content, record.actions)
        return self._admit(Table(entry, match, [], self.disk, self._bots.attend))

    async def open(self, table_id: str) -> Table:
        if table := self.live.get(table_id):
            table.used_at = monotonic()
            return table
        if table_id not in self._loading:
            self._loading[table_id] = asyncio.create_task(self._load(table_id))
        return await asyncio.shield(self._loading[table_id])

    async def heading(self, table_id: str) -> Heading:
        """What can be known of a table even if it is damaged or removed."""
        found = await self.disk.run(Store.headings, [table_id])
        if not found:
            raise no_table()
        return found[0]

    async def rematch(self, table: Table) -> str:
        """The next game's table, made once. Every token works there as it did here."""
        async with table.lock:
            entry = table.entry
            if not entry.outcome:
                raise Refusal(409, "This game is not over yet.")
            made = await self.disk.run(Store.headings, [entry.rematch] if entry.rematch else [])
            if made and not made[0].removed:
                return made[0].id
            seats = [Seat(s.name, s.token_hash) if s.token_hash else s for s in entry.seats]
            host_hash = (await self.heading(entry.id)).host_hash
            rematch = await self.create(
                Match(table.match.game), seats[1:] + seats[:1], host_hash, hints=entry.hints
            )
            await table.commit(replace(entry, rematch=rematch.entry.id))
            return rematch.entry.id

    async def remove(self, table_id: str) -> None:
        await self.disk.run(Store.set_removed, table_id, True)
        if loading := self._loading.get(table_id):
            await asyncio.wait([loading])
        if table := self.live.pop(table_id, None):
            table.closed = no_table()
            table.wake_watchers()
            self._bots.attend(table)

    async def restore(self, table_id: str) -> None:
        await self.disk.run(Store.set_removed, table_id, False)
        with suppress(Refusal):
            await self.open(table_id)

    async def keep_house(self) -> None:
        """Resume the bots that a restart interrupted, and then tidy up for ever."""
        with suppress(Refusal):
            for table_id in await self.disk.run(Store.awaiting_bots):
                with suppress(Refusal):
                    await self.open(table_id)
        for sweep in count():
            if sweep % _SWEEPS_A_PURGE == 0:
                with suppress(Refusal):
                    await self.disk.run(Store.forget_removed)
            await asyncio.sleep(_SWEEP_SECONDS)
            was_busy = bool(self.live)
            self.let_go(limits.IDLE_SECONDS)
            if was_busy and not self.live:
                gc.collect()  # now that it keeps nobody waiting

    def let_go(self, idle_seconds: float) -> None:
        for table_id, table in list(self.live.items()):
            busy = table.watchers or table.lock.locked() or self._bots.attending(table)
            if not busy and monotonic() - table.used_at >= idle_seconds:
                table.closed = Refusal(503, "The server is busy. Try again.")
                del self.live[table_id]

    async def close(self) -> None:
        await self._bots.stop()
        self.disk.finish()

    async def _load(self, table_id: str) -> Table:
        try:
            self._make_room()
            stored = await self.disk.run(Store.read, table_id)
            entry, match = await asyncio.to_thread(_understand, table_id, stored)
            return self._admit(Table(entry, match, stored.messages, self.disk, self._bots.attend))
        finally:
            del self._loading[table_id]

    def _admit(self, table: Table) -> Table:
        self.live[table.entry.id] = table
        self._bots.attend(table)
        return table

    def _make_room(self) -> None:
        if len(self.live) >= limits.LIVE_TABLES:
            self.let_go(0)
        if len(self.live) >= limits.LIVE_TABLES:
            raise Refusal(503, f"The server is busy: {limits.LIVE_TABLES} tables are in play.")


def _understand(table_id: str, stored: Stored) -> tuple[Entry, Match]:
    try:
        entry = Entry.from_json(json.loads(stored.entry))
        content = json.loads(stored.content or "")
        match = Match(
            load_stored(entry.game, len(entry.seats), entry.options, content, entry.rules)
        )
        match.replay(stored.actions)
        if entry.id != table_id or entry.player not in (None, match.state.player):
            raise BadRecord("Some of its moves are missing.")
    except Exception as error:  # whatever is wrong with this table must stay with this table
        log.warning("A table cannot be opened: %r", error)
        # A move's text may be a secret, so only the host's export shows which one failed.
        plain = isinstance(error, PentapolisError) and not isinstance(error, BadRecord)
        cause = str(error) if plain else "Its saved game is damaged."
        raise Refusal(
            500, f"This table cannot be opened. {cause} Its host can export or remove it."
        ) from error
    return entry, match
