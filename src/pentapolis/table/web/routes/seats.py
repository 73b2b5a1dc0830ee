"""The routes that change who sits at a table, and those of its host."""

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import JSONResponse

from pentapolis.table.club import lobby, seating
from pentapolis.table.tokens import digest, new_token, token_for_claim
from pentapolis.table.web.identity import hall_of
from pentapolis.table.web.reading import read_json
from pentapolis.table.web.routes.shapes import Claim, Listing, Lobby, Named, StandIn
from pentapolis.table.web.visitors import key_of, require_host, token_of, visit

router = APIRouter(prefix="/api/tables/{table_id}")


@router.post("/seats")
async def claim(request: Request, table_id: str) -> JSONResponse:
    wish = await read_json(request, Claim)
    table, key = await visit(request, table_id, needs_token=False)
    if table.entry.seat_with(key) is not None:
        return JSONResponse({"token": token_of(request)})
    token = token_for_claim(table_id, wish.key) if wish.key else new_token()
    await seating.claim(table, wish.name, digest(token))
    return JSONResponse({"token": token})


@router.post("/leave")
async def leave(request: Request, table_id: str) -> JSONResponse:
    await seating.leave(*await visit(request, table_id))
    return JSONResponse({})


@router.put("/name")
async def rename(request: Request, table_id: str) -> JSONResponse:
    wish, hall = await read_json(request, Named), hall_of(request)
    table, key = await visit(request, table_id)
    await hall.spend(hall.rates.chat, (table_id, table.seat_of(key)))
    await seating.rename(table, key, wish.name)
    return JSONResponse({})


@router.put("/listed")
async def set_listed(request: Request, table_id: str) -> JSONResponse:
    wish = await read_json(request, Listing)
    await require_host(request, table_id)
    await lobby.set_listed(await hall_of(request).open(table_id), wish.listed)
    return JSONResponse({})


@router.put("/lobby")
async def arrange(request: Request, table_id: str) -> JSONResponse:
    wish, hall = await read_json(request, Lobby), hall_of(request)
    await require_host(request, table_id)
    places = [hall.pool.check(place) if isinstance(place, str) else place for place in wish.seats]
    table = await hall.open(table_id)
    clock = wish.clock.made() if wish.clock else None
    house = wish.model_dump(include={"options", "shuffle", "hints"})
    await seating.arrange(table, wish.step, places, wish.start, clock=clock, **house)
    return JSONResponse({})


@router.put("/seats/{seat}/bot")
async def give_to_bot(request: Request, table_id: str, seat: int) -> JSONResponse:
    wish, hall = await read_json(request, StandIn), hall_of(request)
    key = await _require_seat_or_host(request, table_id, seat)
    await seating.set_stand_in(await hall.open(table_id), seat, hall.pool.check(wish.bot), key)
    return JSONResponse({})


@router.delete("/seats/{seat}/bot")
async def take_back(request: Request, table_id: str, seat: int) -> JSONResponse:
    await _require_seat_or_host(request, table_id, seat)
    await seating.set_stand_in(await hall_of(request).open(table_id), seat, "")
    return JSONResponse({})


@router.post("/seats/{seat}/token")
async def reissue(request: Request, table_id: str, seat: int) -> JSONResponse:
    key = await _require_seat_or_host(request, table_id, seat)
    table = await hall_of(request).open(table_id)
    return JSONResponse({"token": await seating.reissue(table, seat, key)})


@router.post("/resign")
async def resign(request: Request, table_id: str) -> JSONResponse:
    await seating.resign(*await visit(request, table_id))
    return JSONResponse({})


@router.delete("")
async def remove(request: Request, table_id: str) -> JSONResponse:
    await require_host(request, table_id)
    await hall_of(request).remove(table_id)
    return JSONResponse({})


@router.post("/restore")
async def restore(request: Request, table_id: str) -> JSONResponse:
    await require_host(request, table_id)
    await hall_of(request).restore(table_id)
    return JSONResponse({})


async def _require_seat_or_host(request: Request, table_id: str, seat: int) -> str:
    hall, key = hall_of(request), await key_of(request, table_id)
    table = await hall.open(table_id)
    if table.entry.seat_with(key) != seat:
        await require_host(request, table_id)
    else:  # each change is a line of chat, and makes the move that a rival is sending stale
        await hall.spend(hall.rates.chat, (table_id, seat))
    return key
