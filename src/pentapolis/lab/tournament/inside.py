"""The program that a bot of someone's own runs in. It is sent its seat's views, and no more.

Requests come as pickles. Replies go as lines of JSON, so the referee runs nothing that it is sent.
"""

import ctypes
import faulthandler
import inspect
import json
import operator
import os
import pickle
import random
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from typing import Any, NoReturn

from pentapolis.bots.names import make_bot
from pentapolis.core.errors import PentapolisError, quoted
from pentapolis.core.game import Game, View

Reply = dict[str, object]

_PR_SET_PDEATHSIG = 1


class _Seat:
    def __init__(self, bot: str, file: str, path: list[str]) -> None:
        sys.path += [folder for folder in path if folder not in sys.path]
        self._name, self._file = bot, file
        self._class: Any = None

    def answer(self, request: str, *arguments: Any) -> Reply:
        try:
            reply: Reply = getattr(self, request)(*arguments)
        except BaseException as error:
            return self._fault(error, request)
        return reply

    def begin(self, game: Game, seed: int) -> Reply:
        random.seed(seed)  # many bots use the module's own functions
        self._game = game
        self._bot = make_bot(self._name, seed) if self._name else self._entry(seed)
        code = getattr(self._bot.choose, "__code__", None)
        return {"line": code.co_firstlineno if code and code.co_filename == self._file else None}

    def choose(self, view: View) -> Reply:
        answer = self._bot.choose(self._game, view)
        try:
            action = None if isinstance(answer, bool) else operator.index(answer)
        except TypeError:
            action = None
        if action is None or not 0 <= action < self._game.num_actions:
            return {"shown": quoted(answer)}
        return {"action": action}

    def _entry(self, seed: int) -> Any:
        self._class = self._class or _class_in(Path(self._file))
        wanted = inspect.signature(self._class).parameters
        seeded = "seed" in wanted or any(each.kind == each.VAR_KEYWORD for each in wanted.values())
        bot = self._class(seed=seed) if seeded else self._class()
        if not callable(getattr(bot, "choose", None)):
            raise PentapolisError("Its class Bot has no method choose(game, view).")
        return bot

    def _fault(self, error: BaseException, request: str) -> Reply:
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == self._file]
        if isinstance(error, SyntaxError) and error.filename == self._file:
            lines, said = [error.lineno or 1], f"{type(error).__name__}: {error.msg}"
        elif type(error) is PentapolisError:
            said = str(error)
        else:
            said = "".join(traceback.format_exception_only(error)).strip()
        kinds = {MemoryError: "memory", SystemExit: "exit"}
        cause = "import" if request == "begin" else kinds.get(type(error), "error")
        return {"cause": cause, "said": said[:300], "line": lines[-1] if lines else None}


def _class_in(file: Path) -> Any:
    os.chdir(file.parent)
    sys.path.append(str(file.parent))  # last, so that an entry called random.py hides nothing
    loader = SourceFileLoader("entry", str(file))
    spec = spec_from_file_location("entry", file, loader=loader)
    assert spec
    module = sys.modules["entry"] = module_from_spec(spec)
    loader.exec_module(module)
    if not hasattr(module, "Bot"):
        raise PentapolisError("It has no class called Bot.")
    return module.Bot


def _leave_last_words(file: str) -> None:
    """However the process ends, write down where it stood."""
    words = os.open(file, os.O_WRONLY)
    leave: Callable[[int], NoReturn] = os._exit

    def tell_and_leave(status: int) -> NoReturn:
        faulthandler.dump_traceback(words)
        leave(status)

    os._exit = tell_and_leave
    faulthandler.enable(words)
    if sys.platform != "win32":
        faulthandler.register(signal.SIGTERM, words, chain=True)


def _end_with_the_referee() -> None:
    """Even while the bot hangs, and so never reads that the pipe is closed."""

    def watch(referee: int) -> None:
        while os.getppid() == referee:
            time.sleep(1)
        os._exit(0)

    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    else:
        threading.Thread(target=watch, args=(os.getppid(),), daemon=True).start()


def main() -> None:
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb", buffering=0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)  # a bot's printing must not spoil its replies
    _end_with_the_referee()
    last_words, *whose = pickle.load(requests)
    _leave_last_words(last_words)
    seat = _Seat(*whose)
    replies.write(b"{}\n")
    while requests.peek(1):
        replies.write(json.dumps(seat.answer(*pickle.load(requests))).encode() + b"\n")


if __name__ == "__main__":
    main()
