"""What the sender of a request may do at a table.

Past this module a token is known only by its hash, its *key*.
"""

from starlette.requests import HTTPConnection, Request

from pentapolis.table.club import keys
from pentapolis.table.club.keyrings import HANDLE, opens
from pentapolis.table.play.table import Table
from pentapolis.table.refusal import Refusal
from pentapolis.table.store.tables import Heading
from pentapolis.table.tokens import digest
from pentapolis.table.web.guard import client_address
from pentapolis.table.web.identity import belongs, device_of, hall_of, is_owner, person_of


async def require_member(request: Request) -> None:
    """A browser has shown the club's key before, and a script sends it as its token."""
    if belongs(request, None) or belongs(request, await person_of(request)):
        return
    known, token = await hall_of(request).disk.read(keys.stored), token_of(request)
    if not (keys.matches(token, known.member) or keys.matches(token, known.owner)):
        raise Refusal(
            403,
            "Making a table here needs the club's key. Open the link that the server printed, or "
            "send the key as Authorization: Bearer KEY.",
        )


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


async def key_of(request: Request, table_id: str) -> str:
    token = token_of(request)
    return token and await key_for(request, table_id, token)


async def key_for(request: HTTPConnection, table_id: str, token: str) -> str:
    """A handle that this device does not hold is like any unknown token."""
    if token.startswith(HANDLE) and (token + table_id).isprintable():
        key = token.removeprefix(HANDLE)
        if await request.app.state.handles.holds(device_of(request), table_id, key):
            return key
    return digest(token)


async def visit(
    request: Request, table_id: str, needs_token: bool = True, fresh: bool = True
) -> tuple[Table, str]:
    """The table, and a key that is one of its seats' or its host's.

    Read the body first: an idle table can leave memory while a slow request arrives.
    """
    hall, key = hall_of(request), await key_of(request, table_id)
    table = await hall.open(table_id, fresh)
    if not fresh and table.entry.seat_with(key) is None:  # it may have been issued elsewhere
        table = await hall.open(table_id)
    if (key or needs_token) and table.entry.seat_with(key) is None:
        if key != (await hall.heading(table_id)).host_hash:
            raise _unknown_token(key)
        table = await hall.open(table_id)
    return table, key


async def require_host(request: Request, table_id: str) -> Heading:
    """Works for a damaged or removed table too."""
    heading, key = await hall_of(request).heading(table_id), await key_of(request, table_id)
    if key == heading.host_hash:
        return heading
    if key and opens(heading, key):
        raise Refusal(403, "Only the table's host can do that.")
    raise _unknown_token(key)


def _unknown_token(key: str) -> Refusal:
    if not key:
        return Refusal(401, "This needs a token: send Authorization: Bearer TOKEN.")
    return Refusal(401, "This table does not know that token. Its host can issue a new link.")
