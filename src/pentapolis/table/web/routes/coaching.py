"""Hints during a game, and stepping through it and reviewing it afterwards."""

import logging
from collections.abc import Awaitable
from typing import Any

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import JSONResponse

from pentapolis.core.language import language
from pentapolis.core.match import Match
from pentapolis.core.state import CHANCE
from pentapolis.table.club import seating
from pentapolis.table.play import referee, scenes
from pentapolis.table.play.log import log_json
from pentapolis.table.play.scene_json import scene_json
from pentapolis.table.play.thinking import Failure
from pentapolis.table.play.updates import seats_json
from pentapolis.table.refusal import Refusal
from pentapolis.table.web.guard import client_address
from pentapolis.table.web.identity import hall_of
from pentapolis.table.web.reading import read_json
from pentapolis.table.web.routes.records import finished_table
from pentapolis.table.web.routes.shapes import AtStep
from pentapolis.table.web.visitors import visit

log = logging.getLogger(__name__)
router = APIRouter(prefix="/api/tables/{table_id}")


@router.post("/hint")
async def hint(request: Request, table_id: str) -> JSONResponse:
    wish, hall = await read_json(request, AtStep), hall_of(request)
    table, key = await visit(request, table_id)
    seat = table.seat_to_act(key, wish.step)
    if not table.entry.hints:
        raise Refusal(403, "Hints are off at this table.")
    state = table.match.state
    await hall.spend(hall.rates.hints, (table_id, seat))
    view = await table.referee.run(referee.view, state, seat)
    advice = await _coached("hint", hall.pool.hint(state.game, view))
    await seating.unrate(await hall.open(table_id), key, "hint", "took a hint")
    return JSONResponse(advice)


@router.get("/replay")
async def replay(request: Request, table_id: str, seat: int | None = None) -> JSONResponse:
    table = await finished_table(request, table_id)
    entry, match = table.entry, table.match
    match.game.viewer(seat)
    return JSONResponse(
        {
            "stops": _stops(match),
            "seats": seats_json(entry),
            "outcome": entry.outcome,
            "log": await table.referee.run_long(log_json, match, seat, entry),
        }
    )


@router.get("/replay/{position}")
async def replay_position(
    request: Request, table_id: str, position: int, seat: int | None = None
) -> JSONResponse:
    table = await finished_table(request, table_id)
    match = table.match
    if position not in _stops(match):
        raise Refusal(404, f"A replay stops before each decision, and at {len(match.history)}.")
    return JSONResponse(
        await table.referee.run(_shown_at, match, position, seat, table.entry.names)
    )


@router.get("/review")
async def review(request: Request, table_id: str) -> JSONResponse:
    table, hall = await finished_table(request, table_id), hall_of(request)
    if language() not in table.reviews:
        await hall.spend(hall.rates.reviews, client_address(request.scope))
        async with hall.reviewing:
            if language() not in table.reviews:
                table.reviews[language()] = await _coached(
                    "review", hall.pool.review(table.record())
                )
    return JSONResponse(table.reviews[language()])


def _shown_at(match: Match, position: int, seat: int | None, names: list[str]) -> dict[str, Any]:
    state = match.game.new_state()
    for step in match.history[:position]:
        state.advance(step.action)
    scene = scene_json(scenes.draw(state, seat, names, acts=False), match.game.action_texts)
    return {"player": state.player if state.player >= 0 else None, "scene": scene}


def _stops(match: Match) -> list[int]:
    """The positions that a game can draw: before each decision, and the end."""
    decisions = [at for at, step in enumerate(match.history) if step.player != CHANCE]
    return [*decisions, len(match.history)]


async def _coached(what: str, thinking: Awaitable[dict[str, Any]]) -> dict[str, Any]:
    try:
        return await thinking
    except Failure as failure:
        log.error("A %s %s.", what, failure)
        raise Refusal(503, f"No {what} could be worked out.") from failure
