"""How the table stands up to many games at once, and to many stored ones.

It starts its own servers, on loopback and in a temporary folder, and talks to nothing else.
"""

import argparse
import asyncio
import gc
import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import AsyncExitStack, closing, contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import httpx
import psutil
from websockets.asyncio.client import ClientConnection, connect

import pentapolis
from pentapolis.bots.play import play_game
from pentapolis.core.record import Record
from pentapolis.core.registry import game_class
from pentapolis.table.play.entry import Entry, Seat
from pentapolis.table.store import tables as stored
from pentapolis.table.store.store import FolderStore
from pentapolis.table.tokens import digest, new_table_id

SOCKETS_A_TABLE = 3
SECONDS_A_MOVE = 2
PATIENCE = 120


@cache
def played(game_id: str) -> Record:
    players = min(SOCKETS_A_TABLE, game_class(game_id).about.seats[-1])
    return play_game(pentapolis.load(game_id, players), ["greedy"] * players, seed=0).record()


@contextmanager
def server(data: Path) -> Iterator[tuple[str, psutil.Process]]:
    command = [sys.executable, "-m", "pentapolis", "serve", "--no-browser", "--port", "0"]
    with subprocess.Popen([*command, "--data", data], stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            yield process.stdout.readline().split()[-1], psutil.Process(process.pid)
        finally:
            process.terminate()


def megabytes(process: psutil.Process) -> float:
    return sum(each.memory_info().rss for each in (process, *process.children())) / 1e6


class Page:
    """Does what a browser does with its socket, short of drawing."""

    def __init__(self, socket: ClientConnection, token: str | None) -> None:
        self.socket, self.token = socket, token
        self.step = -1
        self.acts = False

    async def catch_up(self) -> float:
        """Wait for the next step, and say when it came."""
        while "play" not in (update := json.loads(await self.socket.recv())):
            pass
        self.step = update["play"]["step"]
        self.acts = update["play"]["can_hint"]
        return time.perf_counter()


class Players:
    """Three pages at one table, whose game is at a random point in its first four fifths."""

    async def sit_down(self, url: str, record: Record, seed: int, stack: AsyncExitStack) -> None:
        self.rng = random.Random(seed)
        client = httpx.AsyncClient(base_url=url, timeout=PATIENCE, trust_env=False, verify=False)
        self.http = await stack.enter_async_context(client)
        so_far = record.actions[: self.rng.randrange(len(record.actions) * 4 // 5)]
        opening = replace(record, actions=so_far, outcome=None).as_json()
        made = (await self.http.post("/api/records", json=opening)).raise_for_status().json()
        self.path = f"/api/tables/{made['id']}"
        self.pages = []
        tokens = [seat["token"] for seat in made["seats"]]
        for token in [*tokens, None][:SOCKETS_A_TABLE]:
            address = f"{url.replace('http', 'ws')}{self.path}/socket"
            socket = await stack.enter_async_context(
                connect(address, proxy=None, max_size=None, max_queue=None, ping_interval=None)
            )
            await socket.send(json.dumps({"tokens": [token] if token else [], "looking_as": token}))
            self.pages.append(Page(socket, token))
            await self.pages[-1].catch_up()
        self.legal: list[str] = []
        await self.choose()

    async def choose(self) -> tuple[dict[str, Any], dict[str, str]] | None:
        """The body and the headers of a random legal move, unless the game is over."""
        acting = next((page for page in self.pages if page.acts), None)
        if acting is None:
            return None
        headers = {"Authorization": f"Bearer {acting.token}"}
        if not self.legal:
            self.legal = (await self.http.get(self.path, headers=headers)).json()["actions"]
        return {"step": acting.step, "actions": [self.rng.choice(self.legal)]}, headers

    async def play(self, start: float, moves: int) -> list[float]:
        """For each move, the seconds from when it was due until the last page had it."""
        delays = []
        first = start + self.rng.uniform(0, SECONDS_A_MOVE)
        for due in (first + SECONDS_A_MOVE * move for move in range(moves)):
            if not (chosen := await self.choose()):
                break
            body, headers = chosen
            await asyncio.sleep(due - time.perf_counter())
            async with asyncio.timeout(PATIENCE):
                arrivals = asyncio.gather(*(page.catch_up() for page in self.pages))
                answer = await self.http.post(f"{self.path}/moves", json=body, headers=headers)
                self.legal = answer.raise_for_status().json()["actions"]
                delays.append(max(await arrivals) - due)
        return delays


async def live_load(folder: Path, games: list[str], tables: int, seconds: int) -> None:
    with server(folder / "live") as (url, process):
        async with AsyncExitStack() as stack:
            everyone = [Players() for _ in range(tables)]
            for number, players in enumerate(everyone):
                await players.sit_down(url, played(games[number % len(games)]), number, stack)
            gc.freeze()  # a pause of this process would count against the server
            cpu, start = sum(process.cpu_times()[:2]), time.perf_counter()
            plays = [players.play(start, seconds // SECONDS_A_MOVE) for players in everyone]
            delays = [1000 * delay for each in await asyncio.gather(*plays) for delay in each]
            cpu, memory = sum(process.cpu_times()[:2]) - cpu, megabytes(process)
    centiles = statistics.quantiles(delays, n=100, method="inclusive")
    print(f"{tables} live tables, {tables * SOCKETS_A_TABLE} sockets, {len(delays)} moves")
    print(f"  to every page: median {centiles[49]:.0f} ms, p95 {centiles[94]:.0f} ms")
    print(f"  server: {1000 * cpu / len(delays):.1f} ms of CPU a move, {memory:.0f} MB")


def stored_load(folder: Path, games: list[str], count: int) -> None:
    data = folder / f"stored-{count}"
    data.mkdir()
    ids = [new_table_id() for _ in range(count)]
    with closing(FolderStore(data)) as store:
        for number, table_id in enumerate(ids):
            record = played(games[number % len(games)])
            seats = tuple(
                Seat(f"Player {seat}", digest(table_id)) for seat in range(record.players)
            )
            entry = Entry(table_id, record.game, record.rules, record.options, seats)
            entry = replace(entry, outcome=record.outcome)
            store.write(stored.add, entry, digest(table_id), record.content, record.actions)
    times: dict[str, list[float]] = {
        "start the server": [],
        "open a table": [],
        "start a table": [],
    }

    @contextmanager
    def timed(what: str) -> Iterator[None]:
        start = time.perf_counter()
        yield
        times[what].append(time.perf_counter() - start)

    for _ in range(5):
        start = time.perf_counter()
        with server(data) as (url, process), httpx.Client(base_url=url, trust_env=False) as http:
            http.get("/health", timeout=PATIENCE).raise_for_status()
            times["start the server"].append(time.perf_counter() - start)
            idle = megabytes(process)
            for number, table_id in enumerate(ids[:10]):
                with timed("open a table"):
                    http.get(f"/api/tables/{table_id}").raise_for_status()
                wish = {"game": games[number % len(games)], "seats": [{"name": "A"}, {"name": "B"}]}
                with timed("start a table"):
                    http.post("/api/tables", json=wish).raise_for_status()
    medians = (f"{what} {1000 * statistics.median(all):.1f} ms" for what, all in times.items())
    print(f"{count} stored games: {', '.join(medians)}, idle in {idle:.0f} MB")


def main() -> None:
    def up_to(most: int) -> dict[str, Any]:
        return {"type": int, "choices": range(most + 1), "metavar": f"0-{most}"}

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", default=200, **up_to(300))
    parser.add_argument("--seconds", default=30, **up_to(300))
    parser.add_argument("--stored", default=10_000, **up_to(50_000))
    parser.add_argument("--game", action="append", choices=pentapolis.list_games())
    wishes = parser.parse_args()
    games = wishes.game or pentapolis.list_games()
    with tempfile.TemporaryDirectory() as folder:
        if wishes.tables and wishes.seconds >= 2 * SECONDS_A_MOVE:
            asyncio.run(live_load(Path(folder), games, wishes.tables, wishes.seconds))
        for count in sorted({10, max(10, wishes.stored)}) if wishes.stored else ():
            stored_load(Path(folder), games, count)


if __name__ == "__main__":
    main()
