"""Keeps bots moving at every table where one is to act."""

import asyncio
import logging
from contextlib import suppress
from pathlib import Path
from weakref import WeakKeyDictionary

import anyio

from pentapolis.core.errors import PentapolisError
from pentapolis.table.play.pool import Pool
from pentapolis.table.play.table import Table
from pentapolis.table.play.thinking import Failure
from pentapolis.table.refusal import Refusal
from pentapolis.table.tokens import digest

log = logging.getLogger(__name__)

_RETRY_SECONDS = 2
_UNDERSTUDIES = ("greedy", "random")


class BotTurns:
    def __init__(self, pool: Pool, failures: Path) -> None:
        self._pool = pool
        self._failures = failures
        self._tasks: dict[Table, asyncio.Task[None]] = {}
        self._thoughts: dict[Table, tuple[int, anyio.CancelScope]] = {}
        self._failed: WeakKeyDictionary[Table, set[str]] = WeakKeyDictionary()

    def attend(self, table: Table) -> None:
        """Call it after every change. A thought that the change has overtaken is dropped."""
        step, thought = self._thoughts.get(table, (None, None))
        if thought and (step != table.entry.step or table.closed):
            thought.cancel()
        if table.entry.bot_to_move and table not in self._tasks:
            self._tasks[table] = asyncio.create_task(self._play(table))

    def attending(self, table: Table) -> bool:
        return table in self._tasks

    async def stop(self) -> None:
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _play(self, table: Table) -> None:
        try:
            while table.entry.bot_to_move and not table.closed:
                try:
                    await self._decide(table)
                    _set_trouble(table, "")
                except Refusal as refusal:  # such as a full disk, which may pass
                    _set_trouble(table, f"The bots are waiting. {refusal}")
                    await asyncio.sleep(_RETRY_SECONDS)
        except Exception:
            log.exception("The bots at a table of %s cannot go on.", table.entry.game)
            _set_trouble(table, "The bots cannot go on. The host can export or remove the table.")
        finally:
            del self._tasks[table]

    async def _decide(self, table: Table) -> None:
        entry, state = table.entry, table.match.state
        seat = state.player
        failed = self._failed.setdefault(table, set())
        bot = next((bot for bot in (entry.bot_to_move, *_UNDERSTUDIES) if bot not in failed), None)
        if bot is None:
            raise Failure("Every bot has failed.")
        awaited = any(other.is_person for other in entry.seats)
        try:
            with anyio.CancelScope() as thought:
                self._thoughts[table] = entry.step, thought
                action = await self._pool.choose(bot, state.game, state.view(seat), awaited)
        except Failure as failure:
            failed.add(bot)
            await self._report(table, bot, seat, failure)
            return
        finally:
            del self._thoughts[table]
        async with table.lock:
            if table.entry.step == entry.step and not table.closed:
                match = table.match.fork()
                match.play(seat, [action])
                await table.commit(table.entry, match)

    async def _report(self, table: Table, bot: str, seat: int, failure: Failure) -> None:
        """The details may hold secrets, so they go to the server's owner and not to the table."""
        record = table.record()
        move = len(record.actions) + 1
        path = self._failures / f"{record.game}-{digest(table.entry.id)[:8]}-move-{move}.json"
        with suppress(OSError):
            self._failures.mkdir(exist_ok=True)
        try:
            await asyncio.to_thread(record.write, path)
            where = f"Its record is {path}"
        except PentapolisError as error:
            where = str(error)
        log.error("The bot %r in seat %d, at move %d, %s. %s", bot, seat, move, failure, where)
        await table.announce(
            f"The bot playing {table.entry.names[seat]} failed, so a simpler one takes over. "
            "The server's log has the details."
        )


def _set_trouble(table: Table, trouble: str) -> None:
    if table.trouble != trouble:
        table.trouble = trouble
        table.wake_watchers()
