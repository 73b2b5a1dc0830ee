"""Databases of every version: empty, released, newer, and none at all."""

import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from tests.table.released import RELEASES

from pentapolis import PentapolisError
from pentapolis.table.store import migrations, schema, tables
from pentapolis.table.store.folder import DATABASE
from pentapolis.table.store.store import FolderStore, SharedStore, open_store

pytestmark = pytest.mark.store


def differences(db):
    options = {"include_name": lambda name, *_: name != "schema_version"}
    return compare_metadata(MigrationContext.configure(db, opts=options), schema.whole())


def test_the_migrations_arrive_at_the_declared_schema(store):
    assert store.read(differences) == []
    numbers = [name.partition("_")[0] for name in migrations.STEPS]
    assert numbers == [f"m{number + 1}" for number in range(len(numbers))]


def test_a_released_database_is_backed_up_and_then_migrated(tmp_path):
    shutil.copy(RELEASES / "0.1.0" / DATABASE, tmp_path)
    with closing(FolderStore(tmp_path)) as store:
        assert store.read(migrations.version_of) == len(migrations.STEPS)
        # 0.1.0 spelt its keys differently, to the same effect.
        kinds = {found[0] for found in store.read(differences) if isinstance(found, tuple)}
        assert kinds <= {"add_fk", "remove_fk"}
        ids = {heading.id for heading in store.read(tables.headings)}
    (backup,) = tmp_path.glob("tables-version-1-*")
    assert backup.stat().st_mode & 0o077 == 0
    with closing(sqlite3.connect(backup)) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (1,)
        assert {table_id for (table_id,) in db.execute("SELECT id FROM tables")} == ids != set()


def test_a_migration_that_fails_changes_nothing(tmp_path, monkeypatch):
    shutil.copy(RELEASES / "0.1.0" / DATABASE, tmp_path)
    monkeypatch.setattr(migrations, "STEPS", [*migrations.STEPS, "m1_tables"])
    with pytest.raises(PentapolisError, match="already exists"):
        FolderStore(tmp_path)
    monkeypatch.undo()
    with closing(FolderStore(tmp_path)) as store:
        assert store.read(tables.headings)


def test_a_newer_database_is_refused_untouched(tmp_path, database):
    newer = "UPDATE schema_version SET version = 99" if database else "PRAGMA user_version = 99"
    with closing(open_store(tmp_path, database)) as store:
        store.write(lambda db: db.exec_driver_sql(newer))
    before = [file.read_bytes() for file in tmp_path.glob(DATABASE)]
    with pytest.raises(PentapolisError, match="newer Pentapolis: its version is 99"):
        open_store(tmp_path, database)
    assert [file.read_bytes() for file in tmp_path.glob(DATABASE)] == before


def test_a_file_that_is_no_database_is_refused_untouched(tmp_path):
    (tmp_path / DATABASE).write_text("A shopping list. " * 100)
    with pytest.raises(PentapolisError, match="not a database"):
        FolderStore(tmp_path)
    assert (tmp_path / DATABASE).read_text() == "A shopping list. " * 100


@pytest.mark.postgres
def test_processes_that_start_together_migrate_once(cluster):
    with ThreadPoolExecutor(3) as threads:
        for store in threads.map(SharedStore, [cluster.new_database()] * 3):
            with closing(store):
                assert store.read(tables.headings) == []
