"""The lab's pages, and what can be done with a version besides playtesting it."""

import asyncio
import re
from collections import Counter
from typing import Annotated, Literal
from urllib.parse import quote

from fastapi import APIRouter
from pydantic import AfterValidator, Base64Bytes, Field
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from pentapolis.core.content.files import Upload
from pentapolis.core.content.limits import MOST_BYTES, MOST_SHEETS
from pentapolis.core.game import Game
from pentapolis.core.match import Match
from pentapolis.table.play.referee import Referee
from pentapolis.table.refusal import Refusal
from pentapolis.table.store import playtests, versions
from pentapolis.table.store.versions import Version
from pentapolis.table.web.catalogue import find_game, game_json, installed
from pentapolis.table.web.identity import hall_of, reader_of
from pentapolis.table.web.lab_pages.shelf import ORIGINAL, ORIGINAL_NAME, Id, game_of, version_of
from pentapolis.table.web.reading import read_json
from pentapolis.table.web.rendering import render
from pentapolis.table.web.routes.pages import script_page
from pentapolis.table.web.routes.play import new_table
from pentapolis.table.web.routes.shapes import Name, NewTable, Shape

router = APIRouter()

_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_VERSION = "/lab/{game_id}/versions/{version_id}"


def _not_the_originals(name: str) -> str:
    if name.casefold() == ORIGINAL_NAME.casefold():
        raise ValueError("The game's own content has that name")
    return name


class File(Shape):
    name: str = Field(max_length=255)
    data: Base64Bytes


class Files(Shape):
    files: list[File] = Field(max_length=MOST_SHEETS)

    def uploads(self) -> list[Upload]:
        return [Upload(file.name, file.data) for file in self.files]


class Naming(Shape):
    name: Annotated[Name, AfterValidator(_not_the_originals)]


class NewVersion(Files, Naming):
    pass


@router.get("/lab")
async def choose_game(request: Request) -> Response:
    return render(request, "lab/games.html", games=await asyncio.to_thread(installed))


@router.get("/lab/{game_id}")
async def bench(request: Request, game_id: str) -> Response:
    kind = find_game(game_id)
    data = {"game": game_json(kind), "most_bytes": MOST_BYTES}
    return script_page(request, "lab/bench.html", await reader_of(request), data, game=kind)


@router.get("/api/lab/{game_id}")
async def overview(request: Request, game_id: str) -> JSONResponse:
    disk, game = hall_of(request).disk, find_game(game_id).id
    tests = await disk.read(playtests.listed, game)
    saved = [{"id": ORIGINAL, "name": ORIGINAL_NAME}, *await disk.read(versions.listed, game)]
    return JSONResponse({"versions": saved, "playtests": tests})


@router.post("/api/lab/{game_id}/content")
async def check(request: Request, game_id: str) -> JSONResponse:
    from pentapolis.table.web.lab_pages.uploads import read_draft

    kind, wish = find_game(game_id), await read_json(request, Files, 2 * MOST_BYTES)
    return JSONResponse((await asyncio.to_thread(read_draft, kind, wish.uploads())).as_json())


@router.post("/api/lab/{game_id}/versions")
async def save(request: Request, game_id: str) -> JSONResponse:
    from pentapolis.table.web.lab_pages.uploads import read_draft

    kind, wish = find_game(game_id), await read_json(request, NewVersion, 2 * MOST_BYTES)
    draft = await asyncio.to_thread(read_draft, kind, wish.uploads())
    game = draft.playable()
    if not draft.edits:
        raise Refusal(409, "This is the same as the original.")
    parts = game.id, wish.name, game.rules, game.content.as_json(), draft.edits
    return JSONResponse({"id": await hall_of(request).disk.write(versions.add, *parts)})


@router.get(f"/api{_VERSION}")
async def look(request: Request, game_id: str, version_id: Id) -> JSONResponse:
    disk = hall_of(request).disk
    version = await version_of(disk, game_id, version_id)
    setups = Counter(
        (len(entry.seats), tuple(sorted(entry.options.items())))
        for entry in await disk.read(versions.played, version)
    )
    played = [
        {"players": players, "options": dict(options), "games": games}
        for (players, options), games in setups.most_common()
    ]
    return JSONResponse({"name": version.name, "edits": version.edits, "played": played})


@router.put(f"/api{_VERSION}")
async def rename(request: Request, game_id: str, version_id: Id) -> JSONResponse:
    name = (await read_json(request, Naming)).name
    await hall_of(request).disk.write(versions.rename, find_game(game_id).id, version_id, name)
    return JSONResponse({})


@router.delete(f"/api{_VERSION}")
async def remove(request: Request, game_id: str, version_id: Id) -> JSONResponse:
    await hall_of(request).disk.write(versions.remove, find_game(game_id).id, version_id)
    return JSONResponse({})


@router.post(f"/api{_VERSION}/tables")
async def make_table(request: Request, game_id: str, version_id: Id) -> JSONResponse:
    wish = await read_json(request, NewTable)
    version = await version_of(hall_of(request).disk, game_id, version_id)
    if find_game(wish.game).id != version.game:
        raise Refusal(422, f"This is a version of {version.game}, and of no other game.")
    match = Match(await game_of(version, len(wish.seats), wish.options))
    house = wish.house()
    if version.id != ORIGINAL:
        house |= {"unrated": "variant", "version": version.name}
    return JSONResponse(await new_table(request, match, wish.seats, **house))


@router.get(f"{_VERSION}/workbook")
async def workbook(request: Request, game_id: str, version_id: Id) -> Response:
    from pentapolis.lab.spreadsheets import workbook_bytes

    version = await version_of(hall_of(request).disk, game_id, version_id)
    data = await asyncio.to_thread(workbook_bytes, await game_of(version))
    return _download(data, version, "xlsx", _XLSX)


@router.get(f"{_VERSION}/print")
async def print_and_play(
    request: Request,
    game_id: str,
    version_id: Id,
    players: int,
    paper: Literal["a4", "letter"] = "a4",
) -> Response:
    """Each of the game's options may be given as `option-NAME`."""
    hall, prefix = hall_of(request), "option-"
    version = await version_of(hall.disk, game_id, version_id)
    asked = request.query_params.items()
    options = {key.removeprefix(prefix): value for key, value in asked if key.startswith(prefix)}
    game = await game_of(version, players, options)
    title = f"{game.about.title}: {version.name}, for {players} players"
    data = await Referee(hall.pool, game).run_long(_pdf, game, title, paper)
    return _download(data, version, "pdf", "application/pdf")


def _pdf(game: Game, title: str, paper: str) -> bytes:
    from pentapolis.drawing.printing.pdf import box_pdf

    return box_pdf(game, title, paper).data


def _download(data: bytes, version: Version, ending: str, media_type: str) -> Response:
    words = re.findall(r"\w+", f"{version.game} {version.name}".lower())
    name = quote(f"{'-'.join(words)}.{ending}")
    headers = {"content-disposition": f"attachment; filename*=utf-8''{name}"}
    return Response(data, headers=headers, media_type=media_type)
