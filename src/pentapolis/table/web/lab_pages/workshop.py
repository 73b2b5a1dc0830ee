"""A process's part in the lab: it takes playtests from the queue, one at a time."""

import asyncio
import importlib
import logging
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from sqlalchemy import Connection

from pentapolis.core.errors import PentapolisError
from pentapolis.core.record import FORMAT
from pentapolis.table.play.hall import Hall
from pentapolis.table.refusal import Refusal
from pentapolis.table.store import playtests, tables, versions
from pentapolis.table.store.playtests import Playtest
from pentapolis.table.store.versions import Version
from pentapolis.table.web.lab_pages.shelf import version_of

if TYPE_CHECKING:
    from pentapolis.table.web.lab_pages.jobs import Job

log = logging.getLogger(__name__)

_LOOK_SECONDS = 3  # for a playtest whose process has died
_TELL_SECONDS = 0.5


class Workshop:
    def __init__(self, hall: Hall) -> None:
        self._disk = hall.disk
        self._folder = hall.settings.data / "lab"
        self._asked = asyncio.Event()
        hall.disk.listen(playtests.TOPIC, lambda key: self._asked.set())

    async def run(self) -> None:
        disk = self._disk
        while True:
            self._asked.clear()
            try:
                if await disk.read(playtests.any_unfinished) and (
                    claimed := await disk.write(playtests.claim, disk.process)
                ):
                    await self._attend(*claimed)
                    continue
            except Refusal:
                pass  # the database is down, and the playtest is still in it
            except Exception:
                log.exception("The lab could not take a playtest on, and will try again.")
            with suppress(TimeoutError):
                async with asyncio.timeout(_LOOK_SECONDS):
                    await self._asked.wait()

    async def _attend(self, playtest_id: str, playtest: Playtest) -> None:
        async def tell(state: str, status: dict[str, Any], page: str | None = None) -> bool:
            told = playtest_id, self._disk.process, state, status, page
            return await self._disk.write(playtests.report, *told)

        try:
            job = await self._start(playtest)
        except PentapolisError as error:
            await tell("failed", {"error": str(error)})
            return
        try:
            while job.ending is None:
                with suppress(Refusal):
                    if not await tell("running", job.progress):
                        job.stop()
                await asyncio.sleep(_TELL_SECONDS)
        finally:
            job.stop()
        if job.ending.state != "stopped":
            await tell(*job.ending)

    async def _start(self, playtest: Playtest) -> "Job":
        await asyncio.to_thread(importlib.import_module, f"{__package__}.jobs")  # it is slow
        from pentapolis.table.web.lab_pages.jobs import Job

        version = await version_of(self._disk, playtest.game, playtest.version)
        against = await version_of(self._disk, playtest.game, playtest.against)
        records = {}
        if playtest.kind == "people":
            records = await self._disk.read(_records, version, playtest)
        return Job(playtest, version, against, records, self._folder)


def _records(db: Connection, version: Version, playtest: Playtest) -> dict[str, dict[str, Any]]:
    """They are not named by their tables' ids, since whoever reads an id may look at its table."""
    setup: dict[str, Any] = {"game": version.game, "rules": version.rules, "format": FORMAT}
    setup |= {"content": version.content, "players": playtest.players, "options": playtest.options}
    alike = [
        entry
        for entry in reversed(versions.played(db, version))
        if (len(entry.seats), entry.options) == (playtest.players, playtest.options)
    ]
    return {
        f"game {number}": {**setup, "actions": [action.text for action in stored.actions]}
        for number, entry in enumerate(alike, start=1)
        if (stored := tables.since(db, entry.id))
    }
