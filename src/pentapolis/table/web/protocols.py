"""uvicorn's protocols, with two things that its settings do not offer."""

import asyncio
from typing import Any

from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions.permessage_deflate import ServerPerMessageDeflateFactory

from pentapolis.table import limits


class Http(H11Protocol):
    """Drops a connection whose request never comes, since enough of them would fill the server."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.loop.call_later(limits.SILENT_SECONDS, self._drop_if_silent, None)

    def _drop_if_silent(self, last_answered: object) -> None:
        if self.transport.is_closing() or self.transport.get_protocol() is not self:
            return
        if self.cycle is last_answered:
            self.transport.abort()
        else:
            answered = self.cycle if self.cycle.response_complete else None
            self.loop.call_later(limits.SILENT_SECONDS, self._drop_if_silent, answered)


class Socket(WebSocketsSansIOProtocol):
    """Compresses at the quickest level, which does nearly as well on markup in half the time."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.conn.available_extensions = [
            ServerPerMessageDeflateFactory(
                server_max_window_bits=13,
                client_max_window_bits=12,
                compress_settings={"level": 1, "memLevel": 6},
            )
        ]
