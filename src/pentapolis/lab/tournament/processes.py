"""The referee's end of a bot's own process: asking it, timing it, and ending it.

This keeps accidents and idle curiosity out. It is no sandbox: the process has its user's rights.
"""

import json
import os
import pickle
import re
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psutil

from pentapolis.core.errors import PentapolisError
from pentapolis.core.game import Game, View
from pentapolis.lab.tournament.entrants import Entrant

CAUSES = {
    "time": "took too long",
    "memory": "used too much memory",
    "error": "raised an error",
    "exit": "ended its process",
    "illegal": "answered illegally",
    "import": "could not be loaded",
}
LOADING_SECONDS = 30.0

_GLANCE_SECONDS = 0.02
_GLANCES_A_CENSUS = 25  # finding a process's children is slow
_LONGEST_REPLY = 10_000
_MOST_RESTING = 70  # each holds three open files, of the 256 that macOS allows
_MOST_RESTING_BYTES = max(2**30, psutil.virtual_memory().total // (4 * (os.cpu_count() or 1)))
_ONE_CORE = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")


@dataclass(frozen=True)
class Limits:
    seconds: float = 30.0
    """For one decision. The default is the table's."""
    megabytes: int = 1024


@dataclass
class Fault(Exception):
    """A bot has lost its game."""

    cause: str
    """One of `CAUSES`."""
    detail: str
    line: int | None = None
    """In the bot's own file."""
    waited: float = 0.0


class BotProcess:
    """It outlives a game, since importing a bot can take far longer than playing one."""

    def __init__(self, entrant: Entrant, limits: Limits) -> None:
        self.entrant, self.limits = entrant, limits
        self.choose_line: int | None = None
        self.bytes = 0
        self._deadline: float | None = None
        self._verdict = ""
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-B", "-u", "-m", f"{__package__}.inside"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=None if entrant.bot else subprocess.DEVNULL,
            env={**_ONE_CORE, **os.environ, "PYTHONHASHSEED": "0"},
            process_group=None if sys.platform == "win32" else 0,
        )
        self._vitals = psutil.Process(self._process.pid)
        self._last_words: Any = None

    @property
    def is_alive(self) -> bool:
        return not self._verdict and self._process.poll() is None

    def begin(self, game: Game, seed: int) -> None:
        seconds = max(LOADING_SECONDS, self.limits.seconds)
        if self._last_words is None:
            self._introduce(seconds)
        self.choose_line = _line(self._ask(("begin", game, seed), seconds))

    def choose(self, view: View) -> int:
        reply = self._ask(("choose", view), self.limits.seconds)
        if type(action := reply.get("action")) is int:
            return action
        detail = f"{reply.get('shown')} is not the number of an action."
        raise Fault("illegal", detail, self.choose_line)

    @contextmanager
    def watched(self) -> Iterator[None]:
        """Let the process run, within its limits. Outside this block it is frozen."""
        over = threading.Event()
        watch = threading.Thread(target=self._watch, args=(over,), daemon=True)
        with suppress(psutil.Error):
            self._vitals.resume()
        watch.start()
        try:
            yield
        finally:
            over.set()
            watch.join()
            with suppress(psutil.Error):
                memory = self._vitals.memory_info()
                self.bytes = memory.rss - getattr(memory, "shared", 0)
                self._vitals.suspend()

    def close(self) -> None:
        self._kill()
        self._process.wait()
        for file in (self._process.stdin, self._process.stdout, self._last_words):
            with suppress(OSError):
                if file:
                    file.close()

    def _introduce(self, seconds: float) -> None:
        handle, path = tempfile.mkstemp(prefix="pentapolis-")
        self._last_words = os.fdopen(handle, "rb")
        try:
            self._ask((path, self.entrant.bot, str(self.entrant.file), sys.path), seconds)
        except Fault as fault:  # none of the bot's code has run yet
            raise PentapolisError(f"No process can be started for a bot. {fault.detail}") from None
        finally:
            with suppress(OSError):
                Path(path).unlink()

    def _ask(self, request: tuple[object, ...], seconds: float) -> dict[str, Any]:
        process = self._process
        assert process.stdin and process.stdout
        self._deadline = deadline = time.monotonic() + seconds
        try:
            process.stdin.write(pickle.dumps(request))
            process.stdin.flush()
            reply = json.loads(process.stdout.readline(_LONGEST_REPLY))
        except (OSError, ValueError, RecursionError):
            reply = None
        self._deadline = None
        if self._verdict or not isinstance(reply, dict):
            raise self._post_mortem(seconds)
        if reply.get("cause") in tuple(CAUSES):
            raise Fault(reply["cause"], str(reply.get("said")), _line(reply))
        if time.monotonic() > deadline:
            raise _too_slow(seconds, self.choose_line)
        return reply

    def _watch(self, over: threading.Event) -> None:
        """A process that is ended here lets go of its pipe, which wakes `_ask`."""
        family, glances = [self._vitals], 0
        with suppress(psutil.Error):
            while not over.wait(_GLANCE_SECONDS):
                if (glances := glances + 1) % _GLANCES_A_CENSUS == 0:
                    family = [self._vitals, *self._vitals.children(recursive=True)]
                deadline = self._deadline
                if deadline is not None and time.monotonic() > deadline:
                    self._verdict = "time"
                elif sum(map(_bytes_of, family)) > self.limits.megabytes * 2**20:
                    self._verdict = "memory"
                if self._verdict or self._process.poll() is not None:
                    break
            else:
                return
        self._process.terminate()
        self._finish()

    def _finish(self) -> None:
        """Give it a moment for its last words."""
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(1)
        self._kill()

    def _kill(self) -> None:
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()

    def _post_mortem(self, seconds: float) -> Fault:
        self._finish()
        status = self._process.wait()
        file = re.escape(str(self.entrant.file).encode("ascii", "backslashreplace"))
        place = re.search(rb'File "%s", line (\d{1,9})' % file, self._last_words.read(200_000))
        line = int(place[1]) if place else self.choose_line
        if self._verdict == "time":
            return _too_slow(seconds, line)
        if self._verdict == "memory":
            return Fault("memory", f"The limit is {self.limits.megabytes:,} MB.", line)
        how = f"signal {-status}" if status < 0 else f"status {status}"
        return Fault("exit", f"It ended with {how}.", line)


