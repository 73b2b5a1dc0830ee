"""The lab's routes, all for the server's owner alone.

The browser holds the uploaded files, and sends them or their content with each request. The lab
itself is imported only when it is used, so that the server starts quickly.
"""

from typing import TYPE_CHECKING, Any

from fastapi import APIRouter, Depends
from pydantic import Base64Bytes, Field
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, JSONResponse, Response

from pentapolis.core.content.files import Upload
from pentapolis.core.content.limits import MOST_BYTES, MOST_SHEETS
from pentapolis.core.game import Game
from pentapolis.core.match import Match
from pentapolis.core.registry import load, load_stored
from pentapolis.table.club.ratings import is_standard
from pentapolis.table.web.catalogue import find_game, game_json, installed
from pentapolis.table.web.identity import hall_of
from pentapolis.table.web.reading import read_json
from pentapolis.table.web.rendering import render
from pentapolis.table.web.routes.play import new_table
from pentapolis.table.web.routes.shapes import NewSeat, Shape
from pentapolis.table.web.visitors import require_owner

if TYPE_CHECKING:
    from pentapolis.table.web.lab_pages.workshop import Workshop

router = APIRouter(dependencies=[Depends(require_owner)])

_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_REPORT_POLICY = (
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'"
)


class Variant(Shape):
    players: int
    options: dict[str, Any] | None = None
    content: dict[str, Any] | None = None


class File(Shape):
    name: str = Field(max_length=255)
    data: Base64Bytes


class Files(Shape):
    files: list[File] = Field(max_length=MOST_SHEETS)


class Playtest(Variant):
    games: int = Field(ge=20, le=100_000)
    version: str = Field("", max_length=64)
    """The page's mark for this content, so that it shows the findings under no other."""


@router.get("/lab")
async def choose_game(request: Request) -> HTMLResponse:
    return render(request, "lab/games.html", games=installed())


@router.get("/lab/reports/{name}")
async def report(request: Request, name: str) -> FileResponse:
    headers = {"content-security-policy": _REPORT_POLICY}
    return FileResponse(_workshop(request).page(name), headers=headers, media_type="text/html")


@router.get("/lab/{game_id}")
async def bench(request: Request, game_id: str) -> HTMLResponse:
    kind = find_game(game_id)
    data = {"game": game_json(kind), "most_bytes": MOST_BYTES}
    return render(request, "lab/bench.html", game=kind, data=data)


@router.get("/lab/{game_id}/workbook")
def workbook(game_id: str) -> Response:
    from pentapolis.lab.spreadsheets import workbook_bytes

    game = load(find_game(game_id).id)
    headers = {"content-disposition": f'attachment; filename="{game.id}.xlsx"'}
    return Response(workbook_bytes(game), headers=headers, media_type=_XLSX)


@router.post("/api/lab/{game_id}/content")
async def check(request: Request, game_id: str) -> JSONResponse:
    from pentapolis.table.web.lab_pages.uploads import verdict

    kind, wish = find_game(game_id), await read_json(request, Files, 2 * MOST_BYTES)
    files = [Upload(file.name, file.data) for file in wish.files]
    return JSONResponse(await run_in_threadpool(verdict, kind, files))


@router.get("/api/lab/{game_id}/playtest")
async def playtest(request: Request, game_id: str) -> JSONResponse:
    workshop = _workshop(request)
    job = workshop.job and workshop.job.as_json()
    return JSONResponse({"job": job, "reports": workshop.reports(find_game(game_id).id)})


@router.post("/api/lab/{game_id}/playtest")
async def start_playtest(request: Request, game_id: str) -> JSONResponse:
    from pentapolis.lab.lineup import Lineup

    wish = await read_json(request, Playtest, MOST_BYTES)
    lineup = Lineup.of(await _load(game_id, wish), ["greedy"], 0)
    _workshop(request).start(lineup, wish.games, wish.version)
    return await playtest(request, game_id)


@router.delete("/api/lab/{game_id}/playtest")
async def stop_playtest(request: Request, game_id: str) -> JSONResponse:
    if job := _workshop(request).job:
        job.stop()
    return await playtest(request, game_id)


@router.post("/api/lab/{game_id}/tables")
async def play_variant(request: Request, game_id: str) -> JSONResponse:
    game = await _load(game_id, await read_json(request, Variant, MOST_BYTES))
    seats = [NewSeat(name="You"), *[NewSeat(bot="normal")] * (game.players - 1)]
    unrated = "" if await run_in_threadpool(is_standard, game) else "variant"
    return JSONResponse(await new_table(request, Match(game), seats, unrated, shuffle=True))


async def _load(game_id: str, wish: Variant) -> Game:
    arguments = find_game(game_id).id, wish.players, wish.options, wish.content or {}, None
    return await run_in_threadpool(load_stored, *arguments)


def _workshop(request: Request) -> "Workshop":
    from pentapolis.table.web.lab_pages.workshop import Workshop

    state = request.app.state
    if not hasattr(state, "workshop"):
        state.workshop = Workshop(hall_of(request).settings.data / "lab")
    workshop: Workshop = state.workshop
    return workshop
