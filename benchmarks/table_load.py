"""How the table stands up to many games at once, and to many stored ones.

It starts its own servers, on loopback and in a temporary folder, and talks to nothing else.
"""

import argparse
import asyncio
import gc
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

import httpx
import psutil
from benchmarks.table_players import (
    PATIENCE,
    Http,
    Page,
    Server,
    cpu_seconds,
    megabytes,
    played,
    spread,
)
from scripts.postgres import Cluster

import pentapolis
from pentapolis.core.record import Record
from pentapolis.table.entry import Entry, Seat
from pentapolis.table.store import tables as stored
from pentapolis.table.store.store import FolderStore
from pentapolis.table.tokens import digest, new_table_id

SOCKETS_A_TABLE = 3
SECONDS_A_MOVE = 2


class Players:
    """Three pages at one table, whose game is at a random point in its first four fifths."""

    async def sit_down(self, ports: Sequence[int], record: Record, seed: int) -> None:
        self.rng = random.Random(seed)
        so_far = record.actions[: self.rng.randrange(len(record.actions) * 4 // 5)]
        opening = replace(record, actions=so_far, outcome=None).as_json()
        with closing(Http(spread(ports, seed))) as http:
            made = await http.get("/api/records", body=opening)
        self.path = f"/api/tables/{made['id']}"
        tokens = [*(seat["token"] for seat in made["seats"]), None][:SOCKETS_A_TABLE]
        self.pages = [
            Page(spread(ports, seed + seat), self.path, token) for seat, token in enumerate(tokens)
        ]
        for page in self.pages:
            await page.reach(0)

    async def play(self, start: float, moves: int) -> list[float]:
        """For each random move, the seconds from when it was due until the last page had it."""
        delays, legal = [], []
        first = start + self.rng.uniform(0, SECONDS_A_MOVE)
        await asyncio.sleep(first - SECONDS_A_MOVE - time.perf_counter())
        for due in (first + SECONDS_A_MOVE * move for move in range(moves)):
            if (seat := self.pages[0].player) is None:
                break
            acting, step = self.pages[seat], self.pages[seat].step
            legal = legal or (await acting.http.get(self.path, acting.token))["actions"]
            body = {"step": step, "actions": [self.rng.choice(legal)]}
            await asyncio.sleep(due - time.perf_counter())
            legal = (await acting.http.get(f"{self.path}/moves", acting.token, body))["actions"]
            delays.append(max([await page.reach(step + 1) for page in self.pages]) - due)
        return delays


async def live_load(
    servers: Sequence[Server], database: Cluster | None, games: list[str], tables: int, seconds: int
) -> None:
    def cpu() -> tuple[float, float, float]:
        postgres = cpu_seconds(psutil.Process(database.process.pid)) if database else 0
        return sum(cpu_seconds(each.process) for each in servers), postgres, time.process_time()

    ports, everyone = [server.port for server in servers], [Players() for _ in range(tables)]
    async with asyncio.timeout(PATIENCE + seconds + tables):
        for number, players in enumerate(everyone):
            await players.sit_down(ports, played(games[number % len(games)]), number)
        gc.freeze()  # a pause of this process would count against the server
        before, start = cpu(), time.perf_counter() + SECONDS_A_MOVE
        plays = [players.play(start, seconds // SECONDS_A_MOVE) for players in everyone]
        delays = [1000 * delay for each in await asyncio.gather(*plays) for delay in each]
    spent = [1000 * (now - then) / len(delays) for then, now in zip(before, cpu(), strict=True)]
    memory = sum(megabytes(server.process) for server in servers)
    await asyncio.gather(*(page.close() for players in everyone for page in players.pages))
    centiles = statistics.quantiles(delays, n=100, method="inclusive")
    print(f"{tables} live tables, {tables * SOCKETS_A_TABLE} sockets, {len(delays)} moves")
    print(f"  to every page: median {centiles[49]:.0f} ms, p95 {centiles[94]:.0f} ms")
    print(f"  {len(servers)} serving: {spent[0]:.1f} ms of CPU a move, {memory:.0f} MB")
    print(f"  besides: PostgreSQL {spent[1]:.1f} ms, the players {spent[2]:.1f} ms")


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
        with Server(data) as server, ExitStack() as stack:
            times["start the server"].append(time.perf_counter() - start)
            url = f"http://127.0.0.1:{server.port}"
            http = stack.enter_context(httpx.Client(base_url=url, trust_env=False))
            idle = megabytes(server.process)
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
    parser.add_argument("--tables", default=500, **up_to(600))
    parser.add_argument("--seconds", default=30, **up_to(300))
    parser.add_argument("--stored", default=10_000, **up_to(50_000))
    parser.add_argument("--game", action="append", choices=pentapolis.list_games())
    parser.add_argument("--postgres", default=0, help="processes that share one", **up_to(8))
    parser.add_argument(
        "--python", default=sys.executable, help="one with another version to serve"
    )
    wishes = parser.parse_args()
    games = wishes.game or pentapolis.list_games()
    with tempfile.TemporaryDirectory() as folder:
        if wishes.tables and wishes.seconds >= 2 * SECONDS_A_MOVE:
            with ExitStack() as stack:
                database = stack.enter_context(Cluster(durable=True)) if wishes.postgres else None
                flags = ("--database", database.new_database()) if database else ()
                servers = [
                    stack.enter_context(Server(Path(folder, "live"), *flags, python=wishes.python))
                    for _ in range(wishes.postgres or 1)
                ]
                asyncio.run(live_load(servers, database, games, wishes.tables, wishes.seconds))
        for count in sorted({10, max(10, wishes.stored)}) if wishes.stored else ():
            stored_load(Path(folder), games, count)


if __name__ == "__main__":
    main()