_resting: list[BotProcess] = []
"""Those that wait for their next game, the longest waiting first."""
_lock = threading.Lock()  # a cluster's worker plays in several threads


@contextmanager
def process_for(entrant: Entrant, limits: Limits) -> Iterator[BotProcess]:
    """One that no other seat is using, for the length of a game."""
    with _lock:
        own = (each for each in _resting if (each.entrant, each.limits) == (entrant, limits))
        if process := next(own, None):
            _resting.remove(process)
    if process and not process.is_alive:
        process.close()
        process = None
    process = process or BotProcess(entrant, limits)
    try:
        with process.watched():
            yield process
    except BaseException:
        process.close()
        raise
    if not process.is_alive:
        process.close()
        return
    with _lock:
        _resting.append(process)
        while len(_resting) > _MOST_RESTING or sum(p.bytes for p in _resting) > _MOST_RESTING_BYTES:
            _resting.pop(0).close()


def end_resting() -> None:
    """A worker need not call this: its bots' processes end with it."""
    with _lock:
        while _resting:
            _resting.pop().close()


def _too_slow(seconds: float, line: int | None) -> Fault:
    return Fault("time", f"The limit is {seconds:g} s.", line, waited=seconds)


def _line(reply: dict[str, Any]) -> int | None:
    return line if type(line := reply.get("line")) is int else None


def _bytes_of(process: psutil.Process) -> int:
    try:
        return process.memory_info().rss
    except psutil.Error:
        return 0
