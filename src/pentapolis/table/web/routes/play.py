"""The routes by which a game is made and played."""

from collections.abc import Sequence
from typing import Any

from fastapi import APIRouter
from pydantic_core import to_json
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from pentapolis.core.match import Match
from pentapolis.core.registry import load
from pentapolis.table.club.seating import bot_seat
from pentapolis.table.play import referee
from pentapolis.table.play.clock import Clock
from pentapolis.table.play.entry import Seat
from pentapolis.table.play.table import Table
from pentapolis.table.tokens import digest, new_token
from pentapolis.table.web.reading import read_json
from pentapolis.table.web.routes.shapes import Chat, Move, NewSeat, NewTable, Undo
from pentapolis.table.web.visitors import count_new_table, hall_of, visit

router = APIRouter(prefix="/api/tables")


@router.post("")
async def create_table(request: Request) -> JSONResponse:
    wish = await read_json(request, NewTable)
    await count_new_table(request)
    game = load(wish.game, len(wish.seats), wish.options)
    clock = wish.clock.made() if wish.clock else None
    made = await new_table(request, Match(game), wish.seats, wish.shuffle, wish.hints, clock)
    return JSONResponse(made)


async def new_table(
    request: Request,
    match: Match,
    wishes: Sequence[NewSeat],
    shuffle: bool = False,
    hints: bool = True,
    clock: Clock | None = None,
) -> dict[str, Any]:
    """Make a table for a match, whatever its content, and answer as `POST /api/tables` does."""
    hall = hall_of(request)
    seats: list[Seat] = []
    tokens: list[dict[str, str]] = []
    for wish in wishes:
        token = new_token() if wish.name and not wish.bot else ""
        tokens.append({"token": token} if token else {})
        if wish.bot:
            seats.append(bot_seat(hall.pool.check(wish.bot), seats, wish.name or ""))
        else:
            seats.append(Seat(wish.name, digest(token)) if wish.name else Seat())
    host_token = new_token()
    table = await hall.create(match, seats, digest(host_token), shuffle, hints, clock)
    return {"id": table.entry.id, "host_token": host_token, "seats": tokens}


@router.get("/{table_id}")
async def look(request: Request, table_id: str) -> Response:
    return await _position(*await visit(request, table_id, needs_token=False))


@router.post("/{table_id}/moves")
async def move(request: Request, table_id: str) -> Response:
    wish = await read_json(request, Move)
    table, token = await visit(request, table_id, fresh=False)
    await table.move(token, wish.step, wish.actions)
    return await _position(table, token)


@router.post("/{table_id}/undo")
async def undo(request: Request, table_id: str) -> Response:
    wish = await read_json(request, Undo)
    table, token = await visit(request, table_id)
    await table.undo(token, wish.step, wish.practice)
    return await _position(table, token)


@router.post("/{table_id}/chat")
async def chat(request: Request, table_id: str) -> JSONResponse:
    wish = await read_json(request, Chat)
    table, token = await visit(request, table_id)
    hall = hall_of(request)
    await hall.spend(hall.rates.chat, (table_id, table.seat_of(token)))
    await table.say(token, wish.text, wish.to)
    return JSONResponse({})


@router.post("/{table_id}/rematch")
async def rematch(request: Request, table_id: str) -> JSONResponse:
    table, _ = await visit(request, table_id)
    await count_new_table(request)
    return JSONResponse({"id": await hall_of(request).rematch(table)})


async def _position(table: Table, token: str) -> Response:
    entry, state = table.entry, table.match.state
    seat = entry.seat_of(token)
    view = await table.referee.run(referee.view, state, seat) if entry.started else None
    legal = view["legal"] if view and entry.awaits(seat) else ()
    position = {
        "step": entry.step,
        "player": entry.player,
        "view": view,
        "actions": [state.game.action_texts[action] for action in legal],
        "outcome": entry.outcome,
    }
    if entry.clock and entry.started:
        position["clock"] = entry.clock.shown(table.services.uptime.now())
    return Response(to_json(position), media_type="application/json")
