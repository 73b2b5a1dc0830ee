"""Reading and writing the tables at which games are played."""

import json
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, NamedTuple

from sqlalchemy import Connection, Text, and_, bindparam, cast, delete, func, insert, select, update

from pentapolis.table import limits
from pentapolis.table.entry import Entry, Message
from pentapolis.table.refusal import Refusal, no_table
from pentapolis.table.store import chat, news
from pentapolis.table.store.faults import Stale
from pentapolis.table.store.schema import actions, contents, tables, upsert
from pentapolis.table.tokens import digest

TOPIC = "table"
"""Of the news that a table has changed. The key is its id."""
LOBBY = "lobby"
"""Of the news that a table may have come to the lobby or left it, or seated someone there."""


class Urgency(IntEnum):
    """Of a bot's move."""

    NONE = 0
    BOTS_ONLY = 1
    PEOPLE_WAIT = 2


class Action(NamedTuple):
    text: str
    revision: int
    """The actions of one move share it. It is 0 where moves are not known."""


@dataclass(frozen=True)
class Stored:
    """A table as it lies in the database, or what has changed of it. None of it is checked yet."""

    number: int
    revision: int
    entry: str
    host_hash: str
    content_hash: str
    attendant: str
    removed: bool
    kept: int
    """How many actions come before `actions`."""
    actions: Sequence[Action]
    messages: Sequence[Message] | None
    """The whole chat, if it has changed."""


@dataclass(frozen=True)
class Change:
    number: int
    revision: int
    """The one that was read. The change is refused unless it is still the table's."""
    entry: Entry
    attendant: str
    kept: int
    actions: Sequence[str] = ()
    takes_back: bool = False
    said: Sequence[Message] = ()
    unsaid: Sequence[Message] = ()
    also: Callable[[Connection], object] | None = None


@dataclass(frozen=True)
class Heading:
    id: str
    entry: str
    host_hash: str
    changed_at: int
    removed: bool


HEADINGS = select(
    tables.c.id,
    tables.c.entry,
    tables.c.host_hash,
    tables.c.changed_at,
    tables.c.removed_at.is_not(None),
)

# The statements of every move are built once.
_SINCE = (
    select(tables, actions.c.position, cast(actions.c.text, Text), actions.c.revision.label("move"))
    .outerjoin(
        actions,
        and_(actions.c.table_number == tables.c.number, actions.c.revision > bindparam("since")),
    )
    .where(tables.c.id == bindparam("table_id"), tables.c.revision > bindparam("since"))
    .order_by(actions.c.position)
)
_UPDATE = (
    update(tables)
    .where(tables.c.number == bindparam("at"), tables.c.revision == bindparam("read"))
    .values(
        changed_at=func.coalesce(bindparam("now"), tables.c.changed_at),
        chat_revision=func.coalesce(bindparam("chatted"), tables.c.chat_revision),
    )
)
_APPEND = insert(actions)


def add(
    db: Connection,
    entry: Entry,
    host_hash: str,
    content: Mapping[str, Any],
    texts: Sequence[str],
    attendant: str = "",
) -> int:
    """The new table's number."""
    if db.scalars(select(func.count()).select_from(tables)).one() >= limits.STORED_TABLES:
        raise Refusal(503, f"This server is full: it keeps {limits.STORED_TABLES} tables.")
    text = json.dumps(content)
    db.execute(upsert(db, contents).values(hash=digest(text), json=text).on_conflict_do_nothing())
    row = _columns(entry) | {
        "id": entry.id,
        "host_hash": host_hash,
        "content_hash": digest(text),
        "changed_at": int(time.time()),
        "length": len(texts),
        "attendant": attendant,
    }
    inserted: Any = db.execute(insert(tables), row).inserted_primary_key
    number: int = inserted.number
    if texts:
        db.execute(_APPEND, _action_rows(number, 0, texts, 0))
    return number


