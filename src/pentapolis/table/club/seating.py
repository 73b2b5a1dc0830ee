"""Who sits where: joining, the host's arrangements, stand-ins and resigning."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import count
from typing import Any

from pentapolis.core.match import Match
from pentapolis.core.outcome import Outcome
from pentapolis.core.registry import load_stored
from pentapolis.table.play import referee
from pentapolis.table.play.clock import Clock
from pentapolis.table.play.entry import STAND_IN, Entry, Message, Seat
from pentapolis.table.play.table import Table, exclusive, seated
from pentapolis.table.refusal import Refusal
from pentapolis.table.tokens import digest, new_token

RESIGNATION = "resignation"


def bot_seat(bot: str, others: Sequence[Seat], name: str = "") -> Seat:
    return Seat(name or distinct_name(f"{bot[:1].upper()}{bot[1:]} bot", others), bot=bot)


def distinct_name(name: str, others: Sequence[Seat]) -> str:
    taken = {seat.name.casefold() for seat in others}
    variants = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(variant for variant in variants if variant.casefold() not in taken)


@exclusive
async def claim(table: Table, name: str, token: str) -> None:
    """Give the first open seat to this token, unless it has one already."""
    entry = table.entry
    if entry.seat_of(token) is not None:
        return
    if entry.started:
        raise Refusal(409, "Every seat is taken. You can still watch.")
    number = next(at for at, seat in enumerate(entry.seats) if seat.is_open)
    seat = Seat(distinct_name(name, entry.seats), digest(token))
    await _rearrange(table, entry.with_seat(number, seat))


@exclusive
async def arrange(
    table: Table,
    step: int,
    places: Sequence[int | str | None],
    options: Mapping[str, Any],
    shuffle: bool,
    hints: bool,
    clock: Clock | None,
) -> None:
    """Set the lobby up anew. A place is a present seat's number, a bot, or `None` for open."""
    entry = table.entry
    if entry.started:
        raise Refusal(409, "The game has already begun.")
    if step != entry.step:
        raise Refusal(409, "The lobby has just changed. Look again.")
    numbers = [place for place in places if isinstance(place, int)]
    if len(set(numbers)) < len(numbers):
        raise Refusal(422, "Nobody can sit in two seats.")
    staying = [entry.seat(number) for number in numbers]
    seats: list[Seat] = []
    for place in places:
        if isinstance(place, str):
            seats.append(bot_seat(place, [*staying, *seats]))
        else:
            seats.append(Seat() if place is None else entry.seat(place))
    entry = replace(entry, seats=tuple(seats), options=options, shuffle=shuffle, hints=hints)
    await _rearrange(table, replace(entry, clock=clock))


async def _rearrange(table: Table, entry: Entry) -> None:
    content = table.match.game.content.as_json()
    set_up = entry.game, len(entry.seats), entry.options, content, entry.rules
    game = await asyncio.to_thread(load_stored, *set_up)
    await table.commit(seated(replace(entry, options=dict(game.options))), Match(game))


@exclusive
async def set_stand_in(table: Table, number: int, bot: str) -> None:
    """Have a bot play a person's seat, or with no bot give the seat back."""
    seat = _person_in_play(table, number)
    if seat.bot != bot:
        news = f"A bot now plays for {seat.name}." if bot else f"{seat.name} is back."
        entry = table.entry.with_seat(number, replace(seat, bot=bot))
        await table.commit(entry, table.match, Message(news))


@exclusive
async def resign(table: Table, token: str) -> None:
    """A bot plays the seat out. With one seat left, or only bots, the game ends instead."""
    number = table.seat_of(token)
    seat = _person_in_play(table, number)
    entry = table.entry.with_seat(number, replace(seat, bot=STAND_IN, resigned=True))
    left = [at for at, other in enumerate(entry.seats) if not other.resigned] or [number]
    if len(left) == 1 or not entry.has_people:
        scores = await table.referee.run(referee.scores, table.match.state)
        best = max(scores[at] for at in left)
        winners = tuple(at for at in left if scores[at] == best)
        entry = replace(entry, outcome=Outcome(winners, scores, RESIGNATION).as_json())
    await table.commit(entry, table.match, Message(f"{seat.name} resigned."))


@exclusive
async def reissue(table: Table, number: int) -> str:
    """A new token for a person's seat. The old one stops working, and everyone is told."""
    seat, token = table.entry.seat(number), new_token()
    if not seat.token_hash:
        raise Refusal(409, "Only a person's seat has a link.")
    entry = table.entry.with_seat(number, replace(seat, token_hash=digest(token)))
    await table.commit(entry, message=Message(f"The host made a new link for {seat.name}."))
    return token


def _person_in_play(table: Table, number: int) -> Seat:
    seat = table.entry.seat(number)
    if table.entry.status != "playing":
        raise Refusal(409, "The game is not in play.")
    if not seat.is_person:
        raise Refusal(409, f"{seat.name} has resigned." if seat.resigned else "That is a bot.")
    return seat
