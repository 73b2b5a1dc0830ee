"""Ends the sockets of a profile that may have lost a device or a seat, on whichever process."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from pentapolis.table.store import profiles
from pentapolis.table.store.disk import Disk


class SignOuts:
    def __init__(self, disk: Disk) -> None:
        self._players: dict[asyncio.Event, str] = {}
        disk.listen(profiles.TOPIC, self._hear)

    @contextmanager
    def watching(self, player: str | None) -> Iterator[asyncio.Event]:
        """An event that is set if what the player holds must be looked up again."""
        changed = asyncio.Event()
        if player:
            self._players[changed] = player
        try:
            yield changed
        finally:
            self._players.pop(changed, None)

    def _hear(self, player: str | None) -> None:
        for changed, watched in self._players.items():
            if player in (None, watched):
                changed.set()
