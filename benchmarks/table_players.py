"""Servers, and the players of the table's benchmarks. All of it stays on loopback.

The players share the machine with what they measure, so they are as thin as they can be.
"""

import asyncio
import json
import re
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import closing, suppress
from functools import cache
from http.client import HTTPConnection
from itertools import cycle
from pathlib import Path
from typing import Any, Self

import psutil
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

import pentapolis
from pentapolis.bots.play import play_game
from pentapolis.core.record import Record
from pentapolis.core.registry import game_class

PATIENCE = 120

_PLAY = re.compile(rb'"play":\{"step":(\d+),"player":(\w+)')
_LENGTH = re.compile(rb"content-length: (\d+)", re.IGNORECASE)


@cache
def played(game_id: str) -> Record:
    players = min(3, game_class(game_id).about.seats[-1])
    return play_game(pentapolis.load(game_id, players), ["greedy"] * players, seed=0).record()


class Server:
    """`pentapolis serve`. After `kill`, `start` brings it back on the same port."""

    def __init__(self, data: Path, *flags: str, python: str = sys.executable) -> None:
        self._command = [
            python,
            "-m",
            "pentapolis",
            "serve",
            "--no-browser",
            "--data",
            data,
            *flags,
        ]
        self.port = 0

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *error: object) -> None:
        self._process.terminate()
        self._process.communicate()

    def start(self) -> None:
        command = [*self._command, "--port", str(self.port)]
        self._process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        self.port = int(re.findall(r"127\.0\.0\.1:(\d+)", self._process.stdout.readline())[0])
        self.process = psutil.Process(self._process.pid)
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)) as http:
            http.request("GET", "/health")
            http.getresponse().read()

    def kill(self) -> None:
        self._process.kill()
        self._process.communicate()


def cpu_seconds(process: psutil.Process) -> float:
    """With its children's."""
    total = sum(process.cpu_times()[:4])
    for child in process.children():
        with suppress(psutil.NoSuchProcess):
            total += sum(child.cpu_times()[:2])
    return total


def megabytes(process: psutil.Process) -> float:
    return sum(each.memory_info().rss for each in (process, *process.children())) / 1e6


class Http:
    """One kept connection. If it breaks, the next port is tried, as by a load balancer."""

    def __init__(self, ports: Sequence[int]) -> None:
        self._ports = cycle(ports)
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def ask(self, path: str, token: str | None = None, body: Any = None) -> tuple[int, Any]:
        """A POST if it has a body. The status is 0 if no answer came."""
        data = b"" if body is None else json.dumps(body).encode()
        lines = [f"{'POST' if data else 'GET'} {path} HTTP/1.1", "Host: 127.0.0.1"]
        lines += [f"Authorization: Bearer {token}"] if token else []
        lines += ["Content-Type: application/json", f"Content-Length: {len(data)}", "", ""]
        try:
            if self._streams is None or self._streams[0].at_eof():
                self.close()
                self._streams = await asyncio.open_connection("127.0.0.1", next(self._ports))
            reader, writer = self._streams
            writer.write("\r\n".join(lines).encode() + data)
            head = await reader.readuntil(b"\r\n\r\n")
            answer = await reader.readexactly(int(_LENGTH.findall(head)[0]))
        except (OSError, asyncio.IncompleteReadError):
            self.close()
            return 0, None
        return int(head.split()[1]), json.loads(answer)

    async def get(self, path: str, token: str | None = None, body: Any = None) -> Any:
        status, answer = await self.ask(path, token, body)
        if not status:  # the server dropped an idle connection just as it was used
            status, answer = await self.ask(path, token, body)
        assert status == 200, answer
        return answer

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()
        self._streams = None


class Page:
    """Does what a browser does with its socket, short of drawing, and reconnects as it does."""

    def __init__(self, ports: Sequence[int], path: str, token: str | None) -> None:
        self.token = token
        self.http = Http(ports)
        self.step = -1
        self.player: int | None = None
        self.heard_at = 0.0
        self.connections = 0
        self._news = asyncio.Event()
        self._task = asyncio.create_task(self._watch(ports, path))

    async def reach(self, step: int) -> float:
        """When the page came to show that step, or a later one."""
        while self.step < step:
            self._news.clear()
            await self._news.wait()
        return self.heard_at

    async def close(self) -> None:
        self.http.close()
        self._task.cancel()
        await asyncio.wait([self._task])

    async def _watch(self, ports: Sequence[int], path: str) -> None:
        greeting = {"tokens": [self.token] if self.token else [], "looking_as": self.token}
        for port in cycle(ports):
            address = f"ws://127.0.0.1:{port}{path}/socket"
            with suppress(OSError, WebSocketException):
                async with connect(
                    address, proxy=None, max_size=None, ping_interval=None
                ) as socket:
                    self.connections += 1
                    await socket.send(json.dumps(greeting))
                    while True:
                        if found := _PLAY.search(await socket.recv(decode=False)):
                            self.step, self.player = int(found[1]), json.loads(found[2])
                            self.heard_at = time.perf_counter()
                            self._news.set()
            await asyncio.sleep(0.5)


def spread(ports: Sequence[int], first: int) -> list[int]:
    """The ports, beginning with another for each page."""
    return [ports[(first + at) % len(ports)] for at in range(len(ports))]
