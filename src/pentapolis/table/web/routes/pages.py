"""The pages that people open."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from pentapolis.drawing.theme import SEATS
from pentapolis.table import limits
from pentapolis.table.club import keyrings
from pentapolis.table.play.pool import LEVELS
from pentapolis.table.refusal import Refusal
from pentapolis.table.store.profiles import Person
from pentapolis.table.web import catalogue
from pentapolis.table.web.identity import (
    belongs,
    hall_of,
    person_of,
    reader_of,
    runs_club,
    set_cookie,
)
from pentapolis.table.web.rendering import render
from pentapolis.table.web.routes.club import require_club_owner
from pentapolis.table.web.routes.home import home_tables
from pentapolis.table.web.routes.profile import profile_json
from pentapolis.table.web.routes.records import finished_table
from pentapolis.table.words import say

router = APIRouter()


@router.api_route("/health", methods=["GET", "HEAD"])
async def health(request: Request) -> JSONResponse:
    if fault := request.app.state.housekeeping.fault:
        raise Refusal(503, fault)
    return JSONResponse({"status": "ok"})


@router.get("/")
async def home(request: Request) -> Response:
    person, games = await reader_of(request), await asyncio.to_thread(catalogue.installed)
    data = {"belongs": belongs(request, person), "tables": {"mine": [], "listed": []}}
    with suppress(Refusal):  # the page asks again
        data["tables"] = await home_tables(request, person)
    shown = {"runs_club": runs_club(request, person)}
    shown["is_recoverable"] = bool(person and person.has_recovery_code)
    data |= await _games()
    return script_page(
        request, "home.html", person, data, games=games, removed_days=limits.REMOVED_DAYS, **shown
    )


@router.get("/me")
async def profile(request: Request) -> Response:
    person = await person_of(request)
    data = {"profile": await hall_of(request).disk.read(profile_json, person) if person else None}
    return script_page(request, "profile.html", person, data | await _games())


@router.get("/club")
async def club(request: Request) -> Response:
    person, is_open = await require_club_owner(request), hall_of(request).settings.open
    return script_page(request, "club.html", person, await _games(), open=is_open)


@router.get("/t/{table_id}")
async def table(request: Request, table_id: str) -> Response:
    return await _table_page(request, table_id, "table")


@router.get("/t/{table_id}/screen")
async def screen(request: Request, table_id: str) -> Response:
    return await _table_page(request, table_id, "screen")


@router.get("/t/{table_id}/replay")
async def replay(request: Request, table_id: str) -> Response:
    return await _table_page(request, table_id, "replay")


async def _table_page(request: Request, table_id: str, mode: str) -> Response:
    hall, person, keys = hall_of(request), await reader_of(request), keyrings.no_keys()
    if person and mode != "screen":
        with suppress(Refusal):  # what is wrong with the table is told below
            keys = await hall.disk.read(keyrings.keys_at, person.id, table_id)
    try:
        opened = await hall.open(table_id)
        game = opened.match.game
        intro = await opened.referee.run(catalogue.intro_json, hall.settings.prefix, table_id, game)
        if mode == "replay":
            await finished_table(request, table_id)
    except Refusal as refusal:
        data = {"id": table_id, "keys": keys, "status": refusal.status}
        return script_page(
            request, "closed.html", person, data, refusal.status, message=say.retold(str(refusal))
        )
    about = catalogue.game_json(type(game))
    if version := opened.entry.version:
        about["title"] += f": {version}"
    data = {
        "id": table_id,
        "keys": keys,
        "mode": mode,
        "game": about,
        "version": version,
        "intro": intro,
        "rules": f"{hall.settings.prefix}/t/{table_id}/rules",
        "owner": runs_club(request, person),
    }
    return script_page(request, "table.html", person, data, game=game)


async def _games() -> dict[str, Any]:
    games = await asyncio.to_thread(catalogue.installed)
    return {"games": [catalogue.game_json(kind) for kind in games]}


def script_page(
    request: Request,
    template: str,
    person: Person | None,
    data: Mapping[str, Any],
    status: int = 200,
    **values: Any,
) -> Response:
    """`data` is for the page's scripts."""
    common = {
        "name": person.name if person else "",
        "bots": [*LEVELS, *hall_of(request).settings.bots],
        "colours": [{"fill": s.fill, "ink": s.ink, "mark": s.mark_path} for s in SEATS],
        "name_length": limits.NAME_LENGTH,
        "chat_length": limits.CHAT_LENGTH,
    }
    response = render(request, template, status, data={**common, **data}, **values)
    set_cookie(request, response)
    return response
