"""What routes are written with: reading a request, knowing who sent it, and rendering a page."""

import asyncio
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from pydantic import BaseModel, ValidationError
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import HTMLResponse

from pentapolis.core.errors import quoted
from pentapolis.table import limits
from pentapolis.table.guard import client_address, from_owner
from pentapolis.table.hall import Hall
from pentapolis.table.refusal import Refusal
from pentapolis.table.store import Heading
from pentapolis.table.table import Table
from pentapolis.table.tokens import digest

if TYPE_CHECKING:
    from jinja2 import Environment

M = TypeVar("M", bound=BaseModel)


def hall_of(request: HTTPConnection) -> Hall:
    hall: Hall = request.app.state.hall
    return hall


def is_owner(request: HTTPConnection) -> bool:
    return from_owner(request.scope, hall_of(request).settings)


async def require_owner(request: Request) -> None:
    """A dependency for routes that only the person who started the server may use."""
    if not is_owner(request):
        raise Refusal(403, "This works only on the computer that runs the server, with no proxy.")


def count_new_table(request: Request) -> None:
    if not is_owner(request):
        hall_of(request).rates.new_tables.spend(client_address(request.scope))


async def read_body(request: Request, most: int = limits.BODY_BYTES) -> bytes:
    """The only way in which a route may read a body, so that each has a limit."""
    too_large = Refusal(413, f"The request is over the limit of {most:,} bytes.")
    if int(request.headers.get("content-length", 0)) > most:
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(limits.BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > most:
                    raise too_large
    except (TimeoutError, ClientDisconnect) as error:
        raise Refusal(408, "The request never arrived in full.") from error
    return bytes(body)


def require_json(request: Request) -> None:
    kind = request.headers.get("content-type", "").partition(";")[0].strip().lower()
    if kind != "application/json":
        raise Refusal(415, "Send JSON, with the header Content-Type: application/json.")


async def read_json(request: Request, shape: type[M], most: int = limits.BODY_BYTES) -> M:
    require_json(request)
    return parse(await read_body(request, most), shape)


def parse(data: bytes | str, shape: type[M]) -> M:
    try:
        return shape.model_validate_json(data)
    except ValidationError as error:
        first = error.errors(include_url=False, include_input=False)[0]
        fault = first["msg"].removeprefix("Value error, ")
        if first["type"] == "json_invalid":
            raise Refusal(400, f"{fault}.") from error
        place = ".".join(str(part) for part in first["loc"])
        raise Refusal(422, f"{quoted(place) if place else 'The request'}: {fault}.") from error


def token_of(request: Request) -> str:
    """The bearer token, or "" if the request has no `Authorization`."""
    header = request.headers.get("authorization")
    if header is None:
        return ""
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise Refusal(401, "Send the token as Authorization: Bearer TOKEN.")
    return token.strip()


async def visit(request: Request, table_id: str, needs_token: bool = True) -> tuple[Table, str]:
    """The table, and a token that is one of its seats' or its host's.

    Read the body first: an idle table can leave memory while a slow request arrives.
    """
    hall = hall_of(request)
    table, token = await hall.open(table_id), token_of(request)
    if (token or needs_token) and table.entry.seat_of(token) is None:
        if digest(token) != (await hall.heading(table_id)).host_hash:
            raise _unknown_token(token)
        table = await hall.open(table_id)
    return table, token


async def require_host(request: Request, table_id: str) -> Heading:
    """Works for a damaged or removed table too."""
    heading, token = await hall_of(request).heading(table_id), token_of(request)
    if digest(token) == heading.host_hash:
        return heading
    if token and digest(token) in heading.entry:
        raise Refusal(403, "Only the table's host can do that.")
    raise _unknown_token(token)


def _unknown_token(token: str) -> Refusal:
    if not token:
        return Refusal(401, "This needs a token: send Authorization: Bearer TOKEN.")
    return Refusal(401, "This table does not know that token. Its host can issue a new link.")


def render(request: Request, template: str, status: int = 200, **values: Any) -> HTMLResponse:
    """A page from `templates/`. There, `root` is what every link starts with."""
    root = hall_of(request).settings.prefix
    return HTMLResponse(_templates().get_template(template).render(root=root, **values), status)


@cache
def _templates() -> "Environment":
    from jinja2 import Environment, FileSystemLoader, StrictUndefined  # not needed to start

    return Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
