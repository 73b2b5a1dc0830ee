"""uvicorn's protocols, with a few things that its settings do not offer."""

import asyncio
from typing import Any

from isal import isal_zlib
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions.permessage_deflate import (
    PerMessageDeflate,
    ServerPerMessageDeflateFactory,
)
from websockets.frames import Frame, Opcode

from pentapolis.table import limits

_WORTH_COMPRESSING = 200


class Http(HttpToolsProtocol):
    """Drops a connection whose headers never come or never end, which could fill the server."""

    _unparsed = 0
    """Bytes since the last that ended some headers or belonged to a body."""

    def data_received(self, data: bytes) -> None:
        self._unparsed += len(data)
        super().data_received(data)
        if self._unparsed > limits.HEADER_BYTES and not self.transport.is_closing():
            self.send_400_response(f"The headers are over {limits.HEADER_BYTES:,} bytes.")

    def on_headers_complete(self) -> None:
        self._unparsed = 0
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._unparsed = 0
        super().on_body(body)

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
    """Compresses with ISA-L, in a quarter of zlib's time and with no memory kept for a socket."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.conn.available_extensions = [
            _Offer(server_no_context_takeover=True, client_max_window_bits=12)
        ]


class _Offer(ServerPerMessageDeflateFactory):
    def process_request_params(self, *args: Any, **kwargs: Any) -> Any:
        agreed, usual = super().process_request_params(*args, **kwargs)
        windows = usual.remote_max_window_bits, usual.local_max_window_bits
        return agreed, _Deflate(usual.remote_no_context_takeover, True, *windows)


class _Deflate(PerMessageDeflate):
    def encode(self, frame: Frame) -> Frame:
        if frame.opcode is not Opcode.TEXT or len(frame.data) < _WORTH_COMPRESSING:
            return frame
        deflate = isal_zlib.compressobj(1, wbits=-max(self.local_max_window_bits, 9), memLevel=4)
        data = deflate.compress(frame.data) + deflate.flush(isal_zlib.Z_SYNC_FLUSH)
        return Frame(frame.opcode, data[:-4], rsv1=True)  # RFC 7692 leaves out the flush's mark
