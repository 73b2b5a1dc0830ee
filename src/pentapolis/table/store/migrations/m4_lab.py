"""The lab's named versions, and its playtests."""

from alembic.operations import Operations
from sqlalchemy import Column, Double, ForeignKey, Integer, Text


def upgrade(op: Operations) -> None:
    op.create_table(
        "versions",
        Column("id", Text, primary_key=True),
        Column("game", Text, nullable=False),
        Column("name", Text, nullable=False),
        Column("rules", Integer, nullable=False),
        Column("content", Text, nullable=False),
        Column("content_hash", Text, nullable=False),
        Column("edits", Text, nullable=False),
        Column("made_at", Double, nullable=False),
    )
    op.create_index("versions_by_name", "versions", ["game", "name"], unique=True)
    op.create_table(
        "playtests",
        Column("id", Text, primary_key=True),
        Column("game", Text, nullable=False),
        Column("kind", Text, nullable=False),
        Column("version", Text, ForeignKey("versions.id", ondelete="CASCADE")),
        Column("against", Text, ForeignKey("versions.id", ondelete="CASCADE")),
        Column("players", Integer, nullable=False),
        Column("options", Text, nullable=False),
        Column("games", Integer, nullable=False),
        Column("made_at", Double, nullable=False),
        Column("state", Text, nullable=False),
        Column("attendant", Text, nullable=False),
        Column("status", Text, nullable=False),
        Column("page", Text),
    )
    op.create_index("playtests_by_state", "playtests", ["state"])
