"""Asking for a playtest, stopping it, and reading its report."""

from typing import Any, Literal

from fastapi import APIRouter
from pydantic import Field
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse

from pentapolis.table.refusal import Refusal
from pentapolis.table.store import playtests
from pentapolis.table.web.identity import hall_of
from pentapolis.table.web.lab_pages.shelf import ORIGINAL, Id, game_of, stored_id, version_of
from pentapolis.table.web.reading import read_json
from pentapolis.table.web.routes.shapes import Shape

router = APIRouter()

_REPORT_POLICY = (
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'"
)


class NewPlaytest(Shape):
    kind: Literal["report", "comparison", "people", "retest"] = "report"
    version: Id = ORIGINAL
    against: Id = ORIGINAL
    players: int
    options: dict[str, Any] | None = None
    games: int = Field(ge=20, le=100_000)
    subject: str = Field("", max_length=200)
    learning: int = Field(0, ge=0, le=60)


@router.post("/api/lab/{game_id}/playtests")
async def start(request: Request, game_id: str) -> JSONResponse:
    wish, disk = await read_json(request, NewPlaytest), hall_of(request).disk
    version = await version_of(disk, game_id, wish.version)
    against = await version_of(disk, game_id, wish.against if wish.kind == "comparison" else None)
    if wish.kind == "comparison" and against.id == version.id:
        raise Refusal(422, "A comparison needs two different versions.")
    if (wish.kind == "retest") != bool(wish.subject):
        raise Refusal(422, "A retest needs a subject, and nothing else takes one.")
    if wish.learning and wish.kind not in ("report", "retest"):
        raise Refusal(422, "The bots learn a version only for a playtest or a retest.")
    game = await game_of(version, wish.players, wish.options)
    what = game.id, wish.kind, stored_id(version), stored_id(against)
    how = game.players, dict(game.options), wish.games
    asked = playtests.Playtest(*(what + how), wish.subject, wish.learning)
    return JSONResponse({"id": await disk.write(playtests.add, asked)})


@router.post("/api/lab/playtests/{playtest_id}/stop")
async def stop(request: Request, playtest_id: Id) -> JSONResponse:
    await hall_of(request).disk.write(playtests.stop, playtest_id)
    return JSONResponse({})


@router.post("/api/lab/playtests/{playtest_id}/resume")
async def resume(request: Request, playtest_id: Id) -> JSONResponse:
    await hall_of(request).disk.write(playtests.resume, playtest_id)
    return JSONResponse({})


@router.delete("/api/lab/playtests/{playtest_id}")
async def remove(request: Request, playtest_id: Id) -> JSONResponse:
    await hall_of(request).disk.write(playtests.remove, playtest_id)
    return JSONResponse({})


@router.get("/lab/reports/{playtest_id}")
async def report(request: Request, playtest_id: Id) -> HTMLResponse:
    page = await hall_of(request).disk.read(playtests.page, playtest_id)
    return HTMLResponse(page, headers={"content-security-policy": _REPORT_POLICY})
