"""Telling players of their turn by Web Push.

Who has been told of which step is in the database, and any process may send. No move waits for it.
"""

import asyncio
import json
import logging
import re
import time
from contextlib import suppress
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import HTTPRedirectHandler, Request, build_opener

from sqlalchemy import Connection, Row

from pentapolis.core.errors import PentapolisError, quoted
from pentapolis.core.language import ENGLISH, best_of, speaking
from pentapolis.core.registry import game_class
from pentapolis.table import limits
from pentapolis.table.entry import Entry
from pentapolis.table.play.hall import Hall
from pentapolis.table.refusal import Refusal
from pentapolis.table.store import club, holdings, processes, profiles
from pentapolis.table.words import say

log = logging.getLogger(__name__)

SERVICES = (
    "fcm.googleapis.com",
    "jmt17.google.com",
    ".push.services.mozilla.com",
    ".push.apple.com",
    ".notify.windows.com",
)
"""The browsers' own. A subscription names a URL, and must not have this server call any other."""
SWEEP_SECONDS = 5.0
AWAY_SECONDS = 10
"""How long a table must stand still before a player with no page open is told."""
IDLE_SECONDS = 600
"""The same for one who has a page open, which they may have walked away from."""

_DAY = 86_400
_GONE = (404, 410)


def check_endpoint(endpoint: str) -> None:
    found = re.match(r"https://([a-z0-9.-]+)/", endpoint)
    host = found[1] if found else ""
    if not any(host.endswith(one) if one[0] == "." else host == one for one in SERVICES):
        raise Refusal(422, f"{quoted(endpoint)} is not at the push service of a known browser.")


async def vapid_keys(hall: Hall) -> list[str]:
    """The private and the public key in PEM, and the public one as a browser takes it."""
    if not (stored := await hall.disk.read(club.value, "vapid")):
        new = await asyncio.to_thread(_new_vapid_keys)
        stored = await hall.disk.write(club.settle, "vapid", lambda: new)
    keys: list[str] = json.loads(stored)
    return keys


def sealed(keys: list[str], site: str, subscription: str, message: dict[str, str]) -> Request:
    """The request that carries a message to a device. Only that device can read it."""
    from webpush import WebPush, WebPushSubscription  # slow, and seldom needed

    # Services want somebody to write to. Apple's refuses an address at a local name.
    contact = f"postmaster@{urlsplit(site).hostname or 'example.org'}"
    sender = WebPush(keys[0].encode(), keys[1].encode(), contact, ttl=_DAY)
    target = WebPushSubscription.model_validate_json(subscription)
    made = sender.get(message, target)
    headers = {name: str(value) for name, value in made.headers.items()}
    headers["content-type"] = "application/octet-stream"
    return Request(str(target.endpoint), made.encrypted, headers)


class Pusher:
    def __init__(self, hall: Hall) -> None:
        self._hall, self._disk = hall, hall.disk
        self._sending = asyncio.Semaphore(4)

    async def run(self) -> None:
        while True:
            await asyncio.sleep(SWEEP_SECONDS)
            try:
                await self.sweep()
            except Refusal:  # the database is away, and the next sweep catches up
                continue
            except Exception:
                log.exception("Players could not be told of their turns.")

    async def sweep(self) -> None:
        awaited = await self._disk.read(_awaited)
        at = [held.table_id for held, _, _ in awaited]
        present = await self._disk.read(processes.present_elsewhere, "", at) if at else {}

        def is_due(held: Row[Any]) -> bool:
            table = self._hall.live.get(held.table_id)
            here = [key for watcher in table.watchers for key in watcher.held] if table else []
            has_page = held.token_hash in (*here, *present.get(held.table_id, ()))
            return bool(
                time.time() - held.changed_at >= (IDLE_SECONDS if has_page else AWAY_SECONDS)
            )

        await asyncio.gather(*(self._tell(*turn) for turn in awaited if is_due(turn[0])))

    async def _tell(self, held: Row[Any], step: int, game_id: str) -> None:
        async with self._sending:
            if not await self._disk.write(holdings.mark_told, held, step):
                return
            keys = await vapid_keys(self._hall)
            for device in await self._disk.read(profiles.devices_of, held.player_id):
                if device.push and await asyncio.to_thread(
                    self._send, keys, device.push, game_id, held.table_id
                ):
                    await self._disk.write(profiles.change_device, device.id, push=None)

    def _send(self, keys: list[str], subscription: str, game_id: str, table_id: str) -> bool:
        """Whether the subscription has lapsed."""
        try:
            message = _your_move(subscription, game_id, table_id)
            request = sealed(keys, self._hall.settings.public_url, subscription, message)
            check_endpoint(request.full_url)
            build_opener(_NoRedirects).open(request, timeout=limits.PUSH_SECONDS).close()
        except Exception as error:  # whatever a service answers, the other pushes must go out
            if isinstance(error, HTTPError) and error.code in _GONE:
                return True
            log.warning("A push could not be sent: %s", error)
        return False


class _NoRedirects(HTTPRedirectHandler):
    def redirect_request(self, *args: Any) -> None:
        return None


def _your_move(subscription: str, game_id: str, table_id: str) -> dict[str, str]:
    with speaking(best_of([json.loads(subscription).get("language", ENGLISH)])):
        title = game_class(game_id).shown_about().title
        return {"title": say("your-move"), "body": title, "table": table_id}


def _awaited(db: Connection) -> list[tuple[Row[Any], int, str]]:
    awaited = []
    for held in holdings.with_push(db, time.time() - _DAY):
        with suppress(ValueError, TypeError, LookupError, PentapolisError):  # a damaged table
            entry = Entry.from_json(json.loads(held.entry))
            if entry.step > held.told_step and entry.awaits(entry.seat_with(held.token_hash)):
                awaited.append((held, entry.step, entry.game))
    return awaited


def _new_vapid_keys() -> str:
    from webpush import VAPID

    private, public, for_browsers = VAPID.generate_keys()
    return json.dumps([private.decode(), public.decode(), for_browsers])
