"""The tables of the database, as the newest migration leaves them.

Other modules of this package may declare more on `metadata`.
"""

import pkgutil
from importlib import import_module
from typing import Any

from sqlalchemy import (
    BigInteger,
    Column,
    Connection,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    text,
)

Big = BigInteger().with_variant(Integer(), "sqlite")
FLEETING = {"fleeting": True}
"""The `info` of a table that describes running processes, and so is never copied."""
MADE_AT_START = {"made_at_start": True}
"""The `info` of a table that a server fills just by starting, so that a transfer may replace it."""

metadata = MetaData()


def _where(condition: str) -> dict[str, Any]:
    return {"sqlite_where": text(condition), "postgresql_where": text(condition)}


contents = Table(
    "contents",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("json", Text, nullable=False),
)

tables = Table(
    "tables",
    metadata,
    Column("number", Big, primary_key=True),
    Column("id", Text, nullable=False, unique=True),
    Column("host_hash", Text, nullable=False),
    Column("content_hash", Text, nullable=False),
    Column("entry", Text, nullable=False),
    Column("awaits_bot", Integer, nullable=False, server_default="0", doc="An `Urgency`."),
    Column("changed_at", Big, nullable=False, server_default="0"),
    Column("removed_at", Big),
    Column("revision", Big, nullable=False, server_default="0", doc="Grows with every write."),
    Column("chat_revision", Big, nullable=False, server_default="0"),
    Column("length", Integer, nullable=False, server_default="0", doc="The number of actions."),
    Column("attendant", Text, nullable=False, server_default="", doc="Who plays its bots."),
    Column("deadline", Double, doc="The uptime at which its clock runs out."),
    Index("tables_awaiting_bots", "awaits_bot", **_where("awaits_bot > 0")),
    Index("tables_removed", "removed_at", **_where("removed_at IS NOT NULL")),
    Index("tables_by_deadline", "deadline", **_where("deadline IS NOT NULL")),
)

actions = Table(
    "actions",
    metadata,
    Column("table_number", ForeignKey(tables.c.number, ondelete="CASCADE"), primary_key=True),
    Column("position", Integer, primary_key=True),
    Column("text", Text, nullable=False),
    Column("revision", Big, nullable=False, server_default="0"),
    sqlite_with_rowid=False,
)

messages = Table(
    "messages",
    metadata,
    Column("number", Big, primary_key=True),
    Column("table_number", ForeignKey(tables.c.number, ondelete="CASCADE"), nullable=False),
    Column("text", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("from_seat", Integer),
    Column("to_seat", Integer),
    Column("id", Text, nullable=False, server_default=""),
    Index("messages_by_table", "table_number"),
)

uptime = Table(
    "uptime",
    metadata,
    Column("only", Integer, primary_key=True, autoincrement=False),
    Column("seconds", Double, nullable=False, doc="For how long some process has been serving."),
    Column("counted_at", Double, nullable=False),
    info=MADE_AT_START,
)

processes = Table(
    "processes",
    metadata,
    Column("id", Text, primary_key=True),
    Column("seen_at", Double, nullable=False, doc="An uptime."),
    info=FLEETING,
)

presence = Table(
    "presence",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("process", ForeignKey(processes.c.id, ondelete="CASCADE"), primary_key=True),
    Column("held", Text, nullable=False, doc="The hashes that its open pages hold, with spaces."),
    info=FLEETING,
)

rates = Table(
    "rates",
    metadata,
    Column("key", Text, primary_key=True),
    Column("refilled_at", Double, nullable=False, doc="An uptime."),
    info=FLEETING,
)


def whole() -> MetaData:
    """`metadata`, once every module has declared its tables."""
    package = import_module(__package__)
    for module in pkgutil.iter_modules(package.__path__):
        import_module(f"{__package__}.{module.name}")
    return metadata


def upsert(db: Connection, table: Table) -> Any:
    """An insert that has `on_conflict_do_update` and `on_conflict_do_nothing`."""
    return import_module(f"sqlalchemy.dialects.{db.dialect.name}").insert(table)
