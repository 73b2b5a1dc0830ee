"""Players, their devices, and the codes by which a device comes to be theirs."""

import secrets
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import (
    Boolean,
    Column,
    Connection,
    ForeignKey,
    Index,
    Row,
    Table,
    Text,
    bindparam,
    delete,
    func,
    insert,
    select,
    update,
)

from pentapolis.table import limits
from pentapolis.table.refusal import Refusal
from pentapolis.table.store import news
from pentapolis.table.store.schema import Big, metadata, upsert

TOPIC = "player"
"""Of the news that a player's devices may hold less than they did. The key is the player's id."""

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("member", Boolean, nullable=False),
    Column("owner", Boolean, nullable=False),
    Column("created_at", Big, nullable=False),
    Column("recovery_hash", Text, unique=True),
    Column("pairing_hash", Text, unique=True),
    Column("pairing_until", Big),
)

devices = Table(
    "devices",
    metadata,
    Column("id", Text, primary_key=True, doc="The hash of its cookie."),
    Column("player_id", Text, ForeignKey(players.c.id, ondelete="CASCADE"), nullable=False),
    Column("label", Text, nullable=False),
    Column("seen_at", Big, nullable=False),
    Column("push", Text, doc="Its Web Push subscription and its language, as JSON."),
    Index("devices_by_player", "player_id"),
)


@dataclass(frozen=True)
class Person:
    """A player, as one of their devices makes them known."""

    id: str
    name: str
    member: bool
    owner: bool
    has_recovery_code: bool
    device: str
    seen_at: int


_PERSON = (
    select(
        *players.c["id", "name", "member", "owner"],
        players.c.recovery_hash.is_not(None),
        *devices.c["id", "seen_at"],
    )
    .join_from(devices, players)
    .where(devices.c.id == bindparam("device"))
)


def person(db: Connection, device: str) -> Person | None:
    row: Sequence[Any] | None = db.execute(_PERSON, {"device": device}).first()
    return Person(*row) if row else None


def add(db: Connection, device: str, label: str) -> Person:
    """The device's player, who is made if there is none."""
    if found := person(db, device):
        return found
    if db.execute(select(func.count()).select_from(players)).scalar_one() >= limits.PROFILES:
        raise Refusal(503, f"This server is full: it keeps {limits.PROFILES} profiles.")
    new, now = secrets.token_hex(12), int(time.time())
    db.execute(insert(players).values(id=new, name="", member=False, owner=False, created_at=now))
    first = upsert(db, devices).values(id=device, player_id=new, label=label, seen_at=now)
    if db.execute(first.on_conflict_do_nothing().returning(devices.c.id)).first() is None:
        db.execute(delete(players).where(players.c.id == new))  # another tab was quicker
    row: Sequence[Any] = db.execute(_PERSON, {"device": device}).one()
    return Person(*row)


def change(db: Connection, /, player: str, **values: object) -> None:
    db.execute(update(players).where(players.c.id == player).values(values))


def remove(db: Connection, player: str) -> None:
    db.execute(delete(players).where(players.c.id == player))
    news.tell(db, TOPIC, player)


def with_code(db: Connection, code_hash: str) -> Row[Any]:
    pairs = (players.c.pairing_hash == code_hash) & (players.c.pairing_until > int(time.time()))
    row = db.execute(select(players).where(pairs | (players.c.recovery_hash == code_hash))).first()
    if row is None:
        raise unknown_code()
    return row


def use_up_pairing(db: Connection, code_hash: str) -> None:
    unused = update(players).where(players.c.pairing_hash == code_hash)
    if not db.execute(unused.values(pairing_hash=None)).rowcount:
        raise unknown_code()


def unknown_code() -> Refusal:
    return Refusal(403, "That code opens no profile. It is mistyped, used up or out of date.")


def devices_of(db: Connection, player: str) -> list[Row[Any]]:
    """The latest used first."""
    query = select(devices).where(devices.c.player_id == player)
    return list(db.execute(query.order_by(devices.c.seen_at.desc(), devices.c.id)))


def add_device(db: Connection, player: str, device: str, label: str) -> None:
    for oldest in devices_of(db, player)[limits.DEVICES_A_PROFILE - 1 :]:
        remove_device(db, player, oldest.id)
    row = {"id": device, "player_id": player, "label": label, "seen_at": int(time.time())}
    db.execute(insert(devices), row)


def change_device(db: Connection, /, device: str, **values: object) -> None:
    db.execute(update(devices).where(devices.c.id == device).values(values))


def remove_device(db: Connection, player: str, device: str) -> None:
    db.execute(delete(devices).where(devices.c.id == device, devices.c.player_id == player))
    news.tell(db, TOPIC, player)


def roll(db: Connection, part_of_name: str, most: int) -> list[Row[Any]]:
    """Players with when they were last seen, the latest first."""
    seen_at = func.coalesce(func.max(devices.c.seen_at), 0).label("seen_at")
    query = (
        select(*players.c["id", "name", "member"], seen_at)
        .outerjoin(devices)
        .where(players.c.name.icontains(part_of_name, autoescape=True))
        .group_by(players.c.id)
    )
    return list(db.execute(query.order_by(seen_at.desc(), players.c.id).limit(most)))
