"""A designer's named versions of a game, and the games that people finished with them."""

import json
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import (
    Column,
    Connection,
    Double,
    Index,
    Integer,
    Table,
    Text,
    delete,
    select,
    update,
)

from pentapolis.table import limits
from pentapolis.table.entry import RESIGNATION, Entry
from pentapolis.table.refusal import Refusal
from pentapolis.table.store.schema import metadata, tables, upsert
from pentapolis.table.tokens import digest, new_table_id

versions = Table(
    "versions",
    metadata,
    Column("id", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("rules", Integer, nullable=False),
    Column("content", Text, nullable=False),
    Column("content_hash", Text, nullable=False),
    Column("edits", Text, nullable=False, doc="How it differs from the original, as a list."),
    Column("made_at", Double, nullable=False),
    Index("versions_by_name", "game", "name", unique=True),
)


@dataclass(frozen=True)
class Version:
    """Its content never changes, so its reports stay true of it."""

    id: str
    game: str
    name: str
    rules: int
    content: Mapping[str, Any]
    edits: Sequence[str]

    @property
    def content_hash(self) -> str:
        """As its tables have it."""
        return digest(json.dumps(self.content))


def add(
    db: Connection,
    game: str,
    name: str,
    rules: int,
    content: Mapping[str, Any],
    edits: Sequence[str],
) -> str:
    """The new version's id."""
    new = Version(new_table_id(), game, name, rules, content, edits)
    alike = select(versions.c.name).filter_by(game=game, rules=rules, content_hash=new.content_hash)
    if twin := db.scalar(alike):
        raise Refusal(409, f"This is the same as “{twin}”, which is saved already.")
    if len(listed(db, game)) >= limits.LAB_VERSIONS:
        raise Refusal(409, f"A game can have {limits.LAB_VERSIONS} versions. Delete one first.")
    row = vars(new) | {"content": json.dumps(content), "edits": json.dumps(edits)}
    row |= {"content_hash": new.content_hash, "made_at": time.time()}
    insert = upsert(db, versions).values(row).on_conflict_do_nothing().returning(versions.c.id)
    if db.scalar(insert) is None:
        raise _name_is_taken(name)
    return new.id


def listed(db: Connection, game: str) -> list[dict[str, Any]]:
    """The id and name of each, the oldest first."""
    query = select(versions.c.id, versions.c.name).filter_by(game=game)
    return [dict(row) for row in db.execute(query.order_by(versions.c.made_at)).mappings()]


def find(db: Connection, game: str, version_id: str) -> Version:
    row = db.execute(select(versions).filter_by(game=game, id=version_id)).first()
    if row is None:
        raise Refusal(404, "There is no such version. It may have been deleted.")
    return Version(row.id, game, row.name, row.rules, *map(json.loads, (row.content, row.edits)))


def rename(db: Connection, game: str, version_id: str, name: str) -> None:
    find(db, game, version_id)
    if db.scalar(select(versions.c.id).filter_by(game=game, name=name)) not in (None, version_id):
        raise _name_is_taken(name)
    db.execute(update(versions).filter_by(id=version_id).values(name=name))


def remove(db: Connection, game: str, version_id: str) -> None:
    """Its playtests go too. Its tables have the content themselves."""
    find(db, game, version_id)
    db.execute(delete(versions).filter_by(id=version_id))


def played(db: Connection, version: Version) -> list[Entry]:
    """The latest tables with this content at which a person sat, and that were played out."""
    query = (
        select(tables.c.entry)
        .filter_by(content_hash=version.content_hash, removed_at=None)
        .where(tables.c.entry.contains('"outcome": {'))
        .order_by(tables.c.number.desc())
        .limit(limits.LAB_TABLES)
    )
    return [
        entry
        for entry in _readable(db.scalars(query).all())
        if (entry.game, entry.rules) == (version.game, version.rules)
        and entry.outcome
        and entry.outcome["reason"] != RESIGNATION
        and any(seat.token_hash for seat in entry.seats)
    ]


def _readable(texts: Sequence[str]) -> Iterator[Entry]:
    for text in texts:
        try:
            yield Entry.from_json(json.loads(text))
        except (ValueError, TypeError, LookupError):  # its own page says that it is damaged
            continue


def _name_is_taken(name: str) -> Refusal:
    return Refusal(409, f"There is a version called “{name}” already.")
