"""A table's chat. It is written only as part of a change of its table."""

from collections.abc import Sequence

from sqlalchemy import Connection, delete, insert, select

from pentapolis.table.entry import Message
from pentapolis.table.store.schema import messages


def read(db: Connection, table_number: int) -> list[Message]:
    query = select(messages).where(messages.c.table_number == table_number)
    return [
        Message(
            row.text,
            row.name,
            None if row.from_seat is None else (row.from_seat, row.to_seat),
            id=row.id,
        )
        for row in db.execute(query.order_by(messages.c.number))
    ]


def write(
    db: Connection, table_number: int, said: Sequence[Message], unsaid: Sequence[Message]
) -> None:
    if unsaid:
        gone = messages.c.id.in_([message.id for message in unsaid])
        db.execute(delete(messages).where(messages.c.table_number == table_number, gone))
    for message in said:
        from_seat, to_seat = message.whisper or (None, None)
        row = {"id": message.id, "text": message.text, "name": message.name}
        seats = {"from_seat": from_seat, "to_seat": to_seat}
        db.execute(insert(messages), {"table_number": table_number, **row, **seats})
