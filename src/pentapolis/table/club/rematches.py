"""The next game of the same people."""

import asyncio

from pentapolis.table.club import ratings, seating
from pentapolis.table.entry import STAND_IN, Seat
from pentapolis.table.play.hall import Hall
from pentapolis.table.play.table import Table
from pentapolis.table.store import holdings


async def join(hall: Hall, table: Table, key: str, player: str | None) -> str:
    """The rematch's id. The first to ask makes it, with the next seat first.

    A bot stands in for whoever resigned until they ask too, and till then it is not their game.
    """
    entry, held = table.entry, await hall.disk.read(holdings.at_table, table.entry.id)
    asking = {key, *(one.token_hash for one in held if one.player == player)}
    away = {seat.token_hash for seat in entry.seats if seat.resigned} - asking
    seats = [
        Seat(seat.name, seat.token_hash, STAND_IN if seat.token_hash in away else "")
        if seat.token_hash
        else seat
        for seat in (*entry.seats[1:], entry.seats[0])
    ]
    is_standard = await asyncio.to_thread(ratings.is_standard, table.match.game)
    unrated = "shared" if entry.unrated == "shared" else "" if is_standard else "variant"
    again = await hall.open(await hall.rematch(table, seats, unrated))
    coming = [one for one in held if one.token_hash not in away]
    await hall.disk.write(holdings.add, again.entry.id, coming, bool(again.entry.outcome))
    for number, seat in enumerate(again.entry.seats):
        if seat.token_hash in asking and seat.is_person and not again.entry.outcome:
            await seating.set_stand_in(again, number, "")
    return again.entry.id
