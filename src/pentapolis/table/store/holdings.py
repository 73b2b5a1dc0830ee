"""Which players hold which tokens, of seats and of hosts. Only the tokens' hashes are here."""

import time
from collections.abc import Collection
from typing import Any, NamedTuple

from sqlalchemy import (
    Boolean,
    Column,
    Connection,
    Double,
    ForeignKey,
    Index,
    Row,
    Table,
    Text,
    bindparam,
    delete,
    select,
    update,
)

from pentapolis.table.refusal import Refusal
from pentapolis.table.store import news, profiles
from pentapolis.table.store.profiles import devices, players
from pentapolis.table.store.schema import Big, metadata, tables, upsert
from pentapolis.table.store.tables import HEADINGS, Heading

TOPIC = "holdings"
"""Of the news that a player has come to hold more. The key is their id."""

holdings = Table(
    "holdings",
    metadata,
    Column("player_id", Text, ForeignKey(players.c.id, ondelete="CASCADE"), primary_key=True),
    Column("table_id", Text, ForeignKey(tables.c.id, ondelete="CASCADE"), primary_key=True),
    Column("token_hash", Text, primary_key=True),
    Column("borrowed", Boolean, nullable=False, doc="It came in a link."),
    Column("since", Double, nullable=False),
    Column("finished", Boolean, nullable=False),
    Column("told_step", Big, nullable=False, doc="The last step that a push was sent for."),
    Index("holdings_by_table", "table_id"),
)


class Holding(NamedTuple):
    player: str
    token_hash: str
    borrowed: bool


_HOLDER = (
    select(holdings.c.player_id)
    .join(devices, devices.c.player_id == holdings.c.player_id)
    .where(
        devices.c.id == bindparam("device"),
        holdings.c.table_id == bindparam("table"),
        holdings.c.token_hash == bindparam("hashed"),
    )
)
_TABLES = (
    HEADINGS.add_columns(holdings.c.token_hash)
    .join(holdings)
    .where(
        holdings.c.player_id == bindparam("player"), holdings.c.finished == bindparam("finished")
    )
    .order_by(tables.c.changed_at.desc(), tables.c.number.desc())
)


def holder(db: Connection, device: str, table_id: str, token_hash: str) -> str | None:
    """The device's player, if they hold this token."""
    found: str | None = db.scalar(
        _HOLDER, {"device": device, "table": table_id, "hashed": token_hash}
    )
    return found


def at_table(db: Connection, table_id: str) -> list[Holding]:
    """Whoever has the best claim to a token comes before its other holders."""
    query = select(*holdings.c["player_id", "token_hash", "borrowed"])
    order = holdings.c["borrowed", "since", "token_hash"]
    rows = db.execute(query.where(holdings.c.table_id == table_id).order_by(*order))
    return [Holding(*row) for row in rows]


def owners(db: Connection, table_id: str) -> dict[str, str]:
    """The player with the best claim to each token."""
    return {held.token_hash: held.player for held in reversed(at_table(db, table_id))}


def add(db: Connection, table_id: str, held: Collection[Holding], finished: bool = False) -> None:
    same = {"table_id": table_id, "since": time.time(), "finished": finished, "told_step": -1}
    rows = [
        {"player_id": player, "token_hash": token_hash, "borrowed": borrowed, **same}
        for player, token_hash, borrowed in held
    ]
    if rows:
        db.execute(upsert(db, holdings).on_conflict_do_nothing(), rows)
    for player in {each.player for each in held}:
        news.tell(db, TOPIC, player)


def give_back(db: Connection, player: str, table_id: str, token_hash: str) -> None:
    """Only one that was borrowed, or a player could drop a game that they are losing."""
    held = delete(holdings).filter_by(player_id=player, table_id=table_id, token_hash=token_hash)
    if not db.execute(held.where(holdings.c.borrowed)).rowcount:
        raise Refusal(409, "That seat is your own. You can resign it.")
    news.tell(db, profiles.TOPIC, player)


def hand_on(db: Connection, player: str, heir: str) -> None:
    rows = db.execute(select(holdings).filter_by(player_id=player)).mappings()
    if moved := [{**row, "player_id": heir} for row in rows]:
        db.execute(upsert(db, holdings).on_conflict_do_nothing(), moved)
        news.tell(db, TOPIC, heir)


def set_finished(db: Connection, table_id: str, finished: bool) -> None:
    db.execute(update(holdings).filter_by(table_id=table_id).values(finished=finished))


def tables_of(
    db: Connection, player: str, finished: bool, most: int | None = None
) -> dict[Heading, set[str]]:
    """The hashes that a player holds at each table, the latest changed first."""
    # Most players hold two tokens at a table: a seat's and the host's.
    query = _TABLES.limit(2 * most) if most else _TABLES
    found: dict[Heading, set[str]] = {}
    for *heading, token_hash in db.execute(query, {"player": player, "finished": finished}):
        found.setdefault(Heading(*heading), set()).add(token_hash)
    return dict(list(found.items())[:most])


def with_push(db: Connection, changed_since: float) -> list[Row[Any]]:
    """The holdings, at tables that may await a person, of players who can be sent a push."""
    reachable = select(devices.c.player_id).where(devices.c.push.is_not(None))
    query = (
        select(holdings, *tables.c["entry", "changed_at"])
        .join(tables)
        .where(holdings.c.player_id.in_(reachable), ~holdings.c.finished)
        .where(holdings.c.token_hash != tables.c.host_hash, tables.c.awaits_bot == 0)
        .where(tables.c.changed_at > int(changed_since), tables.c.removed_at.is_(None))
    )
    return list(db.execute(query))


def mark_told(db: Connection, held: Row[Any], step: int) -> bool:
    """Of several processes that try, one succeeds."""
    untold = update(holdings).filter_by(
        player_id=held.player_id,
        table_id=held.table_id,
        token_hash=held.token_hash,
        told_step=held.told_step,
    )
    return bool(db.execute(untold.values(told_step=step)).rowcount)
