"""The store, kept off the event loop."""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Concatenate, ParamSpec, TypeVar

from pentapolis.table.store.store import Change, Store

P = ParamSpec("P")
T = TypeVar("T")

_Unsaved = tuple[Change, Future[None]]


class Disk:
    """Runs a store's methods one at a time, on a thread of their own."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._thread = ThreadPoolExecutor(1, "store")
        self._unsaved: deque[_Unsaved] = deque()

    async def run(
        self, method: Callable[Concatenate[Store, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await asyncio.wrap_future(self._thread.submit(method, self._store, *args, **kwargs))

    async def save(self, change: Change) -> None:
        """Changes that wait together are committed together, so a slow disk builds no queue."""
        saved: Future[None] = Future()
        saved.set_running_or_notify_cancel()
        self._unsaved.append((change, saved))
        self._thread.submit(self._save_waiting)
        await asyncio.wrap_future(saved)

    def finish(self) -> None:
        self._thread.shutdown()

    def _save_waiting(self) -> None:
        if waiting := [self._unsaved.popleft() for _ in range(len(self._unsaved))]:
            self._save(waiting)

    def _save(self, waiting: list[_Unsaved]) -> None:
        try:
            self._store.save([change for change, _ in waiting])
        except Exception as error:
            if len(waiting) == 1:
                waiting[0][1].set_exception(error)
            else:  # one table's fault must not be the others'
                for one in waiting:
                    self._save([one])
        else:
            for _, saved in waiting:
                saved.set_result(None)
