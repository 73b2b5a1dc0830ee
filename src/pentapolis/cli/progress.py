"""A batch's progress, on standard error."""

import sys
import time
from typing import Any

from pentapolis.lab.runs import Progress

_QUIET_SECONDS = 10


class Bar(Progress):
    """A moving bar on a terminal. A log or a pipe gets a line now and then."""

    def __init__(self) -> None:
        self._label, self._done, self._total = "", 0, 0
        self._spoke = time.monotonic()
        self._rich: Any = None
        self._said_idle = False

    def begin(self, label: str, total: int) -> None:
        self._label, self._done, self._total = label, 0, total
        if sys.stderr.isatty():
            self._rich = self._rich or _start_bar()
            self._rich.reset(self._rich.task_ids[0], total=total, description=label)

    def advance(self, games: int) -> None:
        self._done += games
        if self._rich:
            self._rich.advance(self._rich.task_ids[0], games)
        elif time.monotonic() - self._spoke > _QUIET_SECONDS:
            self._spoke = time.monotonic()
            print(f"{self._label}: {self._done:,} of {self._total:,} games", file=sys.stderr)

    def resumed(self, games: int) -> None:
        kept = f"{games:,} games are kept from an earlier run (--fresh would play them again)"
        print(f"{self._label}: {kept}", file=sys.stderr)

    def idle(self) -> None:
        if not self._said_idle:
            self._said_idle = True
            print("The cluster has no workers yet. Waiting for one to join.", file=sys.stderr)

    def close(self) -> None:
        if self._rich:
            self._rich.stop()


def _start_bar() -> Any:
    from rich import progress
    from rich.console import Console

    columns = *progress.Progress.get_default_columns(), progress.MofNCompleteColumn()
    bar = progress.Progress(*columns, console=Console(stderr=True), transient=True)
    bar.add_task("")
    bar.start()
    return bar
