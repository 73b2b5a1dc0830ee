"""Runs batches with a progress display, and keeps what is finished in case they are interrupted."""

import hashlib
import os
import pickle
import re
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, Self, TypeVar

import pentapolis
from pentapolis.bots.play import BotFailure
from pentapolis.core.errors import PentapolisError
from pentapolis.core.saving import replace_file
from pentapolis.lab.crew import Crew
from pentapolis.lab.record_folder import Checksums, RecordFolder

T = TypeVar("T")

_KEPT_SECONDS = 14 * 24 * 3600
_BOTS_FILE = re.compile(r"""(['"])[\w:.]+@(.+?)\1""")


class Progress:
    """Hears how a batch is going. This base says nothing."""

    def begin(self, label: str, total: int) -> None: ...

    def advance(self, games: int) -> None: ...

    def resumed(self, games: int) -> None: ...

    def idle(self) -> None:
        """The cluster has no workers for now."""


class _Entry(NamedTuple):
    """A finished chunk, in a journal."""

    games: range
    seconds: float
    result: Any
    checksums: Checksums


class Run:
    """One command's batches. Use it in a `with` block.

    Each batch writes its finished chunks to a journal in `folder`, if there is one. The same batch
    of the same code picks them up again, unless it is to start `fresh`. Success removes them,
    but for those that it is told to `keep`.
    """

    def __init__(
        self,
        crew: Crew,
        progress: Progress | None = None,
        folder: Path | None = None,
        fresh: bool = False,
    ) -> None:
        self.crew = crew
        self._progress = progress or Progress()
        self._folder = folder
        self._fresh = fresh
        self._journals: list[Path] = []
        self.seconds = 0.0
        """How long the latest batch took, counting the time before any interruption."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        self.crew.dismiss()
        if error is None or isinstance(error, BotFailure):
            for journal in self._journals:
                with suppress(OSError):
                    journal.unlink()

    def batch(
        self,
        label: str,
        task: Callable[[range], T],
        games: int,
        records: RecordFolder | None = None,
        plan: Callable[[], tuple[Callable[[range], T], int]] | None = None,
    ) -> Iterator[T]:
        """`task`'s result, which must pickle, for each chunk of the games in turn.

        If later games depend on earlier results, `plan` gives the task that comes next, and the
        number of the game at which it stops. One that has no games ends the batch.
        """
        journal = self._journal(task, games)
        if records:
            written = ((entry.games, entry.checksums) for entry, _ in _entries(journal))
            records.claim(_digest(task, games), written)
        self._progress.begin(label, games)
        done, earlier, size = 0, 0.0, 0
        for entry, end in _entries(journal):
            if entry.games.start != done or entry.checksums != _checksums(records, entry.games):
                break
            done, earlier, size = entry.games.stop, entry.seconds, end
            yield entry.result
        _cut(journal, size)
        if done:
            self._progress.resumed(done)
            self._progress.advance(done)
        began = time.perf_counter() - earlier
        self.seconds = earlier
        while True:
            stage, stop = plan() if plan else (task, games)
            if done >= stop:
                break
            for chunk, result in self.crew.play(stage, range(done, stop), self._progress.idle):
                self.seconds = time.perf_counter() - began
                _append(journal, _Entry(chunk, self.seconds, result, _checksums(records, chunk)))
                self._progress.advance(len(chunk))
                yield result
            done = stop
        if records:
            records.finish()

    def keep(self, games: int, result: object) -> None:
        """Leave the latest batch for later runs, as one chunk whose result is `result`."""
        if self._folder is not None:
            entry = _Entry(range(games), self.seconds, result, ())
            with suppress(PentapolisError):
                replace_file(self._journals.pop(), pickle.dumps(entry))

    def aside(self, work: Callable[[], T]) -> T:
        """Have a worker do something that would hold this process up. It must pickle."""
        [(_, result)] = self.crew.play(partial(_once, work), range(1))
        return result

    def _journal(self, task: object, games: int) -> Path | None:
        if self._folder is None:
            return None
        journal = self._folder / f"{_digest(task, games, _code_stamp(repr(task)))}.journal"
        self._journals.append(journal)
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            for old in self._folder.glob("*.journal"):
                stale = time.time() - old.stat().st_mtime > _KEPT_SECONDS
                if stale or (self._fresh and old == journal):
                    old.unlink()
        return journal


def _once(work: Callable[[], T], games: range) -> T:
    return work()


def _digest(*identity: object) -> str:
    return hashlib.sha256(pickle.dumps(identity)).hexdigest()[:32]


def _code_stamp(description: str) -> list[tuple[str, int]]:
    """When each file last changed: ours, the user's, and packages and bots' that the task names."""
    home = Path(pentapolis.__file__).parent
    files = {*home.rglob("*.py"), *home.glob("games/*/learned/*"), *home.rglob("weights.toml")}
    files |= {Path(os.path.expanduser(file)) for _, file in _BOTS_FILE.findall(description)}  # noqa: PTH111
    for name, module in list(sys.modules.items()):
        top = name.partition(".")[0]
        file = getattr(module, "__file__", None)
        if not file or top in sys.stdlib_module_names or top.startswith("_"):
            continue
        if top in description or "-packages" not in file:
            files.add(Path(file))
    return [(str(file), file.stat().st_mtime_ns) for file in sorted(files) if file.exists()]


def _checksums(records: RecordFolder | None, games: range) -> Checksums:
    return records.checksums(games) if records else ()


def _entries(journal: Path | None) -> Iterator[tuple[_Entry, int]]:
    """Each whole entry, and where in the file it ends."""
    if journal is None:
        return
    with suppress(Exception), journal.open("rb") as file:  # a cut pickle may raise anything
        while True:
            yield pickle.load(file), file.tell()


def _cut(journal: Path | None, size: int) -> None:
    if journal is not None:
        with suppress(OSError):
            os.truncate(journal, size)


def _append(journal: Path | None, entry: _Entry) -> None:
    """A full or read-only disk costs the chance to resume, never the run itself."""
    if journal is not None:
        with suppress(OSError), journal.open("ab") as file:
            file.write(pickle.dumps(entry))
