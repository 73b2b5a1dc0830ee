"""Profiles, their seats and results, the club's secrets and its lobby."""

from alembic.operations import Operations
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, Text

from pentapolis.table.store.schema import Big


def upgrade(op: Operations) -> None:
    op.create_table(
        "club", Column("name", Text, primary_key=True), Column("value", Text, nullable=False)
    )
    op.create_table("listings", Column("table_id", Text, _to("tables"), primary_key=True))
    op.create_table(
        "players",
        Column("id", Text, primary_key=True),
        Column("name", Text, nullable=False),
        Column("member", Boolean, nullable=False),
        Column("owner", Boolean, nullable=False),
        Column("created_at", Big, nullable=False),
        Column("recovery_hash", Text, unique=True),
        Column("pairing_hash", Text, unique=True),
        Column("pairing_until", Big),
    )
    op.create_table(
        "devices",
        Column("id", Text, primary_key=True),
        Column("player_id", Text, _to("players"), nullable=False),
        Column("label", Text, nullable=False),
        Column("seen_at", Big, nullable=False),
        Column("push", Text),
    )
    op.create_index("devices_by_player", "devices", ["player_id"])
    op.create_table(
        "holdings",
        Column("player_id", Text, _to("players"), primary_key=True),
        Column("table_id", Text, _to("tables"), primary_key=True),
        Column("token_hash", Text, primary_key=True),
        Column("borrowed", Boolean, nullable=False),
        Column("since", Double, nullable=False),
        Column("finished", Boolean, nullable=False),
        Column("told_step", Big, nullable=False),
    )
    op.create_index("holdings_by_table", "holdings", ["table_id"])
    op.create_table(
        "results",
        Column("number", Big, primary_key=True),
        Column("player_id", Text, _to("players"), nullable=False),
        Column("table_id", Text, nullable=False),
        Column("game", Text, nullable=False),
        Column("finished_at", Big, nullable=False),
        Column("place", Integer, nullable=False),
        Column("score", Big, nullable=False),
        Column("rivals", Text, nullable=False),
        Column("unrated", Text, nullable=False),
        Column("mu_before", Double),
        Column("mu", Double),
        Column("sigma", Double),
    )
    op.create_index("results_by_player", "results", ["player_id", "table_id"], unique=True)


def _to(table: str) -> ForeignKey:
    return ForeignKey(f"{table}.id", ondelete="CASCADE")
