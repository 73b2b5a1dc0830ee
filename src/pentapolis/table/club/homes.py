"""The home pages that are open on this process, and which of them a change concerns."""

import asyncio
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from pentapolis.table.play.hall import Hall
from pentapolis.table.store import holdings, profiles, tables


@dataclass(eq=False)
class Home:
    own: set[str] = field(default_factory=set)
    """The ids of its player and of their tables."""
    listed: set[str] = field(default_factory=set)
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    has_moved_on: bool = False
    """A listed game has. That can wait, or a busy lobby would be read without a pause."""

    def show(self, player: str, lists: Mapping[str, Any]) -> None:
        own, listed = ({table["id"] for table in lists[name]} for name in ("mine", "listed"))
        own.add(player)
        if own - self.own or listed - self.listed:  # news of these was not yet listened for
            self.changed.set()
        self.own, self.listed = own, listed


class Homes:
    def __init__(self, hall: Hall) -> None:
        self._open: set[Home] = set()
        hall.when_saved.append(lambda table, before: self._hear(table.entry.id))
        for topic in (tables.TOPIC, holdings.TOPIC, profiles.TOPIC):
            hall.disk.listen(topic, self._hear)
        hall.disk.listen(tables.LOBBY, lambda table_id: self._hear(None))

    @contextmanager
    def visited(self) -> Iterator[Home]:
        self._open.add(home := Home())
        try:
            yield home
        finally:
            self._open.remove(home)

    def _hear(self, subject: str | None) -> None:
        """Of a table or a player, or with `None` of anything."""
        for home in self._open:
            if subject is None or subject in home.own:
                home.changed.set()
            elif subject in home.listed:
                home.has_moved_on = True
