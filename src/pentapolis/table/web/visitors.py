"""Who sent a request, and what they may do."""

from starlette.requests import HTTPConnection, Request

from pentapolis.table.play.hall import Hall
from pentapolis.table.play.table import Table
from pentapolis.table.refusal import Refusal
from pentapolis.table.store.tables import Heading
from pentapolis.table.tokens import digest
from pentapolis.table.web.guard import client_address, from_owner


def hall_of(request: HTTPConnection) -> Hall:
    hall: Hall = request.app.state.hall
    return hall


def is_owner(request: HTTPConnection) -> bool:
    return from_owner(request.scope, hall_of(request).settings)


async def require_owner(request: Request) -> None:
    """A dependency for routes that only the person who started the server may use."""
    if not is_owner(request):
        raise Refusal(403, "This works only on the computer that runs the server, with no proxy.")


async def count_new_table(request: Request) -> None:
    if not is_owner(request):
        hall = hall_of(request)
        await hall.spend(hall.rates.new_tables, client_address(request.scope))


def token_of(request: Request) -> str:
    """The bearer token, or "" if the request has no `Authorization`."""
    header = request.headers.get("authorization")
    if header is None:
        return ""
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise Refusal(401, "Send the token as Authorization: Bearer TOKEN.")
    return token.strip()


async def visit(
    request: Request, table_id: str, needs_token: bool = True, fresh: bool = True
) -> tuple[Table, str]:
    """The table, and a token that is one of its seats' or its host's.

    Read the body first: an idle table can leave memory while a slow request arrives.
    """
    hall = hall_of(request)
    table, token = await hall.open(table_id, fresh), token_of(request)
    if not fresh and table.entry.seat_of(token) is None:  # it may have been issued elsewhere
        table = await hall.open(table_id)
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
