"""The profile behind a request's cookie, and its standing in the club.

Every page gives a browser a random cookie. It gets a profile only once there is something to keep.
"""

import re
import time
from contextlib import suppress
from urllib.parse import urlsplit

from sqlalchemy import Connection
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response

from pentapolis.table.club.signing_in import device_label
from pentapolis.table.play.hall import Hall
from pentapolis.table.refusal import Refusal
from pentapolis.table.store import profiles
from pentapolis.table.store.profiles import Person
from pentapolis.table.tokens import digest, new_token
from pentapolis.table.web.guard import client_address, from_owner

_SECRET = re.compile(r"[\w-]{32}", re.ASCII)
_COOKIE_SECONDS = 400 * 86_400  # the longest that browsers allow
_SEEN_SECONDS = 3_600


def hall_of(request: HTTPConnection) -> Hall:
    hall: Hall = request.app.state.hall
    return hall


def is_owner(request: HTTPConnection) -> bool:
    return from_owner(request.scope, hall_of(request).settings)


def runs_club(request: HTTPConnection, person: Person | None) -> bool:
    return is_owner(request) or bool(person and person.owner)


def belongs(request: HTTPConnection, person: Person | None) -> bool:
    is_member = bool(person and person.member)
    return hall_of(request).settings.open or is_member or runs_club(request, person)


def device_of(request: HTTPConnection) -> str:
    """The hash of the cookie, or "" if there is none."""
    secret = _secret_of(request)
    return secret and digest(secret)


def label_of(request: HTTPConnection) -> str:
    return device_label(request.headers.get("user-agent", ""))


async def person_of(request: HTTPConnection) -> Person | None:
    device = device_of(request)
    return await hall_of(request).disk.read(profiles.person, device) if device else None


async def reader_of(request: Request) -> Person | None:
    """For a page, which is shown even if the database cannot say who reads it."""
    person, now = None, int(time.time())
    with suppress(Refusal):
        person = await person_of(request)
        if person and now - person.seen_at > _SEEN_SECONDS:
            await hall_of(request).disk.write(profiles.change_device, person.device, seen_at=now)
    return person


async def require_person(request: Request) -> Person:
    if person := await person_of(request):
        return person
    raise Refusal(403, "This device has no profile. It may have been signed out.")


async def make_person(request: Request) -> Person:
    """The device's profile, made if need be."""
    hall, device = hall_of(request), require_cookie(request)
    if person := await person_of(request):
        return person
    if not is_owner(request):
        await hall.spend(hall.rates.profiles, client_address(request.scope))

    def make(db: Connection) -> Person:
        made = profiles.add(db, device, label_of(request))
        if is_owner(request):  # so that their phone can make tables too
            profiles.change(db, made.id, member=True)
        return made

    return await hall.disk.write(make)


def require_cookie(request: Request) -> str:
    if device := device_of(request):
        return device
    raise Refusal(403, "This needs a cookie. Allow cookies for this site, and reload the page.")


def set_cookie(request: Request, response: Response, secret: str = "") -> None:
    """Give the browser this secret. With none, renew the one that it has, or give it its first."""
    public = urlsplit(hall_of(request).settings.public_url)
    is_public = public.netloc == request.headers.get("host", "").lower()
    response.set_cookie(
        _cookie_name(request),
        secret or _secret_of(request) or new_token(),
        max_age=_COOKIE_SECONDS,
        secure=request.url.scheme == "https" or (is_public and public.scheme == "https"),
        httponly=True,
    )


async def count_guess(request: Request) -> None:
    hall = hall_of(request)
    await hall.spend(hall.rates.codes, client_address(request.scope))


def _secret_of(request: HTTPConnection) -> str:
    secret = request.cookies.get(_cookie_name(request), "")
    return secret if _SECRET.fullmatch(secret) else ""


def _cookie_name(request: HTTPConnection) -> str:
    return f"pentapolis-{request.app.state.club_id[:8]}"
