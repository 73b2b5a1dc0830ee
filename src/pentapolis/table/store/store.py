"""All the SQL: the schema, its numbered migrations, and what is read and written.

A method that returns has committed to disk. One thread at a time may use a store.
"""

import json
import os
import sqlite3
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pentapolis.core.errors import PentapolisError
from pentapolis.table import limits
from pentapolis.table.play.entry import Entry, Message
from pentapolis.table.refusal import Refusal, no_table
from pentapolis.table.tokens import digest

DATABASE = "tables.sqlite3"

# Append only. A database's `user_version` is the number of these that it has had.
MIGRATIONS = [
    """
    CREATE TABLE contents (hash TEXT PRIMARY KEY, json TEXT NOT NULL);
    CREATE TABLE tables (
        number INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        host_hash TEXT NOT NULL,
        content_hash TEXT NOT NULL,
        entry TEXT NOT NULL,
        awaits_bot INTEGER NOT NULL DEFAULT 0,
        changed_at INTEGER NOT NULL DEFAULT 0,
        removed_at INTEGER
    );
    CREATE INDEX tables_awaiting_bots ON tables (id) WHERE awaits_bot;
    CREATE INDEX tables_removed ON tables (removed_at) WHERE removed_at IS NOT NULL;
    CREATE TABLE actions (
        table_number INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
        position INTEGER NOT NULL,
        text TEXT NOT NULL,
        PRIMARY KEY (table_number, position)
    ) WITHOUT ROWID;
    CREATE TABLE messages (
        number INTEGER PRIMARY KEY,
        table_number INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
        text TEXT NOT NULL,
        name TEXT NOT NULL,
        from_seat INTEGER,
        to_seat INTEGER
    );
    CREATE INDEX messages_by_table ON messages (table_number);
    """,
]


@dataclass(frozen=True)
class Stored:
    """A table as it lies on disk, not yet understood, so that a damaged one can be exported."""

    entry: str
    content: str | None
    actions: list[str]
    messages: list[Message]


@dataclass(frozen=True)
class Change:
    """A new entry, the actions that follow the first `kept`, and perhaps a message."""

    entry: Entry
    kept: int
    actions: Sequence[str]
    message: Message | None = None


@dataclass(frozen=True)
class Heading:
    id: str
    entry: str
    host_hash: str
    changed_at: int
    removed: bool


