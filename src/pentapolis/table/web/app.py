"""Puts the web application together."""

import asyncio
import mimetypes
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.staticfiles import StaticFiles

from pentapolis.core.errors import PentapolisError
from pentapolis.table.club import keys, lobby, ratings
from pentapolis.table.club.homes import Homes
from pentapolis.table.club.push import Pusher
from pentapolis.table.play.hall import Hall
from pentapolis.table.play.housekeeping import Housekeeping
from pentapolis.table.refusal import Refusal
from pentapolis.table.settings import Settings
from pentapolis.table.store.store import Store
from pentapolis.table.web import lab_pages
from pentapolis.table.web.guard import Guard
from pentapolis.table.web.handles import Handles
from pentapolis.table.web.languages import InReadersLanguage
from pentapolis.table.web.rendering import render
from pentapolis.table.web.routes import (
    club,
    coaching,
    home,
    pages,
    play,
    profile,
    records,
    rules,
    seats,
    sockets,
)
from pentapolis.table.words import say

ROUTERS = [
    play.router,
    seats.router,
    records.router,
    coaching.router,
    sockets.router,
    lab_pages.router,
    home.router,
    profile.router,
    club.router,
    pages.router,
    rules.router,
]


def make_app(settings: Settings, store: Store) -> FastAPI:
    hall = Hall(settings, store)
    hall.when_saving += [lobby.when_saving, ratings.when_saving]
    housekeeping = Housekeeping(hall)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with housekeeping.running():
            pushing = asyncio.create_task(Pusher(hall).run())
            playtesting = asyncio.create_task(lab_pages.Workshop(hall).run())
            yield
            pushing.cancel()
            playtesting.cancel()

    # FastAPI's own documentation pages would load scripts from outside.
    app = FastAPI(lifespan=lifespan, openapi_url=None, redirect_slashes=False)
    app.state.hall = hall
    app.state.housekeeping = housekeeping
    app.state.club_id = keys.settled(store).id
    app.state.handles = Handles(hall.disk)
    app.state.homes = Homes(hall)
    app.state.sockets = Counter()
    app.routes.extend(play.BUSIEST)
    for router in ROUTERS:
        app.include_router(router)
    # Windows may know these as plain text, and browsers would then refuse the scripts.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    app.mount("/static", StaticFiles(directory=Path(__file__).parents[1] / "static"))
    for kind in (PentapolisError, HTTPException, RequestValidationError, Exception):
        app.add_exception_handler(kind, _explain)
    app.add_middleware(GZipMiddleware, compresslevel=4)
    app.add_middleware(Guard, settings=settings, rates=hall.rates)
    app.add_middleware(InReadersLanguage)
    return app


async def _explain(request: Request, error: Exception) -> Response:
    """`{"error": text}`, or a page for a browser that came looking for one."""
    headers: dict[str, str] = {}
    match error:
        case Refusal():
            status, message = error.status, str(error)
        case PentapolisError():
            status, message = 422, str(error)
        case HTTPException():
            status, message = error.status_code, f"{error.detail}."
            headers.update(error.headers or {})
        case RequestValidationError():
            first = error.errors()[0]
            status, message = 422, f"{first['loc'][-1]!r}: {first['msg']}."
        case _:
            status, message = 500, "The server met a fault of its own. Its log has the details."
            headers["connection"] = "close"  # as uvicorn will, once it has logged the fault
    message = say.retold(message)
    if status == 401:
        headers["www-authenticate"] = "Bearer"
    if "text/html" in request.headers.get("accept", "") and "/api/" not in request.url.path:
        return render(request, "closed.html", status, message=message, data=None)
    return JSONResponse({"error": message}, status, headers)
