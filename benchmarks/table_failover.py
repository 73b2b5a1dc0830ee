"""Plays on two processes while each is killed in turn and the database crashes, and then checks.

It starts its own servers and its own PostgreSQL, on loopback, and talks to nothing else. It exits
with 1 if a move was lost or doubled, or a page did not heal.
"""

import argparse
import asyncio
import os
import random
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from benchmarks.table_players import PATIENCE, Http, Page, Server, spread
from scripts.postgres import Cluster

import pentapolis
from pentapolis.core.match import Match
from pentapolis.core.record import Record
from pentapolis.core.registry import game_class

PEOPLE = 2
BOT = 2
OUTAGE_SECONDS = 3
SECONDS_A_MOVE = 1


class Counting:
    """A bot that notes each time that it is asked, so that thinking twice would show."""

    def __init__(self, seed: object) -> None:
        pass

    def choose(self, game: object, view: Any) -> int:
        with Path(os.environ["THOUGHTS"]).open("a") as thoughts:
            thoughts.write(".")
        return random.choice(view["legal"])


class Party:
    """Two people on different processes, and a bot. A move with no answer is sent again."""

    async def sit_down(self, ports: Sequence[int], game: str, seed: int) -> None:
        self.rng = random.Random(seed)
        seats = [{"name": "Ada"}, {"name": "Ben"}, {"bot": "counting"}]
        with closing(Http(spread(ports, seed))) as http:
            wish = {"game": game, "seats": seats, "shuffle": False}
            self.made = await http.get("/api/tables", body=wish)
        self.path = f"/api/tables/{self.made['id']}"
        self.pages = [
            Page(spread(ports, seed + seat), self.path, self.made["seats"][seat]["token"])
            for seat in range(PEOPLE)
        ]
        self.moves: dict[int, str] = {}
        """By the step that each answered."""
        self.unanswered = 0
        self.times = [time.perf_counter()]

    async def play(self, stop: asyncio.Event) -> None:
        step = 0
        while True:
            for page in self.pages:  # which must heal unaided
                await page.reach(step)
            self.times.append(time.perf_counter())
            step, seat = self.pages[0].step, self.pages[0].player
            if seat is None or (seat != BOT and stop.is_set()):
                return
            if seat != BOT:
                await asyncio.sleep(self.rng.uniform(0, 2 * SECONDS_A_MOVE))
                await self._move(self.pages[seat], step)
            step += 1

    async def _move(self, page: Page, step: int) -> None:
        _, seen, _ = await _insist(page, self.path)
        action = self.rng.choice(seen["actions"])
        body = {"step": step, "actions": [action]}
        status, answer, repeated = await _insist(page, f"{self.path}/moves", body)
        assert status == 200 or (status == 409 and repeated), answer
        self.unanswered += status == 409
        self.moves[step] = action

    async def check(self) -> tuple[int, bool]:
        """How many moves the bot made, and whether all is as the players were told."""
        http = self.pages[0].http
        seen = await http.get(self.path)
        record = Record.from_json(
            await http.get(f"{self.path}/export", self.made["host_token"], {})
        )
        steps = zip(Match.from_record(record).history, record.actions, strict=True)
        decisions = [(step.player, text) for step, text in steps if step.player >= 0]
        stored = {at: text for at, (seat, text) in enumerate(decisions) if seat != BOT}
        counts = {len(decisions), seen["step"], *(page.step for page in self.pages)}
        return len(decisions) - len(stored), stored == self.moves and len(counts) == 1


async def _insist(page: Page, path: str, body: Any = None) -> tuple[int, Any, bool]:
    repeated = False
    while (answer := await page.http.ask(path, page.token, body))[0] in (0, 503):
        repeated = True
        await asyncio.sleep(0.25)
    return *answer, repeated


async def run(servers: Sequence[Server], database: Cluster, tables: int, seconds: int) -> bool:
    games = [game for game in pentapolis.list_games() if PEOPLE + 1 in game_class(game).about.seats]
    ports, parties = [server.port for server in servers], [Party() for _ in range(tables)]
    for number, party in enumerate(parties):
        await party.sit_down(ports, games[number % len(games)], number)
    stop = asyncio.Event()
    playing = asyncio.gather(*(party.play(stop) for party in parties))
    faults = {
        "the first process killed": (servers[0].kill, servers[0].start),
        "the second process killed": (servers[1].kill, servers[1].start),
        "the database crashed": (database.stop, database.start),
    }
    struck = {}
    await asyncio.sleep(seconds)
    for name, (break_it, mend_it) in faults.items():
        struck[name] = time.perf_counter()
        await asyncio.to_thread(break_it)
        await asyncio.sleep(OUTAGE_SECONDS)
        await asyncio.to_thread(mend_it)
        await asyncio.sleep(seconds)
    stop.set()
    await asyncio.wait_for(playing, PATIENCE)
    checks = [await party.check() for party in parties]
    await asyncio.gather(*(page.close() for party in parties for page in party.pages))

    moves, by_bots = sum(len(party.moves) for party in parties), sum(made for made, _ in checks)
    thoughts = Path(os.environ["THOUGHTS"]).stat().st_size
    print(f"{tables} tables on two processes: {moves} moves by people, {by_bots} by bots")
    for name, when in struck.items():
        resumed = ([at for at in party.times if at > when][1:2] for party in parties)
        longest = max(at - when for first in resumed for at in first)
        print(f"  {name} for {OUTAGE_SECONDS} s: every table had moved twice after {longest:.1f} s")
    reconnections = sum(page.connections - 1 for party in parties for page in party.pages)
    print(f"  pages that reconnected: {reconnections}")
    print(f"  moves saved whose answer was lost: {sum(party.unanswered for party in parties)}")
    print(f"  bots' thoughts lost with a process or the database: {thoughts - by_bots}")
    print(
        f"  tables with a move lost or doubled, or a stale page: {sum(not ok for _, ok in checks)}"
    )
    return all(ok for _, ok in checks)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=100, choices=range(1, 301), metavar="1-300")
    parser.add_argument("--seconds", type=int, default=10, help="of play around each fault")
    wishes = parser.parse_args()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        os.environ["THOUGHTS"] = str(folder / "thoughts")
        database = stack.enter_context(Cluster(durable=True))
        bot = "counting=benchmarks.table_failover:Counting"
        flags = "--database", database.new_database(), "--bot", bot
        servers = [stack.enter_context(Server(folder, *flags)) for _ in range(2)]
        return 0 if asyncio.run(run(servers, database, wishes.tables, wishes.seconds)) else 1


if __name__ == "__main__":
    sys.exit(main())
