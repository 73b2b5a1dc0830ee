"""The next game of the same people."""

import asyncio

from pentapolis.core import variants
from pentapolis.core.game import Game
from pentapolis.core.registry import load
from pentapolis.table.club import seating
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
    standard = await asyncio.to_thread(_by_todays_rules, table.match.game)
    unrated = "shared" if entry.unrated == "shared" else "" if standard else "variant"
    again = await hall.open(await hall.rematch(table, standard or table.match.game, seats, unrated))
    coming = [one for one in held if one.token_hash not in away]
    await hall.disk.write(holdings.add, again.entry.id, coming, bool(again.entry.outcome))
    for number, seat in enumerate(again.entry.seats):
        if seat.token_hash in asking and seat.is_person and not again.entry.outcome:
            await seating.set_stand_in(again, number, "")
    return again.entry.id


def _by_todays_rules(game: Game) -> Game | None:
    """None for a variant, which keeps the rules that its content was made for."""
    is_standard = variants.has_standard_content(game)
    return load(game.id, game.players, game.options) if is_standard else None
