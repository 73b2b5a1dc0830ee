"""The data folder, and the SQLite file in it."""

import logging
import os
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy import Engine, QueuePool, create_engine

from pentapolis.core.errors import PentapolisError
from pentapolis.core.saving import Target
from pentapolis.table.refusal import Refusal
from pentapolis.table.store.faults import explaining

log = logging.getLogger(__name__)

DATABASE = "tables.sqlite3"


def lock_folder(folder: Path) -> sqlite3.Connection:
    """Keep other servers out until the result is closed, or this process ends in any way."""
    with explaining(f"Cannot use the data folder {folder}"):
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


def file_version(path: Path) -> int | None:
    """`None` if there is no database yet. One that has been emptied is refused, untouched."""
    journal = _journal(path)
    if not path.exists() and not (journal.exists() and journal.stat().st_size):
        return None
    # Opening an empty file would make SQLite delete the journal, which may be all that is left.
    if path.exists() and path.stat().st_size:
        with closing(connect(path, "ro")) as db:
            if version := int(db.execute("PRAGMA user_version").fetchone()[0]):
                return version
    raise PentapolisError(
        f"{path} has been emptied or deleted, or was copied without {journal.name}. Put a backup "
        f"in its place, or move {path.name}* away to start with no tables."
    )


def connect(path: Path, mode: str = "rw") -> sqlite3.Connection:
    """It never makes a file, and never begins a transaction by itself."""
    uri = f"{path.resolve().as_uri()}?mode={mode}"
    db = sqlite3.connect(uri, uri=True, isolation_level=None, check_same_thread=False)
    # Damaged text must spoil one table, not every query that meets it.
    db.text_factory = lambda data: data.decode(errors="replace")
    return db


def sqlite_engine(path: Path, journal: str = "WAL") -> Engine:
    def prepared() -> sqlite3.Connection:
        db = connect(path)
        with suppress(sqlite3.OperationalError):  # on a full disk, games can still be read
            db.execute(f"PRAGMA journal_mode={journal}")
        db.executescript("PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON")
        return db

    return create_engine(
        "sqlite://", creator=prepared, poolclass=QueuePool, pool_use_lifo=True, hide_parameters=True
    )


def put_away(path: Path) -> None:
    """Unless it is in use, leave a file that can be read with no room for a journal beside it."""
    with suppress(sqlite3.Error), closing(connect(path)) as db:
        db.executescript("PRAGMA busy_timeout=0; PRAGMA journal_mode=DELETE")


class OpenFile:
    """SQLite writes on to a file that has been deleted or emptied. This notices."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._seen = {file: file.stat() for file in (path, _journal(path)) if file.exists()}
        self._rescued = False

    def is_intact(self) -> bool:
        try:
            return all(
                os.path.samestat(now := file.stat(), then) and (now.st_size or not then.st_size)
                for file, then in self._seen.items()
            )
        except OSError:
            return False

    def refusal(self, db: sqlite3.Connection) -> Refusal:
        """The first time, this also saves what the open connection can still read."""
        if not self._rescued:
            self._rescued = True
            log.error("%s was deleted or replaced, so nothing more can be saved.", self._path)
            rescue = self._path.with_name(f"tables-rescued-{int(time.time())}.sqlite3")
            with suppress(OSError, sqlite3.Error, PentapolisError):
                rescue.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                with Target(rescue).draft(private=True) as draft:
                    copy_file(db, draft)
                log.error("What it held is in %s. Rename that %s, and restart.", rescue, DATABASE)
        return Refusal(
            507,
            "Nothing was changed, as the server cannot save: its data was deleted or replaced "
            "while it ran. Its log says what was rescued.",
        )


def copy_file(db: sqlite3.Connection, empty: Path) -> None:
    """The database as it is at one instant, as one file with no journal."""
    with closing(connect(empty)) as copy:
        db.backup(copy)
        copy.execute("PRAGMA journal_mode=DELETE")


def _journal(path: Path) -> Path:
    return path.with_name(f"{path.name}-wal")
