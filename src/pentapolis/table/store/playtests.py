"""The lab's queue of playtests, and their reports. Any process may take one on."""

import json
import time
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from sqlalchemy import (
    Column,
    Connection,
    Double,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
    delete,
    func,
    insert,
    or_,
    select,
    update,
)

from pentapolis.table import limits
from pentapolis.table.refusal import Refusal
from pentapolis.table.store import news
from pentapolis.table.store.schema import metadata, processes
from pentapolis.table.store.versions import versions
from pentapolis.table.tokens import new_table_id

TOPIC = "playtest"
"""Of the news that one is waiting."""

playtests = Table(
    "playtests",
    metadata,
    Column("id", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("version", Text, ForeignKey(versions.c.id, ondelete="CASCADE")),
    Column("against", Text, ForeignKey(versions.c.id, ondelete="CASCADE")),
    Column("players", Integer, nullable=False),
    Column("options", Text, nullable=False),
    Column("games", Integer, nullable=False),
    Column("made_at", Double, nullable=False),
    Column("state", Text, nullable=False, doc="waiting, running, finished, stopped or failed."),
    Column("attendant", Text, nullable=False, doc="The process that runs it."),
    Column("status", Text, nullable=False, doc="Its progress, summary or error, as an object."),
    Column("page", Text),
    Column("subject", Text, nullable=False, server_default=""),
    Column("learning", Integer, nullable=False, server_default="0"),
    Index("playtests_by_state", "state"),
)

_UNFINISHED = playtests.c.state.in_(["waiting", "running"])
_ALL_BUT_PAGE = [column for column in playtests.c if column.name not in ("page", "attendant")]


@dataclass(frozen=True)
class Playtest:
    game: str
    kind: str
    """report, comparison, people or retest."""
    version: str | None
    """`None` is the original, here and in `against`."""
    against: str | None
    players: int
    options: Mapping[str, str | bool]
    games: int
    subject: str = ""
    """Of a retest, which plays for a time and not for `games`."""
    learning: int = 0
    """The minutes for which the bots learn the version first."""


def add(db: Connection, playtest: Playtest) -> str:
    _check_room(db)
    new_id = new_table_id()
    row = vars(playtest) | {"options": json.dumps(playtest.options), "made_at": time.time()}
    db.execute(
        insert(playtests).values(id=new_id, state="waiting", attendant="", status="{}", **row)
    )
    news.tell(db, TOPIC)
    return new_id


def listed(db: Connection, game: str) -> list[dict[str, Any]]:
    """The latest first."""
    query = select(*_ALL_BUT_PAGE).filter_by(game=game).order_by(playtests.c.made_at.desc())
    return [
        {**row, "options": json.loads(row["options"]), "status": json.loads(row["status"])}
        for row in db.execute(query.limit(limits.LAB_REPORTS_LISTED)).mappings()
    ]


def page(db: Connection, playtest_id: str) -> str:
    found: str | None = db.scalar(select(playtests.c.page).filter_by(id=playtest_id))
    if found is None:
        raise Refusal(404, "There is no such report.")
    return found


def stop(db: Connection, playtest_id: str) -> None:
    db.execute(
        update(playtests).filter_by(id=playtest_id).where(_UNFINISHED).values(state="stopped")
    )


def resume(db: Connection, playtest_id: str) -> None:
    _check_room(db)
    halted = playtests.c.state.in_(["stopped", "failed"])
    again = update(playtests).filter_by(id=playtest_id).where(halted)
    db.execute(again.values(state="waiting", attendant="", status="{}"))
    news.tell(db, TOPIC)


def remove(db: Connection, playtest_id: str) -> None:
    db.execute(delete(playtests).filter_by(id=playtest_id))


def any_unfinished(db: Connection) -> bool:
    return db.scalar(select(playtests.c.id).where(_UNFINISHED).limit(1)) is not None


def claim(db: Connection, process: str) -> tuple[str, Playtest] | None:
    """Take on the oldest that no other live process has."""
    attendant = playtests.c.attendant
    free = or_(attendant == process, attendant.not_in(select(processes.c.id)))
    query = select(*_ALL_BUT_PAGE).where(_UNFINISHED, free).order_by(playtests.c.made_at)
    row = db.execute(query.limit(1).with_for_update(skip_locked=True)).first()
    if row is None:
        return None
    db.execute(update(playtests).filter_by(id=row.id).values(state="running", attendant=process))
    options = json.loads(row.options)
    asked = row.game, row.kind, row.version, row.against, row.players, options, row.games
    return row.id, Playtest(*asked, row.subject, row.learning)


def report(
    db: Connection,
    playtest_id: str,
    process: str,
    state: str,
    status: Mapping[str, Any],
    page: str | None = None,
) -> bool:
    """Say how it stands. False if it has been stopped, deleted or taken over."""
    ours = update(playtests).filter_by(id=playtest_id, attendant=process, state="running")
    return bool(db.execute(ours.values(state=state, status=json.dumps(status), page=page)).rowcount)


def _check_room(db: Connection) -> None:
    waiting = db.scalars(select(func.count()).select_from(playtests).where(_UNFINISHED)).one()
    if waiting >= limits.LAB_QUEUE:
        raise Refusal(409, f"{limits.LAB_QUEUE} playtests are waiting already. Stop one first.")
