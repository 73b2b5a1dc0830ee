"""Which devices hold which keys, as far as this process has looked, until it hears of a change."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from pentapolis.table.store import holdings, profiles
from pentapolis.table.store.disk import Disk

_TRUSTED_SECONDS = 60
"""How long what was looked up is kept, which also bounds its size."""


class Handles:
    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._held: set[tuple[str, str, str]] = set()
        self._since = monotonic()
        self._watched: dict[asyncio.Event, str] = {}
        disk.listen(profiles.TOPIC, self._hear)

    async def holds(self, device: str, table_id: str, key: str) -> bool:
        """A query at every move would cost a third of the move."""
        if monotonic() - self._since > _TRUSTED_SECONDS:
            self._held, self._since = set(), monotonic()
        held = self._held  # if news comes during the query, its answer goes into the old set
        if (device, table_id, key) not in held:
            if not await self._disk.read(holdings.holder, device, table_id, key):
                return False
            held.add((device, table_id, key))
        return True

    @contextmanager
    def watching(self, player: str | None) -> Iterator[asyncio.Event]:
        """An event that is set if the player may have lost a device or a seat, on any process."""
        changed = asyncio.Event()
        if player:
            self._watched[changed] = player
        try:
            yield changed
        finally:
            self._watched.pop(changed, None)

    def _hear(self, player: str | None) -> None:
        self._held = set()
        for changed, watched in self._watched.items():
            if player in (None, watched):
                changed.set()
