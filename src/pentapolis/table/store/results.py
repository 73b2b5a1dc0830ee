"""How each player's games ended. Their rating at a game is that of its latest rated result."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from sqlalchemy import (
    Column,
    Connection,
    Double,
    ForeignKey,
    Index,
    Integer,
    Row,
    Table,
    Text,
    select,
    update,
)

from pentapolis.table.store.profiles import players
from pentapolis.table.store.schema import Big, metadata, tables, upsert

results = Table(
    "results",
    metadata,
    Column("number", Big, primary_key=True),
    Column("player_id", Text, ForeignKey(players.c.id, ondelete="CASCADE"), nullable=False),
    Column("table_id", Text, nullable=False, doc="A result outlives its table."),
    Column("game", Text, nullable=False),
    Column("finished_at", Big, nullable=False),
    Column("place", Integer, nullable=False),
    Column("score", Big, nullable=False),
    Column("rivals", Text, nullable=False, doc="Their names, as JSON."),
    Column("unrated", Text, nullable=False, doc="Why, if it was."),
    Column("mu_before", Double),
    Column("mu", Double),
    Column("sigma", Double),
    Index("results_by_player", "player_id", "table_id", unique=True),
)


def lock(db: Connection, ids: Collection[str]) -> set[str]:
    """Those of the players who exist. Two games that end together are then rated in turn."""
    query = select(players.c.id).where(players.c.id.in_(ids)).order_by(players.c.id)
    return set(db.scalars(query.with_for_update(key_share=True)))


def skill(db: Connection, player: str, game: str) -> tuple[float, float] | None:
    rated = select(results.c.mu, results.c.sigma).filter_by(player_id=player, game=game, unrated="")
    row = db.execute(rated.order_by(results.c.number.desc()).limit(1)).first()
    return (row.mu, row.sigma) if row else None


def add(db: Connection, rows: Sequence[Mapping[str, Any]]) -> None:
    """A player's first result at a table stands."""
    if rows:
        db.execute(upsert(db, results).on_conflict_do_nothing(), rows)


def of_player(db: Connection, player: str, table_id: str | None = None) -> list[Row[Any]]:
    """The oldest first."""
    kept = (tables.c.id == results.c.table_id) & tables.c.removed_at.is_(None)
    query = (
        select(results, tables.c.id.is_not(None).label("has_replay"))
        .outerjoin(tables, kept)
        .where(results.c.player_id == player)
    )
    if table_id is not None:
        query = query.where(results.c.table_id == table_id)
    return list(db.execute(query.order_by(results.c.number)))


def hand_on(db: Connection, player: str, heir: str, unrated: str) -> None:
    """Ratings pass only at games in which the heir has none."""
    theirs = results.alias()
    rated = select(theirs.c.game).filter_by(player_id=heir, unrated="")
    clashing = update(results).filter_by(player_id=player, unrated="")
    db.execute(clashing.where(results.c.game.in_(rated)).values(unrated=unrated))
    shared = select(theirs.c.table_id).filter_by(player_id=heir)
    passing = update(results).filter_by(player_id=player).where(results.c.table_id.not_in(shared))
    db.execute(passing.values(player_id=heir))
