"""The WebSockets that keep a table's page and the home page up to date.

A table's page sends only a greeting with its tokens, which keeps them out of URLs. Nothing queues
for a slow page: when it can take more, it is sent things as they are by then.
"""

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncIterator, Coroutine, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from time import monotonic

from fastapi import APIRouter
from starlette.websockets import WebSocket, WebSocketDisconnect

from pentapolis.table import limits
from pentapolis.table.club.homes import Home
from pentapolis.table.play.scene_json import encoded
from pentapolis.table.play.table import Table, Watcher
from pentapolis.table.play.updates import Feed
from pentapolis.table.refusal import Refusal
from pentapolis.table.web.guard import client_address
from pentapolis.table.web.identity import hall_of, is_owner, person_of
from pentapolis.table.web.reading import parse
from pentapolis.table.web.routes.home import home_tables
from pentapolis.table.web.routes.shapes import Greeting
from pentapolis.table.web.visitors import key_for
from pentapolis.table.words import say

log = logging.getLogger(__name__)
router = APIRouter()

HEARTBEAT_SECONDS = 2
"""A page takes a silence of twice this for a dead connection."""
_HOME_PAUSE_SECONDS = 0.25


@router.websocket("/api/tables/{table_id}/socket")
async def watch(socket: WebSocket, table_id: str) -> None:
    async with _accepted(socket):
        await _serve(socket, table_id)


@router.websocket("/api/home/socket")
async def stay_home(socket: WebSocket) -> None:
    async with _accepted(socket):
        with socket.app.state.homes.visited() as home:
            await _together(
                _await_close(socket), _tell_home(socket, home), _beat_home(socket, home)
            )


@asynccontextmanager
async def _accepted(socket: WebSocket) -> AsyncIterator[None]:
    await socket.accept()
    with suppress(WebSocketDisconnect, TimeoutError):
        try:
            with _counted(socket):
                yield
        except Refusal as refusal:
            async with asyncio.timeout(limits.SEND_SECONDS):
                error = {"error": say.retold(str(refusal)), "status": refusal.status}
                await _send(socket, encoded(error))
            await socket.close()


async def _together(*jobs: Coroutine[None, None, None]) -> None:
    """Until one of them raises."""
    tasks = [asyncio.create_task(job) for job in jobs]
    try:
        await asyncio.gather(*tasks)
    finally:
        while tasks:  # a task that is kept would hold this frame, and so the table, in a cycle
            tasks.pop().cancel()


async def _tell_home(socket: WebSocket, home: Home) -> None:
    shown = None
    while True:
        home.changed.clear()
        home.has_moved_on = False
        person = await person_of(socket)
        lists = await home_tables(socket, person)
        home.show(person.id if person else "", lists)
        if lists != shown:
            await _send(socket, encoded(shown := lists))
        await asyncio.sleep(_HOME_PAUSE_SECONDS)
        await home.changed.wait()


async def _beat_home(socket: WebSocket, home: Home) -> None:
    while True:
        await asyncio.sleep(HEARTBEAT_SECONDS)
        if home.has_moved_on:
            home.changed.set()
        async with asyncio.timeout(limits.SEND_SECONDS):
            await _send(socket, b"{}")


async def _serve(socket: WebSocket, table_id: str) -> None:
    async with asyncio.timeout(limits.GREETING_SECONDS):
        greeting = parse(await _receive(socket), Greeting)
    person = await person_of(socket)
    with socket.app.state.handles.watching(person and person.id) as signed_out:
        held = [await key_for(socket, table_id, token) for token in greeting.tokens]
        looking_as = greeting.looking_as and await key_for(socket, table_id, greeting.looking_as)
        await _show(socket, table_id, Watcher(held, looking_as), signed_out)


async def _show(
    socket: WebSocket, table_id: str, watcher: Watcher, signed_out: asyncio.Event
) -> None:
    hall = hall_of(socket)
    table = await hall.open(table_id, fresh=False)
    hall.presence.enter(table, watcher)
    page = _Page(socket, table, watcher)
    try:
        if hall.disk.shared:  # only now is news of this table followed
            await table.refresh()
        if len(table.watchers) > limits.SOCKETS_A_TABLE and not any(
            table.entry.seat_with(hashed) is not None for hashed in watcher.held
        ):
            raise Refusal(429, f"This table is full: {limits.SOCKETS_A_TABLE} pages are watching.")
        await _together(_await_close(socket), _await_sign_out(signed_out), page.tell(), page.beat())
    finally:
        hall.presence.leave(table, watcher)


class _Page:
    def __init__(self, socket: WebSocket, table: Table, watcher: Watcher) -> None:
        self._socket, self._table, self._watcher = socket, table, watcher
        self._feed = Feed(table, watcher)
        self._sent_at = monotonic()

    async def tell(self) -> None:
        while True:
            await self._watcher.behind.wait()
            self._watcher.behind.clear()
            if self._table.closed:
                raise self._table.closed
            if update := await self._next_update():
                await self._send(update)
                del update  # or every page would hold its last

    async def beat(self) -> None:
        """Its pace depends only on what was sent, or it would give a whisper away.

        A page that has stopped reading blocks this too, and so is dropped.
        """
        while True:
            if (pause := self._sent_at + HEARTBEAT_SECONDS - monotonic()) > 0.005:
                await asyncio.sleep(pause)
            else:
                async with asyncio.timeout(limits.SEND_SECONDS):
                    await self._send(encoded(self._feed.time_left()))

    async def _next_update(self) -> bytes:
        try:
            update = await self._feed.next()
            return encoded(update) if update else b""
        except Exception as error:  # a game's own drawing code
            log.exception("A table cannot be drawn.")
            raise Refusal(
                500, "This table cannot be drawn. Its host can export or remove it."
            ) from error

    async def _send(self, update: bytes) -> None:
        self._sent_at = monotonic()
        await _send(self._socket, update)


async def _receive(socket: WebSocket) -> str:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or ""


async def _await_sign_out(signed_out: asyncio.Event) -> None:
    await signed_out.wait()
    raise Refusal(401, "This device's seats may have changed. Connect again.")


async def _await_close(socket: WebSocket) -> None:
    await _receive(socket)
    raise Refusal(400, "A socket takes one greeting and nothing more. Send moves by POST.")


async def _send(socket: WebSocket, update: bytes) -> None:
    try:
        await socket.send_text(update.decode())
    except RuntimeError as error:  # it closed while this was being drawn
        raise WebSocketDisconnect from error


@contextmanager
def _counted(socket: WebSocket) -> Iterator[None]:
    open_sockets: Counter[str] = socket.app.state.sockets
    address = client_address(socket.scope)
    if open_sockets.total() >= limits.SOCKETS:
        raise Refusal(503, f"The server is busy: {limits.SOCKETS} pages are connected.")
    if open_sockets[address] >= limits.SOCKETS_AN_ADDRESS and not is_owner(socket):
        raise Refusal(429, f"This address has {limits.SOCKETS_AN_ADDRESS} pages open already.")
    open_sockets[address] += 1
    try:
        yield
    finally:
        open_sockets[address] -= 1
        if not open_sockets[address]:
            del open_sockets[address]
