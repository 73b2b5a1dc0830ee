"""The seats and hosts' rights that a profile holds, and a line about each of its tables.

A page names one by a *handle*, which is worth nothing without the cookie of a holder's device.
"""

import json
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from typing import Any

from sqlalchemy import Connection

from pentapolis.table import limits
from pentapolis.table.entry import Entry
from pentapolis.table.store import club, holdings, tables
from pentapolis.table.store.holdings import Holding
from pentapolis.table.store.tables import Heading
from pentapolis.table.tokens import digest

HANDLE = "held:"


def opens(heading: Heading, token_hash: str) -> bool:
    """Works for a damaged table too."""
    return token_hash == heading.host_hash or token_hash in heading.entry


def entry_of(heading: Heading) -> Entry | None:
    with suppress(ValueError, TypeError, LookupError, AttributeError):
        return Entry.from_json(json.loads(heading.entry))
    return None


def valid(db: Connection, given: Mapping[str, Sequence[str]]) -> dict[Heading, list[str]]:
    """Of some tokens by table, those that open it."""
    found = {
        heading: [token for token in given[heading.id] if opens(heading, digest(token))]
        for heading in tables.headings(db, list(given))
    }
    return {heading: tokens for heading, tokens in found.items() if tokens}


def keep(
    db: Connection, player: str, tokens: Mapping[Heading, Sequence[str]], borrowed: bool
) -> dict[str, dict[str, Any]]:
    for heading, given in tokens.items():
        entry = entry_of(heading)
        held = [Holding(player, digest(token), borrowed) for token in given]
        holdings.add(db, heading.id, held, finished=bool(entry and entry.outcome))
    return {heading.id: keys_at(db, player, heading.id) for heading in tokens}


def keys_at(db: Connection, player: str, table_id: str) -> dict[str, Any]:
    for heading in tables.headings(db, [table_id]):
        mine = [held for held in holdings.at_table(db, table_id) if held.player == player]
        keys = {HANDLE + held.token_hash: held.token_hash for held in mine}
        borrowed = [HANDLE + held.token_hash for held in mine if held.borrowed]
        return keys_json(heading, keys) | {"borrowed": borrowed}
    return no_keys()


def keys_json(heading: Heading, hashes: Mapping[str, str]) -> dict[str, Any]:
    """`hashes` has the hash that each token or handle stands for."""
    host = next((key for key, hashed in hashes.items() if hashed == heading.host_hash), None)
    seats = [key for key, hashed in hashes.items() if hashed in heading.entry]
    seats.sort(key=lambda key: heading.entry.index(hashes[key]))
    return {"seats": seats, "host": host, "borrowed": []}


def no_keys() -> dict[str, Any]:
    return {"seats": [], "host": None, "borrowed": []}


def home_json(db: Connection, player: str, belongs: bool) -> dict[str, Any]:
    """A player's own tables, those that await them first, and the other tables in the lobby."""
    mine = own_tables(db, player, limits.TABLES_A_LIST)
    mine.sort(key=lambda table: not (table.get("your_move") or table.get("stood_in")))
    own = {table["id"] for table in mine}
    headings = club.listed(db, limits.TABLES_A_LIST) if belongs else []
    listed = [summary(heading) for heading in headings if heading.id not in own]
    listed = [table for table in listed if table["status"] != "damaged"]
    return {"mine": mine, "listed": sorted(listed, key=lambda table: table["status"] != "lobby")}


def own_tables(db: Connection, player: str, most_finished: int | None) -> list[dict[str, Any]]:
    held = holdings.tables_of(db, player, False) | holdings.tables_of(
        db, player, True, most_finished
    )
    return [
        summary(heading, hashes)
        for heading, hashes in held.items()
        if heading.host_hash in hashes
        or (not heading.removed and any(opens(heading, hashed) for hashed in hashes))
    ]


def summary(heading: Heading, hashes: Collection[str] = ()) -> dict[str, Any]:
    told = {"id": heading.id, "changed_at": heading.changed_at, "removed": heading.removed}
    if heading.host_hash in hashes:
        told["host"] = HANDLE + heading.host_hash
    if (entry := entry_of(heading)) is None:
        return told | {"status": "damaged", "names": []}
    seats = [seat for seat in entry.seats if seat.token_hash in hashes]
    return told | {
        "game": entry.game,
        "version": entry.version,
        "status": entry.status,
        "names": entry.names,
        "player": entry.player,
        "your_move": any(entry.awaits(entry.seat_with(hashed)) for hashed in hashes),
        "stood_in": not entry.outcome and any(seat.is_person and seat.bot for seat in seats),
        "clock": entry.clock and entry.clock.as_wish(),
        "winners": entry.outcome["winners"] if entry.outcome else [],
    }