def save(db: Connection, changes: Sequence[Change]) -> None:
    changes = sorted(changes, key=lambda change: change.number)  # all take their locks in one order
    if db.execute(_UPDATE, [_update_of(change) for change in changes]).rowcount != len(changes):
        raise Stale
    appended = []
    for change in changes:
        number, kept = change.number, change.kept
        if change.takes_back:
            db.execute(
                delete(actions).where(actions.c.table_number == number, actions.c.position >= kept)
            )
        appended += _action_rows(number, kept, change.actions, change.revision + 1)
        chat.write(db, number, change.said, change.unsaid)
        news.tell(db, TOPIC, change.entry.id, here=False)
    if appended:
        db.execute(_APPEND, appended)
    for change in changes:
        if change.also:
            change.also(db)


def since(db: Connection, table_id: str, revision: int = -1) -> Stored | None:
    """What was written after that revision, if anything was. By default, the whole table."""
    rows = db.execute(_SINCE, {"table_id": _askable(table_id), "since": revision}).all()
    if not rows:
        return None
    row = rows[0]
    added = [Action(each.text, each.move) for each in rows if each.position is not None]
    return Stored(
        row.number,
        row.revision,
        row.entry,
        row.host_hash,
        row.content_hash,
        row.attendant,
        row.removed_at is not None,
        row.length - len(added),
        added,
        chat.read(db, row.number) if row.chat_revision > revision else None,
    )


def content(db: Connection, content_hash: str) -> str | None:
    found: str | None = db.scalar(select(contents.c.json).where(contents.c.hash == content_hash))
    return found


def headings(db: Connection, table_ids: Sequence[str] | None = None) -> list[Heading]:
    """Those of the tables that exist, or all tables, the latest changed first."""
    query = HEADINGS.order_by(tables.c.changed_at.desc(), tables.c.number.desc())
    if table_ids is not None:
        query = query.where(tables.c.id.in_([_askable(table_id) for table_id in table_ids]))
    return [Heading(*row) for row in db.execute(query)]


def set_host(db: Connection, table_id: str, host_hash: str) -> None:
    _set(db, table_id, host_hash=host_hash)


def set_removed(db: Connection, table_id: str, removed: bool) -> None:
    _set(db, table_id, removed_at=int(time.time()) if removed else None, attendant="")
    news.tell(db, LOBBY, table_id)


def forget_removed(db: Connection) -> None:
    """Delete for good the tables that were removed long enough ago."""
    before = int(time.time()) - limits.REMOVED_DAYS * 86_400
    if db.execute(delete(tables).where(tables.c.removed_at < before)).rowcount:
        if db.dialect.name == "postgresql":  # wait for tables that are being made with a content
            db.exec_driver_sql("LOCK TABLE contents IN EXCLUSIVE MODE")
        db.execute(delete(contents).where(contents.c.hash.not_in(select(tables.c.content_hash))))


def _set(db: Connection, table_id: str, **values: object) -> None:
    statement = update(tables).where(tables.c.id == _askable(table_id))
    if not db.execute(statement.values(revision=tables.c.revision + 1, **values)).rowcount:
        raise no_table()
    news.tell(db, TOPIC, table_id)


def _update_of(change: Change) -> dict[str, Any]:
    whispered = bool(change.said) and all(message.whisper for message in change.said)
    return _columns(change.entry) | {
        "at": change.number,
        "read": change.revision,
        "revision": change.revision + 1,
        "chatted": change.revision + 1 if change.said or change.unsaid else None,
        # Anyone with the id may see when it last changed.
        "now": None if whispered else int(time.time()),
        "length": change.kept + len(change.actions),
        "attendant": change.attendant,
    }


def _columns(entry: Entry) -> dict[str, Any]:
    urgency = Urgency.PEOPLE_WAIT if entry.has_people else Urgency.BOTS_ONLY
    return {
        "entry": json.dumps(entry.as_json()),
        "awaits_bot": int(urgency if entry.bot_to_move else Urgency.NONE),
        "deadline": entry.clock.deadline if entry.clock else None,
    }


def _action_rows(
    number: int, first: int, texts: Sequence[str], revision: int
) -> list[dict[str, Any]]:
    return [
        {"table_number": number, "position": position, "text": text, "revision": revision}
        for position, text in enumerate(texts, start=first)
    ]


def _askable(table_id: str) -> str:
    """PostgreSQL refuses some characters outright. No id has them."""
    return table_id if table_id.isprintable() else ""
