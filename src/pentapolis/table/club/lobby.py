"""The tables that their hosts have listed for all members to find."""

from dataclasses import replace

from sqlalchemy import Connection

from pentapolis.table.entry import Entry
from pentapolis.table.play.table import Table, exclusive
from pentapolis.table.store import club, news, tables


@exclusive
async def set_listed(table: Table, listed: bool) -> None:
    await table.commit(replace(table.entry, listed=listed))


def when_saving(db: Connection, before: Entry | None, after: Entry) -> None:
    if _is_shown(before) != _is_shown(after):
        club.set_listed(db, after.id, _is_shown(after))
    if _card(before) != _card(after):
        news.tell(db, tables.LOBBY, after.id)


def _card(entry: Entry | None) -> object:
    if entry is None or not _is_shown(entry):
        return None
    return entry.status, entry.names, entry.clock and entry.clock.unused()


def _is_shown(entry: Entry | None) -> bool:
    return bool(entry and entry.listed and not entry.outcome)
