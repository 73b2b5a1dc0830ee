"""The routes by which a game is made and played."""

from collections.abc import Sequence
from typing import Any

from fastapi import APIRouter
from pydantic_core import to_json
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from pentapolis.core.match import Match
from pentapolis.core.registry import load
from pentapolis.table.club import rematches, seating
from pentapolis.table.club.names import named
from pentapolis.table.entry import Seat
from pentapolis.table.play import referee
from pentapolis.table.play.table import Table
from pentapolis.table.tokens import digest, new_token
from pentapolis.table.web.identity import hall_of, person_of
from pentapolis.table.web.reading import read_json
from pentapolis.table.web.routes.shapes import Chat, Move, NewSeat, NewTable, Undo
from pentapolis.table.web.visitors import count_new_table, require_member, visit

router = APIRouter(prefix="/api/tables")


@router.post("")
async def create_table(request: Request) -> JSONResponse:
    wish = await read_json(request, NewTable)
    await require_member(request)
    await count_new_table(request)
    match = Match(load(wish.game, len(wish.seats), wish.options))
    return JSONResponse(await new_table(request, match, wish.seats, **wish.house()))


async def new_table(
    request: Request, match: Match, wishes: Sequence[NewSeat], unrated: str = "", **house: Any
) -> dict[str, Any]:
    """Make a table for a match, whatever its content, and answer as `POST /api/tables` does."""
    hall, host_token = hall_of(request), new_token()
    tokens = [new_token() if wish.name and not wish.bot else "" for wish in wishes]
    seats = [
        Seat(
            wish.name or "", token and digest(token), hall.pool.check(wish.bot) if wish.bot else ""
        )
        for wish, token in zip(wishes, tokens, strict=True)
    ]
    if not unrated and sum(map(bool, tokens)) > 1:  # its maker can see every one's secrets
        unrated = "shared"
    table = await hall.create(match, named(seats), digest(host_token), unrated=unrated, **house)
    given = [{"token": token} if token else {} for token in tokens]
    return {"id": table.entry.id, "host_token": host_token, "seats": given}


async def look(request: Request) -> Response:
    table_id = request.path_params["table_id"]
    return await _position(*await visit(request, table_id, needs_token=False))


async def move(request: Request) -> Response:
    wish = await read_json(request, Move)
    table, key = await visit(request, request.path_params["table_id"], fresh=False)
    await table.move(key, wish.step, wish.actions)
    # A page learns the new position from its socket.
    return JSONResponse({}) if "quietly" in request.query_params else await _position(table, key)


BUSIEST = [
    Route("/api/tables/{table_id}/moves", move, methods=["POST"]),
    Route("/api/tables/{table_id}", look),
]
"""Starlette's own routes, since FastAPI's would add a twentieth to the cost of a move."""


@router.post("/{table_id}/undo")
async def undo(request: Request, table_id: str) -> Response:
    wish = await read_json(request, Undo)
    table, key = await visit(request, table_id)
    await table.undo(key, wish.step, wish.practice)
    if not table.entry.is_solo:
        await seating.unrate(table, key, "undo", "undid a move")
    return await _position(table, key)


@router.post("/{table_id}/chat")
async def chat(request: Request, table_id: str) -> JSONResponse:
    wish = await read_json(request, Chat)
    table, key = await visit(request, table_id)
    hall = hall_of(request)
    await hall.spend(hall.rates.chat, (table_id, table.seat_of(key)))
    await table.say(key, wish.text, wish.to)
    return JSONResponse({})


@router.post("/{table_id}/rematch")
async def rematch(request: Request, table_id: str) -> JSONResponse:
    person = await person_of(request)
    await count_new_table(request)
    table, key = await visit(request, table_id)
    player = person.id if person else None
    return JSONResponse({"id": await rematches.join(hall_of(request), table, key, player)})


async def _position(table: Table, key: str) -> Response:
    entry, state = table.entry, table.match.state
    seat = entry.seat_with(key)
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
