"""Joining the club with its key, and what its owner may do."""

import json
from typing import Annotated

from fastapi import APIRouter, Query
from starlette.requests import Request
from starlette.responses import JSONResponse

from pentapolis.table import limits
from pentapolis.table.club import keyrings, keys, removing
from pentapolis.table.refusal import Refusal
from pentapolis.table.store import club, profiles
from pentapolis.table.store.profiles import Person
from pentapolis.table.web import identity
from pentapolis.table.web.identity import hall_of
from pentapolis.table.web.reading import read_json
from pentapolis.table.web.routes.shapes import ClubKey, Said, one_line

router = APIRouter(prefix="/api/club")


@router.post("/members")
async def join(request: Request) -> JSONResponse:
    key, disk = (await read_json(request, ClubKey)).key, hall_of(request).disk
    await identity.count_guess(request)
    known = await disk.read(keys.stored)
    owner = keys.matches(key, known.owner)
    if not (owner or keys.matches(key, known.member)):
        raise Refusal(403, "That is not this club's key. It may have been changed.")
    person = await identity.make_person(request)
    await disk.write(profiles.change, person.id, member=True, owner=owner or person.owner)
    return JSONResponse({"owner": owner})


@router.get("")
async def overview(
    request: Request, find: Annotated[str, Query(max_length=limits.NAME_LENGTH)] = ""
) -> JSONResponse:
    owner, hall, find = await require_club_owner(request), hall_of(request), one_line(find)
    players = await hall.disk.read(profiles.roll, find, limits.TABLES_A_LIST)
    tables = await hall.disk.read(club.tables_with, json.dumps(find)[1:-1], limits.TABLES_A_LIST)
    you = owner and owner.id
    return JSONResponse(
        {
            "key": None if hall.settings.open else (await hall.disk.read(keys.stored)).member,
            "players": [{**player._mapping, "is_you": player.id == you} for player in players],
            "tables": [keyrings.summary(heading) for heading in tables],
        }
    )


@router.post("/key")
async def change_key(request: Request) -> JSONResponse:
    await require_club_owner(request)
    await hall_of(request).disk.write(keys.change_member_key)
    return JSONResponse({})


@router.delete("/players/{player}")
async def remove_player(request: Request, player: str) -> JSONResponse:
    await require_club_owner(request)
    await removing.remove_player(hall_of(request), one_line(player))
    return JSONResponse({})


@router.delete("/tables/{table_id}")
async def remove_table(request: Request, table_id: str) -> JSONResponse:
    await require_club_owner(request)
    await removing.remove_table(hall_of(request), table_id)
    return JSONResponse({})


@router.delete("/tables/{table_id}/messages")
async def remove_message(request: Request, table_id: str) -> JSONResponse:
    said = await read_json(request, Said)
    await require_club_owner(request)
    await removing.remove_message(await hall_of(request).open(table_id), said.name, said.text)
    return JSONResponse({})


async def require_club_owner(request: Request) -> Person | None:
    person = await identity.person_of(request)
    if not identity.runs_club(request, person):
        raise Refusal(
            403, "Only the club's owner can do that. `pentapolis club` prints their link."
        )
    return person