class Store:
    def __init__(self, folder: Path) -> None:
        path = folder / DATABASE
        with _explaining(f"Cannot open {path}"):
            version = _version(path)
            if 0 < version < len(MIGRATIONS):
                back_up(folder, folder / f"tables-version-{version}-{int(time.time())}.sqlite3")
            self._db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
            # Damaged text must spoil one table, not every query that meets it.
            self._db.text_factory = lambda data: data.decode(errors="replace")
            for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
                self._db.execute(f"PRAGMA {pragma}")
            for number, script in enumerate(MIGRATIONS[version:], start=version + 1):
                self._db.executescript(f"BEGIN; {script}; PRAGMA user_version={number}; COMMIT;")

    def close(self) -> None:
        self._db.close()

    def add(
        self, entry: Entry, host_hash: str, content: Mapping[str, Any], actions: Sequence[str]
    ) -> None:
        text = json.dumps(content)
        with self._writing():
            if self._rows("SELECT count(*) FROM tables")[0][0] >= limits.STORED_TABLES:
                raise Refusal(503, f"This server is full: it keeps {limits.STORED_TABLES} tables.")
            self._db.execute("INSERT OR IGNORE INTO contents VALUES (?, ?)", (digest(text), text))
            self._db.execute(
                "INSERT INTO tables (id, host_hash, content_hash, entry) VALUES (?, ?, ?, '')",
                (entry.id, host_hash, digest(text)),
            )
            self._write(Change(entry, 0, actions))

    def save(self, changes: Sequence[Change]) -> None:
        """All of them or none."""
        with self._writing():
            for change in changes:
                self._write(change)

    def read(self, table_id: str, even_removed: bool = False) -> Stored:
        found = self._rows(
            "SELECT number, entry, json FROM tables LEFT JOIN contents ON hash = content_hash "
            "WHERE id = ? AND (removed_at IS NULL OR ?)",
            table_id,
            even_removed,
        )
        if not found:
            raise no_table()
        number, entry, content = found[0]
        actions = self._rows(
            "SELECT CAST(text AS TEXT) FROM actions WHERE table_number = ? ORDER BY position",
            number,
        )
        chat = self._rows(
            "SELECT text, name, from_seat, to_seat FROM messages WHERE table_number = ? "
            "ORDER BY number",
            number,
        )
        messages = [Message(text, name, None if a is None else (a, b)) for text, name, a, b in chat]
        return Stored(entry, content, [text for (text,) in actions], messages)

    def headings(self, table_ids: Sequence[str] | None = None) -> list[Heading]:
        """Those of the tables that exist, or all tables, the latest changed first."""
        query = "SELECT id, entry, host_hash, changed_at, removed_at IS NOT NULL FROM tables "
        if table_ids is not None:
            query += f"WHERE id IN ({', '.join('?' * len(table_ids))}) "
        rows = self._rows(query + "ORDER BY changed_at DESC, number DESC", *table_ids or ())
        return [Heading(row[0], row[1], row[2], row[3], bool(row[4])) for row in rows]

    def awaiting_bots(self) -> list[str]:
        rows = self._rows("SELECT id FROM tables WHERE awaits_bot AND removed_at IS NULL")
        return [table_id for (table_id,) in rows]

    def set_host(self, table_id: str, host_hash: str) -> None:
        self._update(table_id, "UPDATE tables SET host_hash = ? WHERE id = ?", host_hash)

    def set_removed(self, table_id: str, removed: bool) -> None:
        when = int(time.time()) if removed else None
        self._update(table_id, "UPDATE tables SET removed_at = ? WHERE id = ?", when)

    def forget_removed(self) -> None:
        """Delete for good the tables that were removed long enough ago."""
        before = time.time() - limits.REMOVED_DAYS * 86_400
        with self._writing():
            if self._db.execute("DELETE FROM tables WHERE removed_at < ?", (before,)).rowcount:
                self._db.execute(
                    "DELETE FROM contents WHERE hash NOT IN (SELECT content_hash FROM tables)"
                )

    def _write(self, change: Change) -> None:
        db, entry, kept, message = self._db, change.entry, change.kept, change.message
        found = self._rows(
            "SELECT number FROM tables WHERE id = ? AND removed_at IS NULL", entry.id
        )
        if not found:
            raise no_table()
        number = found[0][0]
        if not (message and message.whisper):  # anyone with the id may see when it last changed
            db.execute(
                "UPDATE tables SET entry = ?, awaits_bot = ?, changed_at = ? WHERE number = ?",
                (json.dumps(entry.as_json()), bool(entry.bot_to_move), int(time.time()), number),
            )
        db.execute("DELETE FROM actions WHERE table_number = ? AND position >= ?", (number, kept))
        db.executemany(
            "INSERT INTO actions VALUES (?, ?, ?)",
            [(number, position, text) for position, text in enumerate(change.actions, start=kept)],
        )
        if message:
            db.execute(
                "INSERT INTO messages VALUES (NULL, ?, ?, ?, ?, ?)",
                (number, message.text, message.name, *(message.whisper or (None, None))),
            )
            db.execute(
                "DELETE FROM messages WHERE number IN (SELECT number FROM messages "
                "WHERE table_number = ? ORDER BY number DESC LIMIT -1 OFFSET ?)",
                (number, limits.CHAT_KEPT),
            )

    def _update(self, table_id: str, statement: str, value: object) -> None:
        with self._writing():
            if not self._db.execute(statement, (value, table_id)).rowcount:
                raise no_table()

    def _rows(self, query: str, *values: object) -> list[Any]:
        with _explaining("The server cannot read its data"):
            return self._db.execute(query, values).fetchall()

    @contextmanager
    def _writing(self) -> Iterator[None]:
        with _explaining("Nothing was changed, as the server cannot save"), self._db:
            self._db.execute("BEGIN IMMEDIATE")
            yield


def lock_folder(folder: Path) -> sqlite3.Connection:
    """Keep other servers out until the result is closed, or this process ends in any way."""
    with _explaining(f"Cannot use the data folder {folder}"):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        # SQLite would open such a file for reading, and the first move would be the one to fail.
        for path in (folder, *folder.glob(f"{DATABASE}*")):
            if not os.access(path, os.W_OK) and path.exists():
                raise PentapolisError(f"{path} cannot be written to. Allow it, or pass --data.")
        lock = sqlite3.connect(folder / "server.lock", timeout=0, check_same_thread=False)
        try:
            lock.executescript("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            lock.close()
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise PentapolisError(
                f"Another server is using the data folder {folder}. Stop it, or pass --data."
            ) from error
    return lock


def database_in(folder: Path) -> Path:
    if not (folder / DATABASE).is_file():
        raise PentapolisError(f"There are no tables in {folder}. Name the folder with --data.")
    return folder / DATABASE


def back_up(folder: Path, target: Path) -> None:
    """Copy the database as it is at one instant, even while a server writes to it."""
    source = database_in(folder)
    with _explaining(f"Cannot back up to {target}"):
        if target.exists():
            raise PentapolisError(f"{target} already exists. Choose another name.")
        draft = target.with_name(target.name + ".part")
        try:
            with closing(_read_only(source)) as db, closing(sqlite3.connect(draft)) as copy:
                db.backup(copy)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


def _version(path: Path) -> int:
    if not path.exists():
        return 0
    with closing(_read_only(path)) as db:
        version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise PentapolisError(
            f"{path} is from a newer Pentapolis: its version is {version}, and this one reads up "
            f"to {len(MIGRATIONS)}. It was left untouched. Upgrade, or pass another --data."
        )
    return version


def _read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)


@contextmanager
def _explaining(failure: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refusal(500, f"{failure}: {error.strerror}.") from error
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code == sqlite3.SQLITE_FULL:
            raise Refusal(507, f"{failure}: the disk is full.") from error
        if code == sqlite3.SQLITE_IOERR:
            raise Refusal(507, f"{failure}: the disk is full or failing.") from error
        raise Refusal(500, f"{failure}: {error}.") from error
