"""The schema of release 0.1.0."""

from alembic.operations import Operations
from sqlalchemy import Column, ForeignKey, Integer, Text, text

from pentapolis.table.store.schema import Big


def upgrade(op: Operations) -> None:
    op.create_table(
        "contents", Column("hash", Text, primary_key=True), Column("json", Text, nullable=False)
    )
    op.create_table(
        "tables",
        Column("number", Big, primary_key=True),
        Column("id", Text, nullable=False, unique=True),
        Column("host_hash", Text, nullable=False),
        Column("content_hash", Text, nullable=False),
        Column("entry", Text, nullable=False),
        Column("awaits_bot", Integer, nullable=False, server_default="0"),
        Column("changed_at", Big, nullable=False, server_default="0"),
        Column("removed_at", Big),
    )
    op.create_index("tables_awaiting_bots", "tables", ["id"], sqlite_where=text("awaits_bot"))
    removed = text("removed_at IS NOT NULL")
    op.create_index(
        "tables_removed", "tables", ["removed_at"], sqlite_where=removed, postgresql_where=removed
    )
    op.create_table(
        "actions",
        Column("table_number", Big, _table(), primary_key=True),
        Column("position", Integer, primary_key=True),
        Column("text", Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "messages",
        Column("number", Big, primary_key=True),
        Column("table_number", Big, _table(), nullable=False),
        Column("text", Text, nullable=False),
        Column("name", Text, nullable=False),
        Column("from_seat", Integer),
        Column("to_seat", Integer),
    )
    op.create_index("messages_by_table", "messages", ["table_number"])


def _table() -> ForeignKey:
    return ForeignKey("tables.number", ondelete="CASCADE")
