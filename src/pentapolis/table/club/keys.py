"""The club's own secrets. They are in the database, so that every process has the same."""

import secrets
from typing import NamedTuple

from sqlalchemy import Connection, update

from pentapolis.table.store import club
from pentapolis.table.store.profiles import players
from pentapolis.table.store.store import Store


class Keys(NamedTuple):
    id: str
    """No secret. It names the cookie, as browsers send a host's cookies to all its ports."""
    member: str
    owner: str


def settled(store: Store) -> Keys:
    """Made at the first start. Later ones write nothing, and so succeed on a full disk too."""
    if not all(store.read(stored)):
        store.write(lambda db: [club.settle(db, name, _new_key) for name in Keys._fields])
    return store.read(stored)


def stored(db: Connection) -> Keys:
    return Keys(*(club.value(db, name) for name in Keys._fields))


def change_member_key(db: Connection) -> None:
    club.replace(db, "member", _new_key())


def change_owner_key(db: Connection) -> None:
    """Whoever became an owner by the old one is so no longer."""
    club.replace(db, "owner", _new_key())
    db.execute(update(players).where(players.c.owner).values(owner=False))


def matches(given: str, key: str) -> bool:
    return bool(key) and secrets.compare_digest(given.encode(errors="replace"), key.encode())


def _new_key() -> str:
    return secrets.token_hex(12)
