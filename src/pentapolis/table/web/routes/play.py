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
from pentapolis.table.play.entry import Seat
from pentapolis.table.play.table import Table
from pentapolis.table.tokens import digest, new_token
from pentapolis.table.web.reading import read_json
from pentapolis.table.web.routes.shapes import AtStep, Chat, Move, NewSeat, NewTable
from pentapolis.table.web.visitors import count_new_table, hall_of, visit

router = APIRouter(prefix="/api/tables")


@router.post("")
async def create_table(request: Request) -> JSONResponse:
    wish = await read_json(request, NewTable)
    count_new_table(request)
    game = load(wish.game, len(wish.seats), wish.options)
    return JSONResponse(await new_table(request, Match(game), wish.seats, wish.shuffle, wish.hints))


async def new_table(
    request: Request,
    match: Match,
    wishes: Sequence[NewSeat],
    shuffle: bool = False,
    hints: bool = True,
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
    table = await hall.create(match, seats, digest(host_token), shuffle, hints)
    return {"id": table.entry.id, "host_token": host_token, "seats": tokens}


@router.get("/{table_id}")
async def look(request: Request, table_id: str) -> Response:
    return _position(*await visit(request, table_id, needs_token=False))


@router.post("/{table_id}/moves")
async def move(request: Request, table_id: str) -> Response:
    wish = await read_json(request, Move)
    table, token = await visit(request, table_id)
    await table.move(token, wish.step, wish.actions)
    return _position(table, token)


@router.post("/{table_id}/undo")
async def undo(request: Request, table_id: str) -> Response:
    wish = await read_json(request, AtStep)
    table, token = await visit(request, table_id)
    await table.undo(token, wish.step)
    return _position(table, token)


@router.post("/{table_id}/chat")
async def chat(request: Request, table_id: str) -> JSONResponse:
    wish = await read_json(request, Chat)
    table, token = await visit(request, table_id)
    hall_of(request).rates.chat.spend((table_id, table.seat_of(token)))
    await table.say(token, wish.text, wish.to)
    return JSONResponse({})


@router.post("/{table_id}/rematch")
async def rematch(request: Request, table_id: str) -> JSONResponse:
    table, _ = await visit(request, table_id)
    count_new_table(request)
    return JSONResponse({"id": await hall_of(request).rematch(table)})


def _position(table: Table, token: str) -> Response:
    entry, state = table.entry, table.match.state
    seat = entry.seat_of(token)
    legal = state.legal_actions() if entry.awaits(seat) else ()
    position = {
        "step": entry.step,
        "player": entry.player,
        "view": state.view(seat) if entry.started else None,
        "actions": [state.action_text(action) for action in legal],
        "outcome": entry.outcome,
    }
    return Response(to_json(position), media_type="application/json")
