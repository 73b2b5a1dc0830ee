"""Plays numbered games in this process, in a pool of processes or on a Dask cluster.

A game depends on its number alone and results come back in order, so they are the same wherever
they were played.
"""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor, wait
from contextlib import ExitStack, suppress
from typing import Any, TypeVar

from pentapolis.core.errors import BadArgument, PentapolisError, quoted

T = TypeVar("T")

MOST_WORKERS = 61  # what Windows allows
MOST_RESTARTS = 3
_SHORTEST_CHUNK, _LONGEST_CHUNK = 0.2, 4.0  # seconds
_AHEAD = 4  # chunks that wait for each worker
_AHEAD_ON_CLUSTER = 64  # an adaptive one grows only while it sees over 5 s of work for each
_GLANCE_SECONDS = 0.25


class Crew:
    """Whoever does the playing. Workers are hired when first needed, and stay until `dismiss`."""

    def __init__(self, workers: int | None = None, scheduler: str | None = None) -> None:
        if workers is not None and not 1 <= workers <= MOST_WORKERS:
            raise BadArgument(f"Workers must number from 1 to {MOST_WORKERS}, not {workers}.")
        self._workers = workers or min(_cores(), MOST_WORKERS)
        self._scheduler = scheduler
        self._executor: Executor | None = None
        self._threads: Callable[[], int] = lambda: self._workers
        self._closing = ExitStack()

    def play(
        self, task: Callable[[range], T], games: range, idle: Callable[[], None] = lambda: None
    ) -> Iterator[tuple[range, T]]:
        """`task` on consecutive chunks of `games`, in order. `task` must pickle.

        `idle` is called now and then while a cluster has no workers.
        """
        chunks = _Chunks(games)
        if self._workers == 1 and self._scheduler is None:
            while chunk := chunks.take(1):
                seconds, result = _timed(task, chunk)
                chunks.finish(chunk, seconds)
                yield chunk, result
            return
        restarts = 0
        while chunks.finished < games.stop:
            try:
                for done in self._share_out(task, chunks, idle):
                    restarts = 0
                    yield done
            except BrokenExecutor as error:
                self.dismiss()
                chunks.rewind()
                restarts += 1
                if restarts > MOST_RESTARTS:
                    raise PentapolisError(
                        f"Workers keep dying near game {chunks.finished + 1}. A bot may be ending "
                        "its process or running out of memory: try --workers 1."
                    ) from error
            except Exception as error:
                if self._scheduler is None or isinstance(error, PentapolisError):
                    raise
                raise PentapolisError(
                    f"The cluster at {self._scheduler} failed: {quoted(error, 300)}. It must be "
                    "running, with the same Pentapolis, games and bots on every worker."
                ) from error

    def _share_out(
        self, task: Callable[[range], T], chunks: "_Chunks", idle: Callable[[], None]
    ) -> Iterator[tuple[range, T]]:
        executor = self._executor = self._executor or self._hire()
        pending: deque[tuple[range, Future[tuple[float, T]]]] = deque()
        ahead = _AHEAD
        while True:
            threads = self._threads()
            hands = max(threads, 1)
            while len(pending) < ahead * hands and (chunk := chunks.take(hands)):
                pending.append((chunk, executor.submit(_timed, task, chunk)))
            if not pending:
                return
            if not wait([pending[0][1]], _GLANCE_SECONDS).done:
                if not threads:
                    idle()
                continue
            chunk, future = pending.popleft()
            seconds, result = future.result()
            if self._scheduler is not None:
                ahead = min(ahead + 2, _AHEAD_ON_CLUSTER)  # gradually, as chunks grow too
            chunks.finish(chunk, seconds)
            yield chunk, result

    def _hire(self) -> Executor:
        if self._scheduler is not None:
            from pentapolis.lab.cluster import connect

            cluster = self._closing.enter_context(connect(self._scheduler))
            self._threads = cluster.threads
            return cluster.executor
        context = multiprocessing.get_context("spawn")
        lifeline, held_end = context.Pipe(duplex=False)
        pool = ProcessPoolExecutor(self._workers, context, _start_worker, (lifeline,))
        self._closing.callback(pool.shutdown, cancel_futures=True)
        self._closing.callback(lifeline.close)
        self._closing.callback(held_end.close)
        return pool

    def dismiss(self) -> None:
        self._executor = None
        self._closing.close()


class _Chunks:
    """Cuts games into chunks long enough to hide the cost of sending, and short at the end."""

    def __init__(self, games: range) -> None:
        self.finished = self._next = games.start
        self._stop = games.stop
        self._size = 1
        self._seconds = 0.0

    def take(self, workers: int) -> range:
        left = self._stop - self._next
        size = min(left, self._size, left // (2 * workers) + 1)
        self._next += size
        return range(self._next - size, self._next)

    def finish(self, chunk: range, seconds: float) -> None:
        self.finished = chunk.stop
        self._seconds += seconds
        wanted = min(max(self._seconds / 100, _SHORTEST_CHUNK), _LONGEST_CHUNK)
        self._size = max(1, min(int(wanted * len(chunk) / max(seconds, 1e-6)), 8 * len(chunk)))

    def rewind(self) -> None:
        self._next = self.finished


def _timed(task: Callable[[range], T], chunk: range) -> tuple[float, T]:
    start = time.perf_counter()
    result = task(chunk)
    return time.perf_counter() - start, result


def _start_worker(lifeline: Any) -> None:
    """A worker leaves Ctrl-C to its parent, and ends when the parent lets go or dies."""

    def end_with_parent() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(0)

    sys.stdout = sys.stderr  # a bot's printing must not spoil the results
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
