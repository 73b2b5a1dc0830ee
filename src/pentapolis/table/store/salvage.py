"""Saving what can still be read of a damaged SQLite database."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Select, Text, cast, select
from sqlalchemy.exc import DBAPIError

from pentapolis.core.wording import listed
from pentapolis.table.store.folder import connect
from pentapolis.table.store.schema import actions, contents, tables
from pentapolis.table.store.tables import HEADINGS, Heading

_KEYS_TRIED = 200_000


def heading(db: Connection, table_id: str) -> Heading | None:
    row = _find(db, HEADINGS, table_id)
    return Heading(*row) if row else None


def remains(db: Connection, table_id: str) -> tuple[str, str, list[str]]:
    """A table's entry, its content, and its actions up to the first that is lost."""
    table = _find(db, select(tables), table_id)
    if table is None:
        return "", "", []
    content = _rows(db, select(contents.c.json).where(contents.c.hash == table.content_hash))
    query = select(cast(actions.c.text, Text)).where(actions.c.table_number == table.number)
    texts = [text for (text,) in _rows(db, query.order_by(actions.c.position))]
    return table.entry, "".join(json for (json,) in content), texts


def is_sound(path: Path) -> bool:
    with suppress(sqlite3.DatabaseError), closing(connect(path, "ro")) as db:
        return db.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
    return False


def rebuild(damaged: Path, empty: Path) -> str:
    """Copy every readable row into a sound database, and say what is missing from it."""
    with closing(connect(damaged, "ro")) as source, closing(connect(empty)) as target:
        source.execute("BEGIN")
        version = source.execute("PRAGMA user_version").fetchone()[0]
        target.executescript(f"PRAGMA user_version = {version}; BEGIN")
        parts = source.execute(
            "SELECT type, name, sql FROM sqlite_master WHERE sql NOT NULL "
            "AND name NOT LIKE 'sqlite_%' ORDER BY type DESC"
        ).fetchall()
        for _, _, definition in parts:
            target.execute(definition)
        names = [name for kind, name, _ in parts if kind == "table"]
        holed = [name for name in names if not _copy_rows(source, target, name)]
        lost = _count(
            target,
            "SELECT count(DISTINCT table_number) FROM actions "
            "WHERE table_number NOT IN (SELECT number FROM tables)",
        )
        for name in names:
            _drop_orphans(target, name)
        target.execute("COMMIT")
        return _losses(target, holed, lost, version)


def _find(db: Connection, query: Select[*tuple[Any, ...]], table_id: str) -> Any:
    """By the index, or else without it, from each end."""
    scan = query.where(tables.c.id + "" == table_id)
    ways = query.where(tables.c.id == table_id), scan, scan.order_by(tables.c.number.desc())
    return next((row for way in ways for row in list(_rows(db, way.limit(1)))), None)


def _rows(db: Connection, query: Select[*tuple[Any, ...]]) -> Iterator[Any]:
    with suppress(DBAPIError):
        yield from db.execute(query)


def _copy_rows(source: sqlite3.Connection, target: sqlite3.Connection, name: str) -> bool:
    """Whether all could be read. A scan stops at a bad page, so others come from behind it."""
    columns = target.execute(f'PRAGMA table_info("{name}")').fetchall()
    quoted = [f'"{column[1]}"' for column in columns]
    (sql,) = target.execute("SELECT sql FROM sqlite_master WHERE name = ?", (name,)).fetchone()
    has_rowid = "WITHOUT ROWID" not in sql
    keys = ["rowid"] if has_rowid else [quoted[column[0]] for column in columns if column[5]]
    keep = f'INSERT OR IGNORE INTO "{name}" VALUES ({", ".join("?" * len(columns))})'
    reached: list[Any] = []

    def copy(key: object, *row: object) -> None:
        reached[:] = [key]
        target.execute(keep, row)

    def scan(order: str, where: str = "1") -> bool:
        # By a function, since a cursor drops the row before an error.
        query = f'SELECT copy({keys[0]}, {", ".join(quoted)}) FROM "{name}" NOT INDEXED'
        ordered = ", ".join(f"{key} {order}" for key in keys)
        with suppress(sqlite3.DatabaseError):
            source.execute(f"{query} WHERE {where} ORDER BY {ordered}").fetchall()
            return True
        return False

    source.create_function("copy", -1, copy)
    if scan("ASC"):
        return True
    first = reached.pop() if reached else 0
    scan("DESC")
    if isinstance(first, int):
        last = reached[0] if reached and isinstance(reached[0], int) else _KEYS_TRIED
        for key in range(first, min(last, first + _KEYS_TRIED) + 1):
            if not scan("ASC", f"{keys[0]} = {key}"):
                scan("DESC", f"{keys[0]} = {key}")
    return False


def _drop_orphans(db: sqlite3.Connection, name: str) -> None:
    """A new table could otherwise get a lost one's number, and with it these rows."""
    for _, _, parent, column, key, *_ in db.execute(
        f'PRAGMA foreign_key_list("{name}")'
    ).fetchall():
        kept = f'SELECT {key or "rowid"} FROM "{parent}"'
        db.execute(f'DELETE FROM "{name}" WHERE "{column}" NOT IN ({kept})')


def _losses(db: sqlite3.Connection, holed: list[str], lost: int, version: int) -> str:
    if not holed:
        return "Only its indexes or free pages were, and nothing is lost."
    moves = "FROM actions WHERE table_number = number"
    length = "length" if version > 1 else f"(SELECT coalesce(max(position) + 1, 0) {moves})"
    broken = [
        table_id
        for (table_id,) in db.execute(
            f"SELECT id FROM tables WHERE {length} != (SELECT count(*) {moves}) "
            "OR content_hash NOT IN (SELECT hash FROM contents)"
        )
    ]
    kept = _count(db, "SELECT count(*) FROM tables")
    words = f"Rows of {listed(holed)} are lost. Tables saved: {kept}."
    if lost:
        words += f" Tables lost: at least {lost}."
    if broken:
        some = ", ".join(broken[:10]) + (", ..." if broken[10:] else "")
        words += f" Of those saved, {len(broken)} lack moves or content: {some}."
    return words


def _count(db: sqlite3.Connection, query: str) -> int:
    return int(db.execute(query).fetchone()[0])
