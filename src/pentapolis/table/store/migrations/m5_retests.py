"""A playtest may be about one subject, and its bots may learn the version first."""

from alembic.operations import Operations
from sqlalchemy import Column, Integer, Text


def upgrade(op: Operations) -> None:
    op.add_column("playtests", Column("subject", Text, nullable=False, server_default=""))
    op.add_column("playtests", Column("learning", Integer, nullable=False, server_default="0"))
