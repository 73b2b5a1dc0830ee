"""Keeps bots moving at the tables that this process attends, those that people wait at first."""

import asyncio
import logging
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from time import monotonic
from weakref import WeakKeyDictionary

import anyio

from pentapolis.core.errors import PentapolisError
from pentapolis.table import limits
from pentapolis.table.entry import Message
from pentapolis.table.play.pool import Pool
from pentapolis.table.play.referee import played, view
from pentapolis.table.play.table import Table, exclusive
from pentapolis.table.play.thinking import Failure
from pentapolis.table.refusal import Refusal
from pentapolis.table.tokens import digest

log = logging.getLogger(__name__)

_RETRY_SECONDS = 2
_UNDERSTUDIES = ("greedy", "random")
_FAILURES_IN_A_ROW = 3
"""After so many, a bot loses its seat."""


class BotTurns:
    def __init__(self, pool: Pool, failures: Path) -> None:
        self._pool = pool
        self._failures = failures
        self._waiting: dict[Table, None] = {}
        """In the order in which they came."""
        self._tasks: dict[Table, asyncio.Task[None]] = {}
        self._thinking: Counter[str] = Counter()
        self._thoughts: dict[Table, tuple[int, anyio.CancelScope]] = {}
        self._failed: WeakKeyDictionary[Table, Counter[int]] = WeakKeyDictionary()
        self._is_stopped = False

    @property
    def backlog(self) -> int:
        return len(self._waiting)

    def attend(self, table: Table) -> None:
        """Call it after every change. A thought that the change has overtaken is dropped."""
        step, thought = self._thoughts.get(table, (None, None))
        if thought and (step != table.entry.step or table.closed):
            thought.cancel()
        if not is_ours_to_play(table):
            self._waiting.pop(table, None)
        elif table not in self._tasks:
            self._waiting[table] = None
            self.hurry(table)

    def hurry(self, table: Table) -> None:
        """Begin a waiting table's turn, if there is room for it now."""
        if table in self._waiting and self._has_room(lane := self._lane(table)):
            del self._waiting[table]
            self._thinking[lane] += 1
            self._tasks[table] = asyncio.create_task(self._play(table, lane))

    def hurry_all(self) -> None:
        for table in sorted(self._waiting, key=_rank):
            self.hurry(table)

    def is_thinking(self, table: Table) -> bool:
        return table in self._tasks

    async def stop(self) -> None:
        self._is_stopped = True
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _has_room(self, lane: str) -> bool:
        return not self._is_stopped and self._thinking[lane] < self._pool.widths[lane]

    def _lane(self, table: Table) -> str:
        is_awaited = table.entry.has_people and (table.is_watched or _was_asked_for(table))
        return self._pool.lane(table.entry.bot_to_move, is_awaited)

    async def _play(self, table: Table, lane: str) -> None:
        pause: float | None = 0
        try:
            if is_ours_to_play(table):
                await self._decide(table, lane == "awaited")
            _set_trouble(table, "")
        except Refusal as refusal:  # such as a full disk, which may pass
            _set_trouble(table, f"The bots are waiting. {refusal}")
            pause = _RETRY_SECONDS
        except Exception:
            log.exception("The bots at a table of %s cannot go on.", table.entry.game)
            _set_trouble(table, "The bots cannot go on. The host can export or remove the table.")
            pause = None
        finally:
            del self._tasks[table]
            self._thinking[lane] -= 1
        if pause:
            asyncio.get_running_loop().call_later(pause, self.attend, table)
        elif pause is not None and is_ours_to_play(table):
            self._waiting[table] = None
        self.hurry_all()

    async def _decide(self, table: Table, awaited: bool) -> None:
        entry, state = table.entry, table.match.state
        seat, action = state.player, None
        failed = self._failed.setdefault(table, Counter())
        with anyio.CancelScope() as thought:
            self._thoughts[table] = entry.step, thought
            try:
                seen = await table.referee.run(view, state, seat)
                for bot in dict.fromkeys((entry.bot_to_move, *_UNDERSTUDIES)):
                    try:
                        action = await self._pool.choose(bot, state.game, seen, awaited)
                        break
                    except Failure as failure:
                        await self._report(table, bot, seat, failure)
                else:
                    raise Failure("Every bot has failed.")
            finally:
                del self._thoughts[table]
        if action is None:
            return
        failed[seat] = 0 if bot == entry.bot_to_move else failed[seat] + 1
        await _move(table, entry.step, state.game.action_texts[action], bot, failed[seat])

    async def _report(self, table: Table, bot: str, seat: int, failure: Failure) -> None:
        """The details may hold secrets, so they go to the server's owner and not to the table."""
        record = table.record()
        move = len(record.actions) + 1
        path = self._failures / f"{record.game}-{digest(table.entry.id)[:8]}-move-{move}.json"
        with suppress(OSError):
            self._failures.mkdir(parents=True, exist_ok=True)
        try:
            await asyncio.to_thread(record.write, path)
            where = f"Its record is {path}"
        except PentapolisError as error:
            where = str(error)
        log.error("The bot %r in seat %d, at move %d, %s. %s", bot, seat, move, failure, where)


def is_ours_to_play(table: Table) -> bool:
    """Two processes may now and then think about one move. The store takes only one answer."""
    disk = table.services.disk
    is_ours = not disk.shared or table.attendant in ("", disk.process)
    return is_ours and bool(table.entry.bot_to_move) and not table.closed


@exclusive
async def _move(table: Table, step: int, text: str, bot: str, failures: int) -> None:
    """`failures` counts the decisions in a row that the seat's own bot has left to `bot`."""
    entry, number = table.entry, table.match.state.player
    if entry.step != step or table.closed:
        return
    seat, news = entry.seats[number], None
    if failures >= _FAILURES_IN_A_ROW:
        entry = entry.with_seat(number, replace(seat, bot=bot))
        news = Message(f"The bot playing {seat.name} keeps failing, so a simpler one takes over.")
    elif failures == 1:
        news = Message(
            f"The bot playing {seat.name} failed, so a simpler one made this move. "
            "The server's log has the details."
        )
    await table.commit(entry, await table.referee.run(played, table.match, number, [text]), news)


def _rank(table: Table) -> tuple[bool, bool, bool]:
    return not table.entry.has_people, not table.is_watched, not _was_asked_for(table)


def _was_asked_for(table: Table) -> bool:
    return monotonic() - table.asked_at < limits.IDLE_SECONDS


def _set_trouble(table: Table, trouble: str) -> None:
    if table.trouble != trouble:
        table.trouble = trouble
        table.wake_watchers()
