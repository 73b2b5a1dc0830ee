"""The store, kept off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Concatenate, ParamSpec, TypeVar

from pentapolis.table.store import Store

P = ParamSpec("P")
T = TypeVar("T")


class Disk:
    """Runs a store's methods one at a time, in the order asked, on a thread of their own."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._thread = ThreadPoolExecutor(1, "store")

    async def run(
        self, method: Callable[Concatenate[Store, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await asyncio.wrap_future(self._thread.submit(method, self._store, *args, **kwargs))

    def finish(self) -> None:
        self._thread.shutdown()
