"""The rules pages and their figures: a game's own, and those of a table whose rules differ."""

import asyncio
from collections.abc import Mapping
from typing import Any

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from pentapolis.core import variants
from pentapolis.core.errors import quoted
from pentapolis.core.game import Game
from pentapolis.table.refusal import Refusal
from pentapolis.table.tokens import digest
from pentapolis.table.web import catalogue
from pentapolis.table.web.identity import hall_of
from pentapolis.table.web.rendering import render

router = APIRouter()


@router.get("/rules/{game_id}")
async def rules(request: Request, game_id: str) -> Response:
    game = catalogue.find_game(game_id)
    return _page(request, game, game.rules_page(), f"/rules/{game_id}", changes=(), earlier="")


@router.get("/rules/{game_id}/{name}.svg")
async def figure(request: Request, game_id: str, name: str) -> Response:
    game = catalogue.find_game(game_id)
    return _figure(request, await asyncio.to_thread(catalogue.figures, game.id), name)


@router.get("/t/{table_id}/rules")
async def table_rules(request: Request, table_id: str) -> Response:
    hall = hall_of(request)
    game = (await hall.open(table_id)).match.game
    if await asyncio.to_thread(variants.is_usual, game):
        return RedirectResponse(f"{hall.settings.prefix}/rules/{game.id}")
    changes = await asyncio.to_thread(lambda: list(variants.changes(game)))
    page = await asyncio.to_thread(variants.own_page, game, game.marked_rules())
    earlier, _ = catalogue.rules_html(variants.earlier_rules(game), "")
    path = f"/t/{table_id}/rules"
    return _page(request, type(game), page, path, changes=changes, earlier=earlier)


@router.get("/t/{table_id}/rules/{name}.svg")
async def table_figure(request: Request, table_id: str, name: str) -> Response:
    table = await hall_of(request).open(table_id)
    return _figure(request, await table.referee.run_long(variants.figures, table.match.game), name)


def _page(request: Request, game: type[Game], page: str, path: str, **own: Any) -> Response:
    text, sections = catalogue.rules_html(page, hall_of(request).settings.prefix + path)
    return render(request, "rules.html", game=game, text=text, sections=sections, **own)


def _figure(request: Request, figures: Mapping[str, str], name: str) -> Response:
    if name not in figures:
        raise Refusal(404, f"This game has no figure {quoted(name)}.")
    headers = {
        "cache-control": "no-cache",
        "etag": f'"{digest(figures[name])[:20]}"',
        "content-security-policy": "default-src 'none'; style-src 'unsafe-inline'",
    }
    if request.headers.get("if-none-match") == headers["etag"]:
        return Response(status_code=304, headers=headers)
    return Response(figures[name], media_type="image/svg+xml", headers=headers)
