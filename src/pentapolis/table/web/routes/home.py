"""What the pages ask for besides a table: a browser's own games, and links to share."""

import asyncio
import json
from typing import Any

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import JSONResponse

from pentapolis.table.addresses import is_loopback, lan_addresses, url_of
from pentapolis.table.play.entry import Entry
from pentapolis.table.store import tables
from pentapolis.table.store.tables import Heading
from pentapolis.table.tokens import digest
from pentapolis.table.web.guard import client_address, host_name
from pentapolis.table.web.reading import read_json
from pentapolis.table.web.routes.shapes import Link, LookUp
from pentapolis.table.web.visitors import hall_of

router = APIRouter(prefix="/api")


@router.post("/look-up")
async def look_up(request: Request) -> JSONResponse:
    """A line about each table whose id the browser already knows. None is loaded for it."""
    held = (await read_json(request, LookUp)).tables
    headings = await hall_of(request).disk.read(tables.headings, list(held))
    summaries = [_summary(heading, held[heading.id]) for heading in headings]
    return JSONResponse({"tables": [summary for summary in summaries if summary]})


@router.post("/link")
async def link(request: Request) -> JSONResponse:
    """A page's address as another device must type it. A POST, as it may hold a token."""
    import segno  # not needed to start

    path = (await read_json(request, Link)).path
    hall = hall_of(request)
    await hall.spend(hall.rates.links, client_address(request.scope))
    settings, host = hall.settings, request.headers["host"]
    base = settings.public_url or f"{request.url.scheme}://{host}"
    port = request.scope["server"][1]
    # Reached on another port, as through a container's or a tunnel's, its own addresses are no use.
    if (
        is_loopback(host_name(host))
        and not settings.public_url
        and (request.url.port or 80) == port
    ):
        base = next((url_of(address, port) for address in lan_addresses(settings.host)), base)
    code = await asyncio.to_thread(segno.make_qr, base + path, error="m")
    return JSONResponse(
        {
            "url": base + path,
            "qr": code.svg_inline(omitsize=True, light="#fff", border=4),
            "local_only": is_loopback(host_name(base.split("/")[2])),
            "lan": not is_loopback(settings.host),
        }
    )


def _summary(heading: Heading, tokens: list[str]) -> dict[str, Any] | None:
    summary = {"id": heading.id, "changed_at": heading.changed_at, "removed": heading.removed}
    if heading.removed and heading.host_hash not in map(digest, tokens):
        return None
    try:
        entry = Entry.from_json(json.loads(heading.entry))
        mine = entry.player is not None and entry.player in map(entry.seat_of, tokens)
        return summary | {
            "game": entry.game,
            "status": entry.status,
            "names": entry.names,
            "player": entry.player,
            "your_move": mine and not entry.bot_to_move,
            "winners": entry.outcome["winners"] if entry.outcome else [],
        }
    except (ValueError, TypeError, LookupError):
        return summary | {"status": "damaged", "names": []}
