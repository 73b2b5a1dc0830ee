"""Stands before every route: checks `Host` and `Origin`, and sets the security headers."""

import re
import socket
from collections.abc import Iterable
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pentapolis.core.errors import quoted
from pentapolis.table.addresses import as_ip, is_loopback
from pentapolis.table.limits import Rates
from pentapolis.table.refusal import Refusal
from pentapolis.table.settings import Settings

_HEADERS = {
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; manifest-src 'self'; "
        " form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    # With `no-referrer`, browsers would send our own forms with `Origin: null`.
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
    "x-frame-options": "DENY",
    "cross-origin-resource-policy": "same-origin",
}
_RAW_HEADERS = {name.encode(): value.encode() for name, value in _HEADERS.items()}
_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([0-9a-z._-]+))(?::[0-9]{1,5})?")
_PROXY_HEADERS = {b"forwarded", b"via", b"x-forwarded-for", b"x-forwarded-host", b"x-real-ip"}

_Header = tuple[bytes, bytes]


class Guard:
    def __init__(self, app: ASGIApp, settings: Settings, rates: Rates) -> None:
        self._app, self._settings, self._rates = app, settings, rates
        public = urlsplit(settings.public_url)
        self._prefix = settings.prefix
        self._public_origin = f"{public.scheme}://{public.netloc}" if public.netloc else None
        self._shared = not is_loopback(settings.host)
        self._names = {public.hostname, settings.host.lower()}
        if self._shared:
            machine = socket.gethostname().lower()
            self._names |= {machine, f"{machine.partition('.')[0]}.local"}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        # A proxy may pass the prefix on or strip it.
        if self._prefix and f"{scope['path']}/".startswith(f"{self._prefix}/"):
            scope = {**scope, "path": scope["path"].removeprefix(self._prefix) or "/"}
        caching = b"no-cache" if scope["path"].startswith("/static/") else b"no-store"

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = _with_defaults(message.get("headers", ()), caching)
            await send(message)

        try:
            self._check(scope)
        except Refusal as refusal:
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close", "code": 1008})
            answer = JSONResponse({"error": str(refusal)}, refusal.status)
            return await answer(scope, receive, send_with_headers)
        return await self._app(
            scope, receive, send_with_headers if scope["type"] == "http" else send
        )

    def _check(self, scope: Scope) -> None:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        if not self._is_ours(host_name(host), scope):
            raise Refusal(
                400,
                f"This server does not answer to the host {quoted(host)}. Behind a proxy or under "
                "a domain name, start it with --public-url.",
            )
        origin = headers.get("origin")
        own = (f"http://{host}", f"https://{host}", self._public_origin)
        if origin is not None and origin.lower() not in own:
            raise Refusal(403, f"Requests from the origin {quoted(origin)} are refused.")
        if not from_owner(scope, self._settings):
            self._rates.requests.spend(client_address(scope))

    def _is_ours(self, name: str, scope: Scope) -> bool:
        if is_loopback(name) or (name and name in self._names):
            return True
        # Addresses change, and containers are reached by their host's. Unlike a name, an address
        # cannot be pointed at this machine by somebody else's page.
        address = as_ip(name)
        arrived_at = as_ip((scope.get("server") or ("",))[0])
        return (
            self._shared and address is not None and (address.is_private or address == arrived_at)
        )


def _with_defaults(own: Iterable[_Header], caching: bytes) -> list[_Header]:
    defaults, own = {**_RAW_HEADERS, b"cache-control": caching}, list(own)
    for name, _ in own:
        defaults.pop(name, None)
    return [*own, *defaults.items()]


def host_name(header: str) -> str:
    found = _HOST.fullmatch(header.lower())
    return (found[1] or found[2]) if found else ""


def client_address(scope: Scope) -> str:
    return str((scope.get("client") or ("",))[0])


def from_owner(scope: Scope, settings: Settings) -> bool:
    """Whether a request was made on the server's own machine.

    Behind a reverse proxy every request arrives from there, so then none counts.
    """
    headers = Headers(scope=scope)
    proxied = (
        bool(settings.public_url)
        or not _PROXY_HEADERS.isdisjoint(dict(headers.raw))
        or scope.get("http_version") == "1.0"  # nginx, when nothing else gives it away
    )
    return (
        not proxied
        and is_loopback(client_address(scope))
        and is_loopback(host_name(headers.get("host", "")))
    )
