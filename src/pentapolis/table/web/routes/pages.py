"""The pages that people open."""

import asyncio

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from pentapolis.core.errors import quoted
from pentapolis.drawing.theme import SEATS
from pentapolis.table import limits
from pentapolis.table.play.pool import LEVELS
from pentapolis.table.refusal import Refusal
from pentapolis.table.tokens import digest
from pentapolis.table.web import catalogue
from pentapolis.table.web.rendering import render
from pentapolis.table.web.routes.records import finished_table
from pentapolis.table.web.visitors import hall_of, is_owner

router = APIRouter()


@router.api_route("/health", methods=["GET", "HEAD"])
async def health(request: Request) -> JSONResponse:
    if fault := request.app.state.housekeeping.fault:
        raise Refusal(503, fault)
    return JSONResponse({"status": "ok"})


@router.get("/")
async def home(request: Request) -> Response:
    games = await asyncio.to_thread(catalogue.installed)
    data = {"games": [catalogue.game_json(kind) for kind in games], **_choices(request)}
    shown = {"games": games, "owner": is_owner(request), "removed_days": limits.REMOVED_DAYS}
    return render(request, "home.html", 200, data=data, **shown)


@router.get("/rules/{game_id}")
async def rules(request: Request, game_id: str) -> Response:
    game = catalogue.find_game(game_id)
    text, sections = catalogue.rules_html(hall_of(request).settings.prefix, game_id)
    return render(request, "rules.html", game=game, text=text, sections=sections)


@router.get("/rules/{game_id}/{name}.svg")
async def figure(request: Request, game_id: str, name: str) -> Response:
    game = catalogue.find_game(game_id)
    svg = (await asyncio.to_thread(catalogue.figures, game.id)).get(name)
    if svg is None:
        raise Refusal(404, f"{game.about.title} has no figure {quoted(name)}.")
    headers = {
        "cache-control": "no-cache",
        "etag": f'"{digest(svg)[:20]}"',
        "content-security-policy": "default-src 'none'; style-src 'unsafe-inline'",
    }
    if request.headers.get("if-none-match") == headers["etag"]:
        return Response(status_code=304, headers=headers)
    return Response(svg, media_type="image/svg+xml", headers=headers)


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
    hall = hall_of(request)
    try:
        opened = await hall.open(table_id)
        game = opened.match.game
        intro = await opened.referee.run(catalogue.intro_json, hall.settings.prefix, game)
        if mode == "replay":
            await finished_table(request, table_id)
    except Refusal as refusal:
        data = {"id": table_id, "status": refusal.status}
        return render(request, "closed.html", refusal.status, message=str(refusal), data=data)
    data = {
        "id": table_id,
        "mode": mode,
        "game": catalogue.game_json(type(game)),
        "intro": intro,
        **_choices(request),
    }
    return render(request, "table.html", game=game, data=data)


def _choices(request: Request) -> dict[str, object]:
    return {
        "bots": [*LEVELS, *hall_of(request).settings.bots],
        "colours": [{"fill": s.fill, "ink": s.ink, "mark": s.mark_path} for s in SEATS],
        "name_length": limits.NAME_LENGTH,
        "chat_length": limits.CHAT_LENGTH,
    }
