"""A Dask cluster as an executor. Its scheduler replays the work of a worker that is lost."""

from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from typing import Any

from pentapolis.core.errors import PentapolisError, missing_extra, quoted

_PATIENCE_SECONDS = 10


@contextmanager
def connect(address: str) -> Iterator[tuple[Executor, int]]:
    """The cluster's executor, and how many chunks it can play at once."""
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
        try:
            client.wait_for_workers(1, timeout=_PATIENCE_SECONDS)
        except TimeoutError as error:
            raise PentapolisError(f"The Dask cluster at {address} has no workers.") from error
        yield client.get_executor(pure=False), sum(client.nthreads().values())
