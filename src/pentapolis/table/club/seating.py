"""Who sits where: joining and leaving, the host's arrangements, stand-ins and resigning."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pentapolis.core.match import Match
from pentapolis.core.registry import load_stored
from pentapolis.table.club import names
from pentapolis.table.entry import HOST, STAND_IN, Entry, Message, Seat
from pentapolis.table.play import referee
from pentapolis.table.play.table import Table, exclusive, seated
from pentapolis.table.refusal import Refusal
from pentapolis.table.tokens import digest, new_token


@exclusive
async def claim(table: Table, name: str, key: str) -> None:
    """Give the first open seat to this key, unless it has one. The last to sit starts the game."""
    entry = table.entry
    if entry.seat_with(key) is not None:
        return
    number = next((at for at, seat in enumerate(entry.seats) if seat.is_open), None)
    if number is None:
        raise Refusal(409, "Every seat is taken. You can still watch.")
    entry = entry.with_seat(number, Seat(names.distinct(name, entry.names), key))
    await _rearrange(table, replace(entry, gathering=False))


@exclusive
async def leave(table: Table, key: str) -> None:
    number = table.seat_of(key)
    if table.entry.started:
        raise Refusal(409, "The game has begun. You can resign, or let a bot play.")
    await _rearrange(table, table.entry.with_seat(number, Seat()))


@exclusive
async def rename(table: Table, key: str, name: str) -> None:
    entry, number = table.entry, table.seat_of(key)
    if entry.outcome:
        raise Refusal(409, "The game is over.")
    seat = entry.seats[number]
    name = names.distinct(name, (other.name for other in entry.seats if other is not seat))
    if name != seat.name:
        news = Message(f"{seat.name} is now called {name}.")
        await table.commit(entry.with_seat(number, replace(seat, name=name)), table.match, news)


@exclusive
async def arrange(
    table: Table, /, step: int, places: Sequence[int | str | None], start: bool, **house: Any
) -> None:
    """Set the lobby up anew. A place is a present seat's number, a bot, or `None` for open.

    Only `start` starts the game, since someone may be about to take a seat. `house` is of `Entry`.
    """
    entry = table.entry
    if entry.started:
        raise Refusal(409, "The game has already begun.")
    if step != entry.step:
        raise Refusal(409, "The lobby has just changed. Look again.")
    numbers = [place for place in places if isinstance(place, int)]
    if len(set(numbers)) < len(numbers):
        raise Refusal(422, "Nobody can sit in two seats.")
    seats = [entry.seat(at) if isinstance(at, int) else Seat(bot=at or "") for at in places]
    await _rearrange(table, replace(entry, seats=names.named(seats), gathering=not start, **house))


async def _rearrange(table: Table, entry: Entry) -> None:
    content = table.match.game.content.as_json()
    set_up = entry.game, len(entry.seats), entry.options, content, entry.rules
    game = await asyncio.to_thread(load_stored, *set_up)
    await table.commit(seated(replace(entry, options=dict(game.options))), Match(game))


@exclusive
async def set_stand_in(table: Table, number: int, bot: str, key: str = "") -> None:
    """Have a bot play a person's seat, or with no bot give the seat back. `key` is who asks."""
    seat = _person_in_play(table, number)
    if seat.bot != bot:
        news = f"A bot now plays for {seat.name}." if bot else f"{seat.name} is back."
        entry = table.entry.with_seat(number, replace(seat, bot=bot))
        if bot:
            entry = entry.helped("stand-in", number if key == seat.token_hash else HOST)
        await table.commit(entry, table.match, Message(news))


@exclusive
async def resign(table: Table, key: str) -> None:
    number = table.seat_of(key)
    seat = _person_in_play(table, number)
    await _give_up(table, number, seat, f"{seat.name} resigned.")


@exclusive
async def expel(table: Table, key: str) -> None:
    """Whoever has this key loses its seat, and no token that they know opens it again."""
    entry, number = table.entry, table.entry.seat_with(key)
    if number is None or entry.outcome:
        return
    if not entry.started:
        await _rearrange(table, entry.with_seat(number, Seat()))
        return
    seat = replace(entry.seats[number], token_hash=digest(new_token()))
    await _give_up(table, number, seat, f"{seat.name} has left the club.")


async def _give_up(table: Table, number: int, seat: Seat, news: str) -> None:
    """A bot plays the seat out. With one seat left, or only bots, the game ends instead."""
    entry = table.entry.with_seat(number, replace(seat, bot=STAND_IN, resigned=True))
    if sum(not other.resigned for other in entry.seats) <= 1 or not entry.has_people:
        scores = await table.referee.run(referee.scores, table.match.state)
        entry = replace(entry, outcome=entry.by_resignation(scores))
    await table.commit(entry, table.match, Message(news))


@exclusive
async def reissue(table: Table, number: int, by: str) -> str:
    """A new token for a person's seat. The old one stops working, and everyone is told."""
    seat, token = table.entry.seat(number), new_token()
    if not seat.token_hash:
        raise Refusal(409, "Only a person's seat has a link.")
    entry = table.entry.with_seat(number, replace(seat, token_hash=digest(token)))
    news = "{} has a new link." if by == seat.token_hash else "The host made a new link for {}."
    await table.commit(entry, message=Message(news.format(seat.name)))
    return token


@exclusive
async def unrate(table: Table, key: str, reason: str, deed: str) -> None:
    """`reason` is one that `ratings` lists. Other people are told of the `deed`."""
    entry, seat = table.entry, table.seat_of(key)
    if not entry.outcome and (helped := entry.helped(reason, seat)) != entry:
        text = f"{entry.names[seat]} {deed}, so this game is unrated."
        await table.commit(helped, message=None if entry.is_solo else Message(text))


@exclusive
async def show_to_host(table: Table) -> None:
    """A host who has seen everyone's secrets has had help."""
    if table.match.game.about.has_secrets and not table.entry.outcome:
        await table.commit(table.entry.helped("export", HOST))


def _person_in_play(table: Table, number: int) -> Seat:
    seat = table.entry.seat(number)
    if table.entry.status != "playing":
        raise Refusal(409, "The game is not in play.")
    if not seat.is_person:
        raise Refusal(409, f"{seat.name} has resigned." if seat.resigned else "That is a bot.")
    return seat
