"""What a process does unasked: shows that it lives, takes on bots, and calls time."""

import asyncio
import gc
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import replace

from pentapolis.table import limits
from pentapolis.table.entry import STAND_IN, Message
from pentapolis.table.play.bot_turns import is_ours_to_play
from pentapolis.table.play.hall import Hall
from pentapolis.table.play.table import Table, exclusive
from pentapolis.table.refusal import Refusal
from pentapolis.table.store import processes, tables
from pentapolis.table.store.tables import Urgency

log = logging.getLogger(__name__)

BEAT_SECONDS = 1.0

_AT_ONCE = 50
_BOTS_ONLY_AT_ONCE = 4


class Housekeeping:
    def __init__(self, hall: Hall) -> None:
        self.fault = ""
        """Why the database does not answer, while it does not."""
        self._hall, self._disk = hall, hall.disk
        self._soonest_deadline: float | None = None
        self._hopeless: set[str] = set()
        """Damaged tables, which are tried once an hour."""

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        hall, disk = self._hall, self._disk
        disk.start()
        with suppress(Refusal):
            await self._beat()
        chores = [
            hall.presence.keep(),
            _every(BEAT_SECONDS, self._beat),
            _every(BEAT_SECONDS, self._take_on_bots),
            _every(BEAT_SECONDS, self._call_time),
            _every(5, self._let_go),
            _every(3_600, self._forget),
        ]
        tasks = [asyncio.create_task(chore) for chore in chores]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            await hall.close()
            with suppress(Refusal):
                await hall.uptime.beat()
                await disk.write(processes.leave, disk.process)
            disk.finish()

    async def _beat(self) -> None:
        hall = self._hall
        try:
            self._soonest_deadline = await self._disk.read(processes.soonest_deadline)
            if await hall.uptime.beat_if_due(self._soonest_deadline):
                hall.presence.tell_again()
        except Refusal as refusal:
            if not self.fault:
                log.error("%s", refusal)
            self.fault, hall.has_dropped_bots = str(refusal), True
            raise
        self.fault = ""
        for table in hall.live.values():
            if table.is_behind:
                hall.follow(table)

    async def _take_on_bots(self) -> None:
        """People's tables come first. Those of bots alone are taken on only when none waits."""
        hall, process = self._hall, self._disk.process
        hall.bots.hurry_all()
        waiting = [table for table in hall.live.values() if table.entry.bot_to_move]
        others = [table.entry.id for table in waiting if not is_ours_to_play(table)]
        dropped, hall.has_dropped_bots = hall.has_dropped_bots, False
        try:
            if dropped:
                held = [table.entry.id for table in waiting if is_ours_to_play(table)]
                await self._disk.write(processes.release, process, [*held, *self._hopeless])
            if not await self._disk.read(processes.has_orphans):
                return
            if others:
                await self._claim(Urgency.BOTS_ONLY, len(others), others)
            if sum(table.entry.has_people for table in waiting) - len(others) < _AT_ONCE:
                await self._claim(Urgency.PEOPLE_WAIT, _AT_ONCE)
            if not hall.bots.backlog:
                await self._claim(Urgency.BOTS_ONLY, _BOTS_ONLY_AT_ONCE)
        except Refusal:
            hall.has_dropped_bots = True
            raise

    async def _claim(self, least: Urgency, most: int, among: Sequence[str] | None = None) -> None:
        process = self._disk.process
        for table_id in await self._disk.write(processes.claim, process, least, most, among):
            if table := await self._up_to_date(table_id):
                table.attendant = process
                self._hall.bots.attend(table)

    async def _call_time(self) -> None:
        now = self._hall.uptime.now()
        if self._soonest_deadline is None or self._soonest_deadline > now:
            return
        wanted = self._disk.process, now, _AT_ONCE, list(self._hopeless)
        for table_id in await self._disk.read(processes.overdue, *wanted):
            if table := await self._up_to_date(table_id):
                with suppress(Refusal):
                    await _stand_in(table)

    async def _up_to_date(self, table_id: str) -> Table | None:
        try:
            table = await self._hall.load(table_id)
            await table.refresh()
        except Refusal as refusal:
            if refusal.status == 500:
                self._hopeless.add(table_id)
            self._hall.has_dropped_bots = True
            return None
        return table

    async def _let_go(self) -> None:
        was_busy = bool(self._hall.live)
        self._hall.let_go(limits.IDLE_SECONDS)
        if was_busy and not self._hall.live:
            gc.collect()  # now that it keeps nobody waiting

    async def _forget(self) -> None:
        self._hall.has_dropped_bots |= bool(self._hopeless)
        self._hopeless.clear()
        await self._disk.write(tables.forget_removed)
        await self._disk.write(processes.forget_rates, self._hall.uptime.now())


@exclusive
async def _stand_in(table: Table) -> None:
    entry, clock = table.entry, table.entry.clock
    if not clock or clock.turn is None or clock.left_at(table.services.uptime.now())[clock.turn]:
        return
    seat = entry.seats[clock.turn]
    entry = replace(entry, clock=clock.run_out()).with_seat(clock.turn, replace(seat, bot=STAND_IN))
    news = Message(f"{seat.name} ran out of time. A bot plays until they take the seat back.")
    await table.commit(entry, table.match, news)


async def _every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await chore()
        except Refusal:
            pass  # whoever uses the database next is told what is wrong with it
        except Exception:
            log.exception("Housekeeping failed, and will be tried again.")
        await asyncio.sleep(seconds)
