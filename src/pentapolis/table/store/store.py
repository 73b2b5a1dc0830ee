"""An open database of either kind, migrated, that runs queries."""

import secrets
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError

from pentapolis.core.saving import Target
from pentapolis.table.store import folder, migrations, news
from pentapolis.table.store.faults import Unreachable, Unsure, explaining
from pentapolis.table.store.news import News
from pentapolis.table.store.postgres import Postgres

P = ParamSpec("P")
T = TypeVar("T")

Hearer = Callable[[Sequence[News] | None], None]


class Store:
    """Its methods block, and any thread may call them."""

    shared = False
    """Whether other processes serve the same tables."""

    def __init__(self, engine: Engine, name: str) -> None:
        self.engine = engine
        self.name = name
        self.process = secrets.token_hex(8)
        """What the database knows this process by."""
        self._hear: Hearer = lambda told: None

    def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Each statement sees the database as it is by then."""

        def attempt() -> T:
            with explaining("The server cannot read its data"), self.engine.connect() as db:
                return query(db, *args, **kwargs)

        return _twice_if_unreachable(attempt)

    def write(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """All of it or none, and on disk when this returns."""

        def attempt() -> T:
            with self.transaction() as db:
                return query(db, *args, **kwargs)

        return _twice_if_unreachable(attempt)

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        told: list[News] = []
        with (
            explaining("Nothing was changed, as the server cannot save"),
            self.engine.connect() as db,
        ):
            db.info["news"] = told
            self._begin(db)
            yield db
            self._commit(db, told)
        if heard := [item for item in told if item.here]:
            self._hear(heard)

    def listen(self, hear: Hearer) -> None:
        """`hear` is called on any thread, with `None` when news may have been missed."""
        self._hear = hear

    def close(self) -> None:
        self.engine.dispose()

    def _begin(self, db: Connection) -> None:
        db.exec_driver_sql("BEGIN IMMEDIATE")

    def _commit(self, db: Connection, told: Sequence[News]) -> None:
        db.commit()


class FolderStore(Store):
    def __init__(self, data: Path) -> None:
        path = self._path = data / folder.DATABASE
        self._file: folder.OpenFile | None = None
        super().__init__(folder.sqlite_engine(path), str(data))
        with explaining(f"Cannot open {path}"):
            version = folder.file_version(path)
            if version is None:
                with new_file(Target(path)):  # in one step, so that an empty one is always damage
                    pass
            elif migrations.is_behind(version, path):
                before = data / f"tables-version-{version}-{int(time.time())}.sqlite3"
                with (
                    Target(before, force=True).draft(private=True) as draft,
                    closing(folder.connect(path, "ro")) as db,
                ):
                    folder.copy_file(db, draft)
                self.write(migrations.migrate)
            self.read(migrations.version_of)  # which opens the journal
            self._file = folder.OpenFile(path)

    def close(self) -> None:
        is_intact = self._file and self._file.is_intact()
        super().close()
        if is_intact:
            folder.put_away(self._path)

    def _begin(self, db: Connection) -> None:
        if self._file and not self._file.is_intact():
            connection: Any = db.connection.driver_connection
            raise self._file.refusal(connection)
        super()._begin(db)


class SharedStore(Store):
    shared = True

    def __init__(self, url: str) -> None:
        self._postgres = Postgres(url)
        super().__init__(self._postgres.engine(), self._postgres.name)
        if migrations.is_behind(self.read(migrations.version_of), "The database"):
            self.write(migrations.migrate)

    def listen(self, hear: Hearer) -> None:
        def pass_on(payload: str | None) -> None:
            if payload is None:
                hear(None)
            elif told := news.received(payload, self.process):
                hear(told)

        super().listen(hear)
        self._postgres.listen(pass_on)

    def close(self) -> None:
        self._postgres.stop_listening()
        super().close()

    def _begin(self, db: Connection) -> None:
        db.exec_driver_sql("BEGIN")

    def _commit(self, db: Connection, told: Sequence[News]) -> None:
        news.send(db, self.process, told)
        try:
            db.commit()
        except DBAPIError as error:
            if not error.connection_invalidated:
                raise
            raise Unsure from error


def open_store(data: Path, url: str = "") -> Store:
    return SharedStore(url) if url else FolderStore(data)


@contextmanager
def new_file(target: Target) -> Iterator[Connection]:
    """An empty SQLite database of the present version to fill, which only its owner can read."""
    with (
        target.draft(private=True) as draft,
        closing(Store(folder.sqlite_engine(draft, journal="MEMORY"), str(draft))) as store,
        store.transaction() as db,
    ):
        migrations.migrate(db)
        yield db


def _twice_if_unreachable(attempt: Callable[[], T]) -> T:
    """After a restart of the database, the first attempt finds its connection dead."""
    with suppress(Unreachable):
        return attempt()
    return attempt()
