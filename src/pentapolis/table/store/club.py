"""What belongs to the whole club: its secrets, and the tables in its lobby."""

from collections.abc import Callable

from sqlalchemy import Column, Connection, ForeignKey, Table, Text, delete, select

from pentapolis.table.store.schema import MADE_AT_START, metadata, tables, upsert
from pentapolis.table.store.tables import HEADINGS, Heading

club = Table(
    "club",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
    info=MADE_AT_START,
)

listings = Table(
    "listings",
    metadata,
    Column("table_id", Text, ForeignKey(tables.c.id, ondelete="CASCADE"), primary_key=True),
)


def value(db: Connection, name: str) -> str:
    found: str | None = db.scalar(select(club.c.value).filter_by(name=name))
    return found or ""


def settle(db: Connection, name: str, make: Callable[[], str]) -> str:
    """The value, which the first process to ask makes."""
    if not value(db, name):
        db.execute(upsert(db, club).values(name=name, value=make()).on_conflict_do_nothing())
    return value(db, name)


def replace(db: Connection, name: str, new: str) -> None:
    statement = upsert(db, club).values(name=name, value=new)
    db.execute(statement.on_conflict_do_update(index_elements=["name"], set_={"value": new}))


def set_listed(db: Connection, table_id: str, listed: bool) -> None:
    if listed:
        db.execute(upsert(db, listings).values(table_id=table_id).on_conflict_do_nothing())
    else:
        db.execute(delete(listings).filter_by(table_id=table_id))


_LATEST = HEADINGS.where(tables.c.removed_at.is_(None)).order_by(
    tables.c.changed_at.desc(), tables.c.number.desc()
)


def listed(db: Connection, most: int) -> list[Heading]:
    return [Heading(*row) for row in db.execute(_LATEST.join(listings).limit(most))]


def tables_with(db: Connection, text: str, most: int) -> list[Heading]:
    """Listed or not, the latest whose entry has this text."""
    query = _LATEST.where(tables.c.entry.icontains(text, autoescape=True))
    return [Heading(*row) for row in db.execute(query.limit(most))]
