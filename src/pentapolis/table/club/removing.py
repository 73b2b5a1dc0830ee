"""Taking a player, a table or a message out of the club."""

from contextlib import suppress

from sqlalchemy import Connection

from pentapolis.table.club import keyrings, lobby, seating
from pentapolis.table.play.hall import Hall
from pentapolis.table.play.table import Table, exclusive
from pentapolis.table.refusal import Refusal
from pentapolis.table.store import holdings, profiles, tables
from pentapolis.table.store.tables import Heading
from pentapolis.table.tokens import digest, new_token


async def remove_player(hall: Hall, player: str) -> None:
    """Tables that were theirs alone go too. At the others, nobody is left waiting for them."""
    for heading, hashes in (await hall.disk.read(_owned, player)).items():
        entry, is_host = keyrings.entry_of(heading), heading.host_hash in hashes
        if entry is None:
            continue
        if is_host and {seat.token_hash for seat in entry.seats} <= {"", *hashes}:
            await remove_table(hall, heading.id)
        elif not (entry.outcome or heading.removed):
            with suppress(Refusal):  # a damaged table must not keep a player in the club
                table = await hall.open(heading.id)
                for hashed in hashes:
                    await seating.expel(table, hashed)
                if is_host:
                    await lobby.set_listed(table, False)
            if is_host:
                await hall.disk.write(tables.set_host, heading.id, digest(new_token()))
    await hall.disk.write(profiles.remove, player)


async def remove_table(hall: Hall, table_id: str) -> None:
    """Its host cannot restore it, unless the server's owner gives them a new link."""
    await hall.disk.write(tables.set_host, table_id, digest(new_token()))
    await hall.remove(table_id)


@exclusive
async def remove_message(table: Table, name: str, text: str) -> None:
    """Every public line that says this."""
    kept = [one for one in table.messages if one.whisper or (one.name, one.text) != (name, text)]
    await table.commit(table.entry, chat=kept)


def _owned(db: Connection, player: str) -> dict[Heading, set[str]]:
    """Without the tokens that they only borrowed from another player."""
    found = holdings.tables_of(db, player, False) | holdings.tables_of(db, player, True)
    for heading, hashes in found.items():
        owners = holdings.owners(db, heading.id)
        hashes.difference_update(hashed for hashed in owners if owners[hashed] != player)
    return found
