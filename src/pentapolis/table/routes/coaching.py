"""Hints during a game, and stepping through it and reviewing it afterwards."""

import logging
from collections.abc import Awaitable
from typing import Any

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import JSONResponse

from pentapolis.core.state import CHANCE
from pentapolis.table.guard import client_address
from pentapolis.table.refusal import Refusal
from pentapolis.table.routes.records import finished_table
from pentapolis.table.routes.shapes import AtStep
from pentapolis.table.scene_json import scene_json
from pentapolis.table.scenes import draw
from pentapolis.table.thinking import Failure
from pentapolis.table.updates import log_json, seats_json
from pentapolis.table.web import hall_of, read_json, visit

log = logging.getLogger(__name__)
router = APIRouter(prefix="/api/tables/{table_id}")


@router.post("/hint")
async def hint(request: Request, table_id: str) -> JSONResponse:
    wish, hall = await read_json(request, AtStep), hall_of(request)
    table, token = await visit(request, table_id)
    seat = table.seat_to_act(token, wish.step)
    if not table.entry.hints:
        raise Refusal(403, "Hints are off at this table.")
    hall.rates.hints.spend((table_id, seat))
    state = table.match.state
    return JSONResponse(await _coached("hint", hall.pool.hint(state.game, state.view(seat))))


@router.get("/replay")
async def replay(request: Request, table_id: str, seat: int | None = None) -> JSONResponse:
    """`stops` are the positions worth showing: before each decision, and the end."""
    table = await finished_table(request, table_id)
    entry, match = table.entry, table.match
    match.game.viewer(seat)
    decisions = [at for at, step in enumerate(match.history) if step.player != CHANCE]
    return JSONResponse(
        {
            "stops": [*decisions, len(match.history)],
            "seats": seats_json(entry),
            "outcome": entry.outcome,
            "log": log_json(match, seat, entry.names),
        }
    )


@router.get("/replay/{position}")
async def replay_position(
    request: Request, table_id: str, position: int, seat: int | None = None
) -> JSONResponse:
    table = await finished_table(request, table_id)
    game, history = table.match.game, table.match.history
    if position not in range(len(history) + 1):
        raise Refusal(404, f"This game's positions run from 0 to {len(history)}.")
    state = game.new_state()
    for step in history[:position]:
        state.advance(step.action)
    scene = scene_json(draw(state, seat, table.entry.names, acts=False), game.action_texts)
    return JSONResponse({"player": state.player if state.player >= 0 else None, "scene": scene})


@router.get("/review")
async def review(request: Request, table_id: str) -> JSONResponse:
    table, hall = await finished_table(request, table_id), hall_of(request)
    if table.review is None:
        hall.rates.reviews.spend(client_address(request.scope))
        table.review = await _coached("review", hall.pool.review(table.record()))
    return JSONResponse(table.review)


async def _coached(what: str, thinking: Awaitable[dict[str, Any]]) -> dict[str, Any]:
    try:
        return await thinking
    except Failure as failure:
        log.error("A %s %s.", what, failure)
        raise Refusal(503, f"No {what} could be worked out.") from failure
