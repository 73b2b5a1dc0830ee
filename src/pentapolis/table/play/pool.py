"""Thinking, done in other processes. None starts until it is needed.

Work queues in separate lanes, so that a hung bot of the owner's, a long review or a crowd of
bots-only tables never delays the bots that people are waiting for.
"""

import os
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeVar

import anyio
from anyio import to_process

from pentapolis.bots.names import is_capped
from pentapolis.core.errors import BadArgument, PentapolisError, quoted, unknown
from pentapolis.core.game import Game, View
from pentapolis.core.language import in_language, language
from pentapolis.core.record import Record
from pentapolis.table import limits
from pentapolis.table.play import thinking
from pentapolis.table.play.thinking import Failure

T = TypeVar("T")

LEVELS = ("easy", "normal", "hard")

_ATTEMPTS = 3
"""A process may be killed through no fault of its work, as when memory runs short."""


class Pool:
    def __init__(self, own_bots: Mapping[str, str]) -> None:
        self.own_bots = own_bots
        cores = min(os.cpu_count() or 1, 4)
        self.widths = {"awaited": max(2, cores), "own": 2, "unattended": 1, "review": 1, "rules": 4}
        self._lanes = {lane: anyio.Semaphore(width) for lane, width in self.widths.items()}
        self._processes = anyio.CapacityLimiter(sum(self.widths.values()))

    def check(self, bot: str) -> str:
        """Refuse a bot that a request may not name."""
        if bot not in self.own_bots and not is_capped(bot):
            if bot.startswith("learned") and "@" in bot:
                raise BadArgument("Only the host can name a network's file, with serve --bot.")
            if bot.startswith(("search:", "learned:")):
                raise BadArgument(
                    f"The bot {quoted(bot)} is not allowed here. A search may have at most 2 "
                    "seconds or 2000 iterations, as in search:200ms."
                )
            raise unknown(
                "bot", bot, [*LEVELS, "random", "greedy", "search", "learned", *self.own_bots]
            )
        return bot

    def lane(self, bot: str, awaited: bool) -> str:
        return "own" if bot in self.own_bots else "awaited" if awaited else "unattended"

    async def choose(self, bot: str, game: Game, view: View, awaited: bool) -> int:
        if bot not in self.own_bots and not is_capped(bot):
            raise Failure("was not named when the server was started")
        lane, bot = self.lane(bot, awaited), self.own_bots.get(bot, bot)
        return await self._run(lane, limits.BOT_SECONDS, thinking.choose, bot, game, view)

    async def referee(self, work: Callable[..., T], *args: Any) -> T:
        """A game's own code. It may refuse a move or a record, as it would in this process."""
        return await self._run("rules", limits.RULES_SECONDS, work, *args)

    async def hint(self, game: Game, view: View) -> dict[str, Any]:
        return await self._run("awaited", limits.BOT_SECONDS, thinking.hint, game, view)

    async def review(self, record: Record) -> dict[str, Any]:
        return await self._run("review", limits.REVIEW_SECONDS, thinking.review, record)

    async def _run(self, lane: str, seconds: float, work: Callable[..., T], *args: Any) -> T:
        passed_on = (Failure, PentapolisError) if lane == "rules" else (Failure,)
        async with self._lanes[lane]:
            for _ in range(_ATTEMPTS):
                try:
                    with anyio.fail_after(seconds):
                        spoken = partial(in_language, language(), work)
                        job: Callable[[], T] = partial(thinking.within, seconds, spoken, *args)
                        return await to_process.run_sync(
                            job, cancellable=True, limiter=self._processes
                        )
                except anyio.BrokenWorkerProcess:
                    continue
                except passed_on:
                    raise
                except TimeoutError as error:
                    raise Failure(f"took more than {seconds} seconds") from error
                except Exception as error:
                    raise Failure(f"raised {quoted(error, 300)}") from error
        raise Failure(f"crashed its process {_ATTEMPTS} times")
