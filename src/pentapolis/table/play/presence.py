"""Tells the other processes whose pages are open here, and learns whose are open there."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress

from pentapolis.table.play.table import Table, Watcher
from pentapolis.table.refusal import Refusal
from pentapolis.table.store import processes
from pentapolis.table.store.disk import Disk


class Presence:
    def __init__(self, disk: Disk, live: Mapping[str, Table]) -> None:
        self._disk, self._live = disk, live
        self._untold: set[str] = set()
        self._unread: set[str] = set()
        self._work = asyncio.Event()
        disk.listen(processes.PRESENCE, self.look)

    def enter(self, table: Table, watcher: Watcher) -> None:
        table.watchers.add(watcher)
        self._changed(table)

    def leave(self, table: Table, watcher: Watcher) -> None:
        table.watchers.remove(watcher)
        self._changed(table)

    def look(self, table_id: str | None) -> None:
        """Find out who is at this table, or at every one."""
        self._unread.update(self._live if table_id is None else [table_id])
        self._work.set()

    def tell_again(self) -> None:
        self._untold.update(table_id for table_id, table in self._live.items() if table.watchers)
        self._work.set()

    async def keep(self) -> None:
        while True:
            await self._work.wait()
            self._work.clear()
            untold, unread = self._untold, self._unread
            self._untold, self._unread = set(), set()
            if not self._disk.shared:
                continue
            with suppress(Refusal):
                await self._tell(untold)
                await self._read(unread)
                continue
            self._untold |= untold
            self._unread |= unread
            self._work.set()
            await asyncio.sleep(1)

    def _changed(self, table: Table) -> None:
        self._untold.add(table.entry.id)
        self._work.set()
        table.wake_watchers()

    async def _tell(self, table_ids: set[str]) -> None:
        if table_ids:
            held = {table_id: _held(self._live.get(table_id)) for table_id in table_ids}
            await self._disk.write(processes.set_presence, self._disk.process, held)

    async def _read(self, table_ids: set[str]) -> None:
        if not (wanted := [table_id for table_id in table_ids if table_id in self._live]):
            return
        found = await self._disk.read(processes.present_elsewhere, self._disk.process, wanted)
        for table_id in wanted:
            if (table := self._live.get(table_id)) and table.elsewhere != found.get(table_id):
                table.elsewhere = found.get(table_id)
                table.wake_watchers()


def _held(table: Table | None) -> set[str] | None:
    if not (table and table.watchers):
        return None
    return {hashed for watcher in table.watchers for hashed in watcher.held}
