"""The store, kept off the event loop."""

import asyncio
from collections import defaultdict, deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from time import monotonic
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection

from pentapolis.table.store import tables
from pentapolis.table.store.faults import Unreachable, Unsure
from pentapolis.table.store.news import News
from pentapolis.table.store.postgres import CONNECTIONS
from pentapolis.table.store.store import Store
from pentapolis.table.store.tables import Change

P = ParamSpec("P")
T = TypeVar("T")

_GATHERING_SECONDS = 0.02
"""A commit costs much the same for one change as for ten, so a busy server makes few."""

_Unsaved = tuple[Change, Future[None]]


class Disk:
    """Runs queries on threads of its own, and brings news back to the loop."""

    def __init__(self, store: Store) -> None:
        self.shared = store.shared
        self.process = store.process
        self._store = store
        self._saver = ThreadPoolExecutor(1, "store")
        self._others = ThreadPoolExecutor(CONNECTIONS - 1, "store") if self.shared else self._saver
        self._unsaved: deque[_Unsaved] = deque()
        self._next_commit: asyncio.Handle | None = None
        self._last_commit = 0.0
        self._last_table = -1
        self._listeners: dict[str, list[Callable[[str | None], None]]] = defaultdict(list)

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        job = self._others.submit(lambda: self._store.read(query, *args, **kwargs))
        return await asyncio.wrap_future(job)

    async def write(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        job = self._others.submit(lambda: self._store.write(query, *args, **kwargs))
        return await asyncio.wrap_future(job)

    async def save(self, change: Change) -> None:
        """Changes that wait together are committed together, so a slow disk builds no queue.

        A table that has the server to itself never waits for company.
        """
        saved: Future[None] = Future()
        saved.set_running_or_notify_cancel()
        self._unsaved.append((change, saved))
        if self._next_commit is None:
            is_alone = change.number == self._last_table
            pause = 0 if is_alone else self._last_commit + _GATHERING_SECONDS - monotonic()
            self._next_commit = asyncio.get_running_loop().call_later(pause, self._commit)
        self._last_table = change.number
        await asyncio.wrap_future(saved)

    def listen(self, topic: str, hear: Callable[[str | None], None]) -> None:
        """`hear` is given the key of each `news.tell`, or `None` if some may have been missed."""
        self._listeners[topic].append(hear)

    def start(self) -> None:
        loop = asyncio.get_running_loop()

        def pass_on(told: Sequence[News] | None) -> None:
            with suppress(RuntimeError):  # the loop has closed
                loop.call_soon_threadsafe(self._deliver, told)

        self._store.listen(pass_on)

    def finish(self) -> None:
        if self._next_commit:
            self._next_commit.cancel()
            self._commit()
        self._saver.shutdown()
        self._others.shutdown()

    def _deliver(self, told: Sequence[News] | None) -> None:
        missed = [(topic, None) for topic in self._listeners]
        for topic, key in missed if told is None else [news[:2] for news in told]:
            for hear in self._listeners.get(topic, ()):
                hear(key)

    def _commit(self) -> None:
        self._next_commit, self._last_commit = None, monotonic()
        self._saver.submit(self._save_waiting)

    def _save_waiting(self) -> None:
        if waiting := [self._unsaved.popleft() for _ in range(len(self._unsaved))]:
            self._save(waiting)

    def _save(self, waiting: list[_Unsaved]) -> None:
        try:
            self._store.write(tables.save, [change for change, _ in waiting])
        except Exception as error:
            if len(waiting) == 1 or isinstance(error, Unsure | Unreachable):
                for _, saved in waiting:
                    saved.set_exception(error)
            else:  # one table's fault must not be the others'
                for one in waiting:
                    self._save([one])
        else:
            for _, saved in waiting:
                saved.set_result(None)
