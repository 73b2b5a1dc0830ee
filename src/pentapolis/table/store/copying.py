"""Backups, and the move from a data folder to PostgreSQL."""

from contextlib import closing
from pathlib import Path

from sqlalchemy import Connection, Table, delete, func, insert, select

from pentapolis.core.errors import PentapolisError
from pentapolis.core.saving import Target
from pentapolis.table.store import folder, salvage, schema
from pentapolis.table.store.faults import explaining
from pentapolis.table.store.store import FolderStore, SharedStore, new_file

_ROWS_AT_ONCE = 5_000


def back_up(data: Path, target: Target, url: str = "") -> None:
    """Copy the database as it is at one instant to a SQLite file, even while games are played.

    Of a damaged one, what can be read is written, and then an error says what could not.
    """
    if url:
        with closing(SharedStore(url)) as store, store.transaction() as source:
            source.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            with new_file(target) as copy:
                _copy(source, copy)
        return
    path, losses = folder.database_in(data), ""
    if target.path.resolve() == path.resolve():
        raise PentapolisError(f"{path} is the database itself. Choose another name.")
    with explaining(f"Cannot back up {path}"):
        folder.file_version(path)
        with target.draft(private=True) as draft:
            if salvage.is_sound(path):
                with closing(folder.connect(path, "ro")) as db:
                    folder.copy_file(db, draft)
            else:
                losses = salvage.rebuild(path, draft)
    if losses:
        raise PentapolisError(
            f"{path} is damaged. {losses} All that could be read is in {target.path}, which is "
            "sound and can be served."
        )


def transfer(data: Path, url: str) -> int:
    """Copy a folder's database into one that has no tables yet. Returns how many it then has."""
    path = folder.database_in(data)
    with (
        closing(folder.lock_folder(data)),
        closing(FolderStore(data)) as here,
        closing(SharedStore(url)) as there,
    ):
        if not salvage.is_sound(path):
            raise PentapolisError(f"{path} is damaged. `pentapolis backup` makes a sound copy.")
        with here.engine.connect() as source, there.transaction() as target:
            _clear(target, there.name)
            _copy(source, target)
            for table in _lasting():
                _continue_numbers(target, table)
            return target.execute(select(func.count()).select_from(schema.tables)).scalar_one()


def _lasting() -> list[Table]:
    return [table for table in schema.whole().sorted_tables if not table.info.get("fleeting")]


def _clear(db: Connection, name: str) -> None:
    """Drop what a server stores just by starting. Anything more is somebody's, and is refused."""
    for table in reversed(_lasting()):
        if table.info.get("made_at_start"):
            db.execute(delete(table))
        elif db.execute(select(table).limit(1)).first():
            raise PentapolisError(f"There is a club in {name} already. Name an empty one.")


def _copy(source: Connection, target: Connection) -> None:
    for table in _lasting():
        streamed = select(table).execution_options(yield_per=_ROWS_AT_ONCE)
        for rows in source.execute(streamed).mappings().partitions():
            target.execute(insert(table), [{key: row[key] for key in row} for row in rows])


def _continue_numbers(db: Connection, table: Table) -> None:
    if (column := table.autoincrement_column) is not None:
        sequence = func.pg_get_serial_sequence(table.name, column.name)
        db.execute(select(func.setval(sequence, func.coalesce(func.max(column), 0) + 1, False)))
