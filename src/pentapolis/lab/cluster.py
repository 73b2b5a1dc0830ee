"""A Dask cluster as an executor. Its scheduler replays the work of a worker that is lost."""

import time
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from typing import Any

from pentapolis.core.errors import PentapolisError, missing_extra, quoted

_PATIENCE_SECONDS = 10
_RECOUNT_SECONDS = 0.25


class Cluster:
    def __init__(self, client: Any) -> None:
        self._client = client
        self.executor: Executor = client.get_executor(pure=False)
        self._threads, self._counted_at = 0, -_RECOUNT_SECONDS

    def threads(self) -> int:
        """As it stands: workers come and go, and an adaptive cluster has none until it has work."""
        if self._client.status != "running":  # Dask never settles work submitted as it went away
            raise ConnectionError("its scheduler is gone")
        if time.monotonic() - self._counted_at >= _RECOUNT_SECONDS:
            self._threads = sum(self._client.nthreads().values())
            self._counted_at = time.monotonic()
        return self._threads


@contextmanager
def connect(address: str) -> Iterator[Cluster]:
    try:
        import distributed
    except ImportError as error:
        raise missing_extra("cluster", "distributed") from error
    dask: Any = distributed  # most of it has no annotations
    if not address.strip():
        raise PentapolisError("The scheduler's address is blank. Give one like tcp://HOST:8786.")
    try:
        client = dask.Client(address, timeout=_PATIENCE_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise PentapolisError(f"No Dask scheduler answers at {quoted(address)}: {error}") from error
    with client:
        yield Cluster(client)
