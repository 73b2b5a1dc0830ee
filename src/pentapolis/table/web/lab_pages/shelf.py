"""The versions of a game that the lab can work on: the original, and those that were saved."""

import asyncio
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import StringConstraints

from pentapolis.core.game import Game
from pentapolis.core.registry import load, load_stored
from pentapolis.table.store import versions
from pentapolis.table.store.disk import Disk
from pentapolis.table.store.versions import Version
from pentapolis.table.web.catalogue import find_game

ORIGINAL, ORIGINAL_NAME = "original", "Original"

Id = Annotated[str, StringConstraints(pattern=r"^[a-z0-9]{1,40}$")]


async def version_of(disk: Disk, game_id: str, version_id: str | None) -> Version:
    kind = find_game(game_id)
    if version_id and version_id != ORIGINAL:
        return await disk.read(versions.find, kind.id, version_id)
    game = await asyncio.to_thread(load, kind.id)
    return Version(ORIGINAL, kind.id, ORIGINAL_NAME, game.rules, game.content.as_json(), ())


def stored_id(version: Version) -> str | None:
    return None if version.id == ORIGINAL else version.id


async def game_of(
    version: Version, players: int | None = None, options: Mapping[str, Any] | None = None
) -> Game:
    arguments = version.game, players, options, version.content, version.rules
    return await asyncio.to_thread(load_stored, *arguments)
