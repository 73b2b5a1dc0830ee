"""Telling every process that something has changed. News goes out with its transaction."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, select

from pentapolis.table.store.postgres import CHANNEL

_A_NOTIFICATION = 30  # of at most 8,000 bytes
_NOTIFY = select(func.pg_notify(CHANNEL, bindparam("payload")))


class News(NamedTuple):
    topic: str
    key: str
    here: bool


def tell(db: Connection, topic: str, key: str = "", here: bool = True) -> None:
    """`key` is short, and says what to read again. `here` has the sender hear it too."""
    db.info["news"].append(News(topic, key, here))


def send(db: Connection, sender: str, told: Sequence[News]) -> None:
    for start in range(0, len(told), _A_NOTIFICATION):
        items = [news[:2] for news in told[start : start + _A_NOTIFICATION]]
        db.execute(_NOTIFY, {"payload": json.dumps([sender, items])})


def received(payload: str, receiver: str) -> list[News]:
    sender, items = json.loads(payload)
    return [] if sender == receiver else [News(topic, key, True) for topic, key in items]
