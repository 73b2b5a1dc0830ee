"""The steps from an empty database to the present schema, for SQLite and PostgreSQL alike.

A step is a module `mN_topic.py` with `upgrade(op)`, which is given Alembic's operations. A released
step never changes. A database's version is the number of steps that it has had.
"""

import pkgutil
from importlib import import_module

from sqlalchemy import Connection

from pentapolis.core.errors import PentapolisError

STEPS = sorted(
    (module.name for module in pkgutil.iter_modules(__path__)),
    key=lambda name: int(name[1:].partition("_")[0]),
)


def version_of(db: Connection) -> int:
    if db.dialect.name == "sqlite":  # where every release looks for it
        return int(db.exec_driver_sql("PRAGMA user_version").scalar_one())
    if not db.dialect.has_table(db, "schema_version"):
        return 0
    return int(db.exec_driver_sql("SELECT version FROM schema_version").scalar_one())


def is_behind(version: int, name: object) -> bool:
    """Whether steps are due. A database that is ahead is refused."""
    if version > len(STEPS):
        raise PentapolisError(
            f"{name} is from a newer Pentapolis: its version is {version}, and this one reads up "
            f"to {len(STEPS)}. It was left untouched. Upgrade, or use another database."
        )
    return version < len(STEPS)


def migrate(db: Connection) -> None:
    """Run it in a transaction. Of processes that start together, one does the work."""
    from alembic.migration import MigrationContext  # slow, and seldom needed
    from alembic.operations import Operations

    if db.dialect.name == "postgresql":
        db.exec_driver_sql("SELECT pg_advisory_xact_lock(hashtext('pentapolis migrations'))")
    due = STEPS[version_of(db) :]
    for name in due:
        import_module(f"{__name__}.{name}").upgrade(Operations(MigrationContext.configure(db)))
    if due and db.dialect.name == "sqlite":
        db.exec_driver_sql(f"PRAGMA user_version = {len(STEPS)}")
    elif due:
        db.exec_driver_sql("CREATE TABLE IF NOT EXISTS schema_version (version integer NOT NULL)")
        db.exec_driver_sql("DELETE FROM schema_version")
        db.exec_driver_sql(f"INSERT INTO schema_version VALUES ({len(STEPS)})")
