"""Records going out and coming in."""

import asyncio
import json
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import JSONResponse

from pentapolis.bots.names import is_capped
from pentapolis.core.match import Match
from pentapolis.core.record import FORMAT, MOST_BYTES, Record
from pentapolis.core.state import OVER
from pentapolis.table import limits
from pentapolis.table.club import seating
from pentapolis.table.entry import STAND_IN
from pentapolis.table.play.referee import Referee
from pentapolis.table.play.table import Table
from pentapolis.table.refusal import Refusal
from pentapolis.table.store import salvage
from pentapolis.table.web.identity import hall_of
from pentapolis.table.web.reading import read_body, require_json
from pentapolis.table.web.routes.play import new_table
from pentapolis.table.web.routes.shapes import NewSeat, one_line
from pentapolis.table.web.visitors import count_new_table, require_host, require_member, visit

router = APIRouter(prefix="/api")


async def finished_table(request: Request, table_id: str) -> Table:
    table, _ = await visit(request, table_id, needs_token=False)
    if not table.entry.outcome:
        raise Refusal(409, "The game is not over yet, and its record would give secrets away.")
    return table


@router.get("/tables/{table_id}/record")
async def record(request: Request, table_id: str) -> JSONResponse:
    return JSONResponse((await finished_table(request, table_id)).record().as_json())


@router.post("/tables/{table_id}/export")
async def export(request: Request, table_id: str) -> JSONResponse:
    """The record so far, for the host. It shows every secret, so the players are told."""
    hall = hall_of(request)
    await require_host(request, table_id)
    try:
        table = await hall.open(table_id)
    except Refusal as refusal:
        if refusal.status != 500:
            raise
        return JSONResponse(_as_record(*await hall.disk.read(salvage.remains, table_id)))
    if table.entry.status == "playing":
        with suppress(Refusal):  # an export must work on a full disk
            await seating.show_to_host(table)
        await table.announce("The host exported the game so far, with all that is hidden in it.")
    return JSONResponse(table.record().as_json())


@router.post("/records")
async def open_record(request: Request) -> JSONResponse:
    """A table from a record, with its people's seats the sender's. An unfinished game goes on."""
    require_json(request)
    await require_member(request)
    await count_new_table(request)
    data = await read_body(request, MOST_BYTES)
    async with hall_of(request).reading_a_record:
        record = await asyncio.to_thread(Record.parse, data)
        game = await asyncio.to_thread(record.load_game)
    match = await Referee(hall_of(request).pool, game).run_long(Match.from_record, record)
    colours = match.game.seat_names
    names = record.names or colours
    bots = record.bots or [_bot_called(name, names) for name in names]
    seats = [
        NewSeat(name=one_line(name[: limits.NAME_LENGTH]) or colour, bot=_playable(request, bot))
        for name, bot, colour in zip(names, bots, colours, strict=False)
    ]
    made = await new_table(request, match, seats, unrated="imported")
    return JSONResponse({**made, "over": match.state.player == OVER})


def _bot_called(name: str, names: Sequence[str]) -> str:
    """Without `bots`, names tell: "hard" in the lab, "Hard bot 2", or a rival of "Red (you)"."""
    if any(other.endswith(" (you)") for other in names):
        return "" if name.endswith(" (you)") else STAND_IN
    found = re.fullmatch(r"(\w+) bot(?: \d+)?", name)
    bot = found[1].lower() if found else name
    return bot if is_capped(bot) else ""


def _playable(request: Request, bot: str) -> str | None:
    is_known = is_capped(bot) or bot in hall_of(request).settings.bots
    return bot if is_known else STAND_IN if bot else None


def _as_record(stored: str, content: str, actions: list[str]) -> dict[str, Any]:
    """As much of a record as can still be read, and none of the tokens' hashes."""
    found: dict[str, Any] = {"format": FORMAT, "actions": actions}
    with suppress(ValueError, TypeError):
        found["content"] = json.loads(content)
    with suppress(ValueError, TypeError, LookupError):
        entry = json.loads(stored)
        found |= {key: entry[key] for key in ("game", "rules", "options")}
        found |= {"players": len(entry["seats"]), "names": [s["name"] for s in entry["seats"]]}
    return found
