"""What processes agree on: the time, who is alive, who plays which bots, and who is watching.

Time is *uptime*, which passes only while some process is serving. So an outage is charged to no
player's clock, and makes no process look dead.
"""

import time
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    case,
    delete,
    extract,
    func,
    insert,
    literal_column,
    or_,
    select,
    update,
)

from pentapolis.table.store import news
from pentapolis.table.store.schema import presence, processes, rates, tables, upsert, uptime
from pentapolis.table.store.tables import Urgency
from pentapolis.table.tokens import digest

PRESENCE = "presence"
"""The topic of the news that pages have come or gone. The key is their table's id."""

_IN_PLAY = tables.c.removed_at.is_(None)
_AWAITS_BOT = tables.c.awaits_bot > literal_column("0")  # as its index says it
_ORPHANED = tables.c.attendant.not_in(select(processes.c.id))

# These two are asked every second, and so are built once.
_AN_ORPHAN = select(tables.c.id).where(_AWAITS_BOT, _IN_PLAY, _ORPHANED).limit(1)
_SOONEST = select(func.min(tables.c.deadline)).where(tables.c.deadline.is_not(None), _IN_PLAY)


class Beat(NamedTuple):
    uptime: float
    is_new: bool
    """The database did not know this process: it has just started, or was taken for dead."""


def stored_uptime(db: Connection) -> float:
    return float(db.scalar(select(uptime.c.seconds)) or 0)


def beat(db: Connection, process: str, longest: float, patience: float) -> Beat:
    """Count the time since any process's last beat, up to `longest`, and show a sign of life.

    Processes that have shown none for `patience` are taken for dead.
    """
    first = upsert(db, uptime).values(only=1, seconds=0, counted_at=_now(db))
    db.execute(first.on_conflict_do_nothing())
    _, seconds, counted_at = db.execute(select(uptime).with_for_update()).one()
    now = _now(db)
    seconds += min(max(now - counted_at, 0), longest)
    db.execute(update(uptime).values(seconds=seconds, counted_at=now))
    mine = update(processes).where(processes.c.id == process).values(seen_at=seconds)
    if is_new := not db.execute(mine).rowcount:
        db.execute(insert(processes).values(id=process, seen_at=seconds))
    silent = processes.c.seen_at <= seconds - patience
    for dead in db.scalars(select(processes.c.id).where(silent, processes.c.id != process)).all():
        leave(db, dead)
    return Beat(seconds, is_new)


def leave(db: Connection, process: str) -> None:
    for table_id in db.scalars(select(presence.c.table_id).where(presence.c.process == process)):
        news.tell(db, PRESENCE, table_id)
    db.execute(delete(processes).where(processes.c.id == process))


def has_orphans(db: Connection) -> bool:
    return db.scalar(_AN_ORPHAN) is not None


def claim(
    db: Connection, process: str, least: Urgency, most: int, among: Sequence[str] | None = None
) -> list[str]:
    """Take on tables whose bots no live process plays: people's first, then the oldest."""
    query = select(tables.c.id).where(_AWAITS_BOT, tables.c.awaits_bot >= int(least))
    if among is not None:
        query = query.where(tables.c.id.in_(among))
    query = query.where(_IN_PLAY, _ORPHANED).limit(most).with_for_update(skip_locked=True)
    found = list(db.scalars(query.order_by(tables.c.awaits_bot.desc(), tables.c.changed_at)))
    if found:
        db.execute(update(tables).where(tables.c.id.in_(found)).values(attendant=process))
    return found


def release(db: Connection, process: str, but: Sequence[str]) -> None:
    mine = select(tables.c.number).where(_AWAITS_BOT, tables.c.attendant == process)
    free = mine.where(tables.c.id.not_in(but)).with_for_update(skip_locked=True)
    db.execute(update(tables).where(tables.c.number.in_(free)).values(attendant=""))


def soonest_deadline(db: Connection) -> float | None:
    soonest: float | None = db.scalar(_SOONEST)
    return soonest


def overdue(db: Connection, process: str, now: float, most: int, but: Sequence[str]) -> list[str]:
    """The tables whose clock has run out, unless another live process will see to them."""
    mine = or_(tables.c.attendant == process, _ORPHANED)
    query = select(tables.c.id).where(tables.c.deadline <= now, _IN_PLAY, mine)
    return list(db.scalars(query.where(tables.c.id.not_in(but)).limit(most)))


def set_presence(db: Connection, process: str, held: Mapping[str, Collection[str] | None]) -> None:
    """The token hashes of this process's pages at each table, or `None` where it has no page."""
    db.execute(delete(presence).where(presence.c.process == process, presence.c.table_id.in_(held)))
    rows = [
        {"table_id": table_id, "process": process, "held": " ".join(hashes)}
        for table_id, hashes in held.items()
        if hashes is not None
    ]
    if rows:
        db.execute(insert(presence), rows)
    for table_id in held:
        news.tell(db, PRESENCE, table_id)


def present_elsewhere(db: Connection, process: str, at: Sequence[str]) -> dict[str, set[str]]:
    found: dict[str, set[str]] = defaultdict(set)
    query = select(presence).where(presence.c.table_id.in_(at), presence.c.process != process)
    for row in db.execute(query):
        found[row.table_id].update(row.held.split())
    return dict(found)


def spend(db: Connection, key: str, now: float, most: int, seconds: int) -> bool:
    """Take one from an allowance of `most` that refills over `seconds`, if one is left."""
    each = seconds / most
    owed: ColumnElement[float] = case((rates.c.refilled_at > now, rates.c.refilled_at), else_=now)
    statement = upsert(db, rates).values(key=digest(key), refilled_at=now + each)
    statement = statement.on_conflict_do_update(
        index_elements=[rates.c.key],
        set_={"refilled_at": owed + each},
        where=owed + each <= now + seconds + each / 1000,
    )
    return db.execute(statement.returning(rates.c.key)).first() is not None


def forget_rates(db: Connection, now: float) -> None:
    db.execute(delete(rates).where(rates.c.refilled_at < now))


def _now(db: Connection) -> float:
    """By the database's clock, since those of several machines differ."""
    if db.dialect.name == "sqlite":
        return time.time()
    return float(db.execute(select(extract("epoch", func.clock_timestamp()))).scalar_one())
