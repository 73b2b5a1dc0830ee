"""A Dask cluster as an executor. Its scheduler replays the work of a worker that is lost."""

from collections.abc import Iterator
from concurrent.futures import Executor, Future, wait
from contextlib import contextmanager
from typing import Any, TypeVar

from pentapolis.core.errors import PentapolisError, missing_extra, quoted

T = TypeVar("T")

_PATIENCE_SECONDS = 10


class Cluster:
    def __init__(self, client: Any) -> None:
        self._client = client
        self.executor: Executor = client.get_executor(pure=False)
        self.threads: int = sum(client.nthreads().values())

    def result(self, future: Future[T]) -> T:
        """Dask never settles work that was submitted just as its scheduler went away."""
        while not wait([future], timeout=1).done:
            if self._client.status != "running":
                raise ConnectionError("its scheduler is gone")
        return future.result()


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
        try:
            client.wait_for_workers(1, timeout=_PATIENCE_SECONDS)
        except TimeoutError as error:
            raise PentapolisError(f"The Dask cluster at {address} has no workers.") from error
        yield Cluster(client)
