"""A shard in a process of its own.

It is a plain child program, not one of `multiprocessing`, which would run the user's script again.
"""

import os
import pickle
import signal
import subprocess
import sys
from contextlib import suppress
from typing import Any

from pentapolis.core.errors import PentapolisError, quoted
from pentapolis.envs._batch.shard import Shard


class Worker:
    def __init__(self) -> None:
        program = f"import sys; sys.path = {sys.path!r}; from {__name__} import serve; serve()"
        self._process = subprocess.Popen(
            [sys.executable, "-c", program], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        self._calls = 0

    def send(self, method: str, *arguments: object) -> None:
        assert self._process.stdin
        self._calls += 1
        with suppress(OSError):  # `receive` tells of a worker that has died
            self._process.stdin.write(pickle.dumps((self._calls, method, arguments)))
            self._process.stdin.flush()

    def receive(self) -> Any:
        """The answer to the latest call. Ctrl-C may have left an earlier one unread."""
        assert self._process.stdout
        call = None
        try:
            while call != self._calls:
                call, failure, answer = pickle.load(self._process.stdout)
        except (EOFError, OSError, pickle.UnpicklingError) as error:
            raise PentapolisError("A worker of the batch has died: make a new batch.") from error
        if failure:
            raise PentapolisError(f"A worker of the batch raised {failure}")
        return answer

    def close(self) -> None:
        self._process.kill()
        with suppress(OSError):
            self._process.communicate()


def serve() -> None:
    """Until the pipe closes, which it does when the parent ends, however it ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    requests, answers = sys.stdin.buffer, os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # a bot's printing must not spoil the answers
    shard = None
    with suppress(EOFError, BrokenPipeError):
        while True:
            call, method, arguments = pickle.load(requests)
            failure, answer = "", None
            try:
                if shard is None:
                    shard = Shard(*arguments)
                else:
                    answer = getattr(shard, method)(*arguments)
            except Exception as error:
                failure = quoted(error, 300)
            answers.write(pickle.dumps((call, failure, answer)))
            answers.flush()
