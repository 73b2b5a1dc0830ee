"""A person's own profile: its seats, devices, codes and results."""

import asyncio
import json
from contextlib import suppress
from typing import Any

from fastapi import APIRouter
from sqlalchemy import Connection
from starlette.requests import Request
from starlette.responses import JSONResponse

from pentapolis.core.language import language
from pentapolis.table import limits
from pentapolis.table.club import keyrings, push, removing, signing_in
from pentapolis.table.club.history import history_json, result_json
from pentapolis.table.refusal import Refusal
from pentapolis.table.store import holdings, profiles, results
from pentapolis.table.store.profiles import Person
from pentapolis.table.tokens import digest, new_token
from pentapolis.table.web import identity
from pentapolis.table.web.identity import hall_of, person_of, require_person
from pentapolis.table.web.reading import read_json
from pentapolis.table.web.routes.shapes import Code, Keep, Named, Subscription
from pentapolis.table.web.visitors import key_of

router = APIRouter(prefix="/api")

_DEVICE_ID = 12
"""Enough of a cookie's hash to tell one profile's devices apart."""


@router.get("/me")
async def profile(request: Request) -> JSONResponse:
    return JSONResponse(
        await hall_of(request).disk.read(profile_json, await require_person(request))
    )


@router.put("/me")
async def rename(request: Request) -> JSONResponse:
    name, person = (await read_json(request, Named)).name, await require_person(request)
    await hall_of(request).disk.write(profiles.change, person.id, name=name)
    return JSONResponse({"name": name})


@router.delete("/me")
async def delete(request: Request) -> JSONResponse:
    await removing.remove_player(hall_of(request), (await require_person(request)).id)
    return JSONResponse({})


@router.get("/me/export")
async def export(request: Request) -> JSONResponse:
    person, disk = await require_person(request), hall_of(request).disk
    tables = await disk.read(keyrings.own_tables, person.id, None)
    return JSONResponse(await disk.read(profile_json, person, None) | {"tables": tables})


@router.post("/me/keys")
async def keep(request: Request) -> JSONResponse:
    """Hand tokens to the profile. A browser without cookies gets those that are valid back."""
    wish, disk = await read_json(request, Keep), hall_of(request).disk
    tokens = await disk.read(keyrings.valid, wish.tables)
    if not (tokens and identity.device_of(request)):
        keys = {
            heading.id: keyrings.keys_json(heading, {token: digest(token) for token in given})
            for heading, given in tokens.items()
        }
        return JSONResponse({"kept": False, "tables": keys})
    person = await identity.make_person(request)
    if wish.name and not person.name:
        await disk.write(profiles.change, person.id, name=wish.name)
    keys = await disk.write(keyrings.keep, person.id, tokens, wish.borrowed)
    return JSONResponse({"kept": True, "tables": keys})


@router.delete("/tables/{table_id}/keys")
async def give_back(request: Request, table_id: str) -> JSONResponse:
    key = await key_of(request, table_id)
    if person := await person_of(request):
        await hall_of(request).disk.write(holdings.give_back, person.id, table_id, key)
    return JSONResponse({})


@router.get("/tables/{table_id}/result")
async def result(request: Request, table_id: str) -> JSONResponse:
    person, hall = await person_of(request), hall_of(request)
    found = await hall.disk.read(results.of_player, person.id, table_id) if person else []
    return JSONResponse({"result": result_json(found[0]) if found else None})


@router.post("/me/recovery")
async def recovery_code(request: Request) -> JSONResponse:
    person, disk = await require_person(request), hall_of(request).disk
    return JSONResponse({"code": await disk.write(signing_in.new_recovery_code, person.id)})


@router.post("/me/pairing")
async def pairing_code(request: Request) -> JSONResponse:
    person, disk = await require_person(request), hall_of(request).disk
    code = await disk.write(signing_in.new_pairing_code, person.id)
    return JSONResponse({"code": code, "minutes": limits.PAIRING_MINUTES})


@router.post("/me/whose")
async def whose(request: Request) -> JSONResponse:
    code = (await read_json(request, Code)).code
    await identity.count_guess(request)
    player = await hall_of(request).disk.read(profiles.with_code, signing_in.code_hash(code))
    return JSONResponse({"name": player.name})


@router.post("/me/devices")
async def sign_in(request: Request) -> JSONResponse:
    code, secret = (await read_json(request, Code)).code, new_token()
    await identity.count_guess(request)
    devices = identity.require_cookie(request), digest(secret)
    await hall_of(request).disk.write(
        signing_in.sign_in, code, *devices, identity.label_of(request)
    )
    response = JSONResponse({})
    identity.set_cookie(request, response, secret)
    return response


@router.delete("/me/devices/{device}")
async def sign_out(request: Request, device: str) -> JSONResponse:
    person, disk = await require_person(request), hall_of(request).disk
    for known in await disk.read(profiles.devices_of, person.id):
        if known.id[:_DEVICE_ID] == device:
            await disk.write(profiles.remove_device, person.id, known.id)
            return JSONResponse({})
    raise Refusal(404, "Your profile has no such device.")


@router.get("/me/push")
async def push_key(request: Request) -> JSONResponse:
    await require_person(request)
    return JSONResponse({"key": (await push.vapid_keys(hall_of(request)))[2]})


@router.put("/me/push")
async def subscribe(request: Request) -> JSONResponse:
    wish, person = await read_json(request, Subscription), await require_person(request)
    push.check_endpoint(wish.endpoint)
    hall, subscription = hall_of(request), json.dumps(wish.model_dump() | {"language": language()})
    with suppress(ValueError):
        await asyncio.to_thread(push.sealed, await push.vapid_keys(hall), "", subscription, {})
        await hall.disk.write(profiles.change_device, person.device, push=subscription)
        return JSONResponse({})
    raise Refusal(422, "The subscription's keys are not valid.")


@router.delete("/me/push")
async def unsubscribe(request: Request) -> JSONResponse:
    await hall_of(request).disk.write(
        profiles.change_device, identity.device_of(request), push=None
    )
    return JSONResponse({})


def profile_json(
    db: Connection, person: Person, most: int | None = limits.RESULTS_A_PAGE
) -> dict[str, Any]:
    devices = [
        {
            "id": device.id[:_DEVICE_ID],
            "label": device.label,
            "seen_at": device.seen_at,
            "is_this": device.id == person.device,
            "push": device.push is not None,
        }
        for device in profiles.devices_of(db, person.id)
    ]
    about = {"name": person.name, "has_recovery_code": person.has_recovery_code, "devices": devices}
    return about | history_json(results.of_player(db, person.id), most)
