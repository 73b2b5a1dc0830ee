"""All the tables: makes them, brings them into memory when wanted, and lets idle ones go."""

import asyncio
import json
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from dataclasses import replace
from time import monotonic
from typing import Any

from sqlalchemy import Connection

from pentapolis.core.game import Game
from pentapolis.core.match import Match
from pentapolis.table import limits
from pentapolis.table.entry import Entry, Seat
from pentapolis.table.play.bot_turns import BotTurns
from pentapolis.table.play.loading import load_whole
from pentapolis.table.play.pool import Pool
from pentapolis.table.play.presence import Presence
from pentapolis.table.play.referee import Referee
from pentapolis.table.play.table import Services, Table, exclusive, seated, settled
from pentapolis.table.play.uptime import Uptime
from pentapolis.table.refusal import Refusal, no_table
from pentapolis.table.settings import Settings
from pentapolis.table.store import processes, salvage, tables
from pentapolis.table.store.disk import Disk
from pentapolis.table.store.faults import Damaged
from pentapolis.table.store.store import Store
from pentapolis.table.store.tables import Heading, Stored
from pentapolis.table.tokens import new_table_id


class Hall:
    def __init__(self, settings: Settings, store: Store) -> None:
        self.settings = settings
        self.disk = Disk(store)
        self.pool = Pool(settings.bots)
        self.rates = limits.Rates()
        self.uptime = Uptime(self.disk, store.read(processes.stored_uptime))
        self.live: dict[str, Table] = {}
        self.presence = Presence(self.disk, self.live)
        self.bots = BotTurns(self.pool, settings.data / "bot-failures")
        self.when_saving: list[Callable[[Connection, Entry | None, Entry], object]] = []
        """Each is run inside the transaction of every change, with the entry before and after."""
        self.when_saved: list[Callable[[Table, Entry | None], object]] = []
        """Each is called after it, only in the process that made it, with the entry before."""
        self.has_dropped_bots = False
        """Set when the database may count on this process for bots that it no longer plays."""
        self.reading_a_record = asyncio.Lock()
        """One at a time, since parsing takes many times a record's size in memory."""
        self.reviewing = asyncio.Lock()
        """Friends ask for a review together, and it is worked out once."""
        self._services = Services(
            self.disk, self.pool, self.uptime, self._changed, self.when_saving, self.when_saved
        )
        self._loading: dict[str, asyncio.Task[Table]] = {}
        self._following: dict[Table, asyncio.Task[None]] = {}
        self.disk.listen(tables.TOPIC, self._hear)

    async def create(
        self, match: Match, seats: Sequence[Seat], host_hash: str, **house: Any
    ) -> Table:
        """`house` is of `Entry`."""
        game = match.game
        entry = Entry(
            new_table_id(), game.id, game.rules, dict(game.options), tuple(seats), **house
        )
        entry, match = await self._begin(entry, match)
        number = await self.disk.write(self._add, entry, match, host_hash)
        stored = Stored(number, 0, "", host_hash, "", self.disk.process, False, 0, (), ())
        table = self._admit(Table(self._services, stored, entry, match))
        self._services.saved(table, None)
        return table

    async def open(self, table_id: str, fresh: bool = True) -> Table:
        """For a request. Unless `fresh`, the table may lack what another process has just done."""
        is_loaded = table_id in self.live or table_id in self._loading
        table = await self.load(table_id)
        table.used_at = table.asked_at = monotonic()
        if fresh and is_loaded and self.disk.shared:
            await table.refresh()
        self.bots.hurry(table)
        return table

    async def load(self, table_id: str) -> Table:
        if table := self.live.get(table_id):
            return table
        if table_id not in self._loading:
            self._loading[table_id] = asyncio.create_task(self._load(table_id))
        return await asyncio.shield(self._loading[table_id])

    async def heading(self, table_id: str) -> Heading:
        """What can be known of a table even if it is damaged or removed."""
        try:
            found = await self.disk.read(tables.headings, [table_id])
        except Damaged:
            if heading := await self.disk.read(salvage.heading, table_id):
                return heading
            if table := self.live.get(table_id):
                return Heading(
                    table_id, json.dumps(table.entry.as_json()), table.host_hash, 0, False
                )
            raise
        if not found:
            raise no_table()
        return found[0]

    async def rematch(self, table: Table, game: Game, seats: Sequence[Seat], unrated: str) -> str:
        """The next game's table, made once. Every token works there as it did here."""
        return await exclusive(self._rematch)(table, game, seats, unrated)

    async def remove(self, table_id: str) -> None:
        await self.disk.write(tables.set_removed, table_id, True)
        if loading := self._loading.get(table_id):
            await asyncio.wait([loading])
        if table := self.live.get(table_id):
            table.close(no_table())

    async def restore(self, table_id: str) -> None:
        await self.disk.write(tables.set_removed, table_id, False)
        with suppress(Refusal):
            await self.open(table_id)

    async def spend(self, rate: limits.Rate, key: Hashable) -> None:
        """Count towards a limit that holds over all processes."""
        rate.spend(key)
        if self.disk.shared:
            allowance = f"{rate.what} {key}", self.uptime.now(), rate.most, rate.seconds
            if not await self.disk.write(processes.spend, *allowance):
                raise rate.refusal()

    def follow(self, table: Table) -> None:
        """Have a table that may be behind catch up, without waiting for it."""
        table.is_behind = True
        if table not in self._following:
            self._following[table] = asyncio.create_task(self._follow(table))

    def let_go(self, idle_seconds: float) -> None:
        """A table whose bots only wait their turn goes too. They resume when there is room."""
        for table in list(self.live.values()):
            busy = table.watchers or table.lock.locked() or self.bots.is_thinking(table)
            if not busy and monotonic() - table.used_at >= idle_seconds:
                table.close(Refusal(503, "The server is busy. Try again."))

    async def close(self) -> None:
        await self.bots.stop()
        await asyncio.gather(*self._following.values(), return_exceptions=True)

    async def _begin(self, entry: Entry, match: Match) -> tuple[Entry, Match]:
        self._make_room()
        referee = Referee(self.pool, match.game)
        entry, match = await settled(self._services, referee, seated(entry), match)
        return replace(entry, step=0), match

    def _add(self, db: Connection, entry: Entry, match: Match, host_hash: str) -> int:
        game = match.game
        texts = [game.action_texts[step.action] for step in match.history]
        number = tables.add(db, entry, host_hash, game.content.as_json(), texts, self.disk.process)
        self._services.saving(db, None, entry)
        return number

    async def _rematch(self, table: Table, game: Game, seats: Sequence[Seat], unrated: str) -> str:
        entry = table.entry
        if not entry.outcome:
            raise Refusal(409, "This game is not over yet.")
        made = await self.disk.read(tables.headings, [entry.rematch] if entry.rematch else [])
        if made and not made[0].removed:
            return made[0].id
        again = Entry(
            new_table_id(),
            game.id,
            game.rules,
            dict(game.options),
            tuple(seats),
            hints=entry.hints,
            listed=entry.listed,
            unrated=unrated,
            version=entry.version,
            clock=entry.clock and entry.clock.unused(),
        )
        again, match = await self._begin(again, Match(game))
        await table.commit(
            replace(entry, rematch=again.id),
            also=lambda db: self._add(db, again, match, table.host_hash),
        )
        with suppress(Refusal):
            self._services.saved(await self.load(again.id), None)
        return again.id

    async def _load(self, table_id: str) -> Table:
        try:
            self._make_room()
            stored, entry, match = await load_whole(self.disk, self.pool, table_id)
            self.presence.look(table_id)
            return self._admit(Table(self._services, stored, entry, match))
        finally:
            del self._loading[table_id]

    def _admit(self, table: Table) -> Table:
        table = self.live.setdefault(table.entry.id, table)
        self.bots.attend(table)
        return table

    def _changed(self, table: Table) -> None:
        if table.closed and self.live.get(table.entry.id) is table:
            del self.live[table.entry.id]
            self.has_dropped_bots |= bool(table.entry.bot_to_move) or table.is_behind
        self.bots.attend(table)

    def _hear(self, table_id: str | None) -> None:
        """A table that nobody watches here can wait until it is next asked for."""
        for table in list(self.live.values()) if table_id is None else [self.live.get(table_id)]:
            if table and (table.watchers or table.entry.bot_to_move or not self.disk.shared):
                self.follow(table)

    async def _follow(self, table: Table) -> None:
        try:
            with suppress(Refusal):  # it stays behind, and housekeeping tries again
                while table.is_behind:
                    await table.refresh()
        finally:
            del self._following[table]

    def _make_room(self) -> None:
        if len(self.live) >= limits.LIVE_TABLES:
            self.let_go(0)
        if len(self.live) >= limits.LIVE_TABLES:
            raise Refusal(503, f"The server is busy: {limits.LIVE_TABLES} tables are in play.")
