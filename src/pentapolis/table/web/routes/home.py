"""What the pages ask for besides a table: a person's own games, the lobby, and links to share."""

import asyncio
from typing import Any

from fastapi import APIRouter
from starlette.requests import HTTPConnection, Request
from starlette.responses import JSONResponse

from pentapolis.table.addresses import is_loopback, lan_addresses, url_of
from pentapolis.table.club import keyrings
from pentapolis.table.store.profiles import Person
from pentapolis.table.web.guard import client_address, host_name
from pentapolis.table.web.identity import belongs, hall_of, person_of
from pentapolis.table.web.reading import read_json
from pentapolis.table.web.routes.shapes import Link

router = APIRouter(prefix="/api")


@router.get("/home")
async def home(request: Request) -> JSONResponse:
    return JSONResponse(await home_tables(request, await person_of(request)))


async def home_tables(request: HTTPConnection, person: Person | None) -> dict[str, Any]:
    """No table is loaded for this."""
    player = person.id if person else ""
    return await hall_of(request).disk.read(keyrings.home_json, player, belongs(request, person))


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
