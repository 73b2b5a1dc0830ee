"""Revisions, deadlines, and what several processes must agree on."""

from alembic.operations import Operations
from sqlalchemy import Column, Double, ForeignKey, Integer, Text, text

from pentapolis.table.store.schema import Big


def upgrade(op: Operations) -> None:
    op.add_column("tables", Column("revision", Big, nullable=False, server_default="0"))
    op.add_column("tables", Column("chat_revision", Big, nullable=False, server_default="0"))
    op.add_column("tables", Column("length", Integer, nullable=False, server_default="0"))
    op.add_column("tables", Column("attendant", Text, nullable=False, server_default=""))
    op.add_column("tables", Column("deadline", Double))
    op.add_column("actions", Column("revision", Big, nullable=False, server_default="0"))
    op.add_column("messages", Column("id", Text, nullable=False, server_default=""))
    op.execute(
        "UPDATE tables SET length = (SELECT count(*) FROM actions WHERE table_number = number)"
    )
    if op.get_bind().dialect.name == "sqlite":  # the only kind that can hold messages by now
        op.execute("UPDATE messages SET id = lower(hex(randomblob(8)))")

    op.drop_index("tables_awaiting_bots")
    for name, column, condition in (
        ("tables_awaiting_bots", "awaits_bot", text("awaits_bot > 0")),
        ("tables_by_deadline", "deadline", text("deadline IS NOT NULL")),
    ):
        op.create_index(
            name, "tables", [column], sqlite_where=condition, postgresql_where=condition
        )

    op.create_table(
        "uptime",
        Column("only", Integer, primary_key=True, autoincrement=False),
        Column("seconds", Double, nullable=False),
        Column("counted_at", Double, nullable=False),
    )
    op.create_table(
        "processes", Column("id", Text, primary_key=True), Column("seen_at", Double, nullable=False)
    )
    op.create_table(
        "presence",
        Column("table_id", Text, primary_key=True),
        Column("process", Text, ForeignKey("processes.id", ondelete="CASCADE"), primary_key=True),
        Column("held", Text, nullable=False),
    )
    op.create_table(
        "rates",
        Column("key", Text, primary_key=True),
        Column("refilled_at", Double, nullable=False),
    )
