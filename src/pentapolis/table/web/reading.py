"""Reading a request's body, within its limits."""

import asyncio
from typing import TypeVar

from pydantic import BaseModel, ValidationError
from starlette.requests import ClientDisconnect, Request

from pentapolis.core.errors import quoted
from pentapolis.table import limits
from pentapolis.table.refusal import Refusal

M = TypeVar("M", bound=BaseModel)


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
