"""Finds games by id: the folders of `pentapolis.games`, then other packages' entry points."""

import json
import os
import pkgutil
from collections.abc import Mapping
from contextlib import suppress
from functools import cache, lru_cache
from importlib import import_module
from pathlib import Path
from typing import Any

from pentapolis.core.content.files import read_sheets
from pentapolis.core.content.schema import Sheet, sheets_from_json
from pentapolis.core.content.understand import understand
from pentapolis.core.errors import BadArgument, PentapolisError, quoted, unknown
from pentapolis.core.game import Game
from pentapolis.core.options import settle_options, whole_number
from pentapolis.core.versions import read_version

_GROUP = "pentapolis.games"


@cache
def _built_in() -> dict[str, str]:
    folders = pkgutil.iter_modules(import_module(_GROUP).__path__)
    return {
        folder.name.replace("_", "-"): f"{_GROUP}.{folder.name}:GAME"
        for folder in folders
        if folder.ispkg
    }


@cache
def _plug_ins() -> dict[str, str]:
    from importlib.metadata import entry_points  # slow, and seldom needed

    return {point.name: point.value for point in entry_points(group=_GROUP)}


def list_games() -> list[str]:
    """The id of every installed game."""
    return sorted({*_built_in(), *_plug_ins()})


def game_class(game_id: object) -> type[Game]:
    target = isinstance(game_id, str) and (_built_in().get(game_id) or _plug_ins().get(game_id))
    if not target:
        raise unknown("game", game_id, list_games())
    try:
        found: type[Game] = pkgutil.resolve_name(target)
    except (ImportError, AttributeError) as error:
        raise PentapolisError(f"The game {game_id} cannot be loaded: {error}") from error
    return found


def game_classes() -> list[type[Game]]:
    """Every game that loads. A broken plug-in is reported when it is asked for by name."""
    found = []
    for game_id in list_games():
        with suppress(PentapolisError):
            found.append(game_class(game_id))
    return found


def load(
    game_id: str,
    players: int | None = None,
    options: Mapping[str, object] | None = None,
    content: str | os.PathLike[str] | None = None,
    rules: int | None = None,
) -> Game:
    """Set a game up.

    `players` defaults to the fewest. `content` is a workbook, a folder of CSV or one table's CSV;
    tables that it lacks are the game's own. `rules` pins a rules version and its content.
    """
    kind = game_class(game_id)
    if content is None:
        return load_stored(game_id, players, options, {}, rules)
    if not isinstance(content, str | os.PathLike):
        raise BadArgument(f"Content is a path, not {quoted(content)}.")
    version = read_version(kind, Path(content), game_classes)
    return set_up(kind, players, options, version.sheets, rules)


def load_stored(
    game_id: object, players: object, options: object, content: object, rules: object
) -> Game:
    """`load` for content as a record holds it. Games that are set up alike are shared."""
    kind = game_class(game_id)
    settled = settle_options(kind.offered_options, {} if options is None else options)
    return _shared(
        kind.id, _players(kind, players), json.dumps([settled, content]), _rules(kind, rules)
    )


@lru_cache(maxsize=64)
def _shared(game_id: str, players: int, options_and_content: str, rules: int) -> Game:
    kind = game_class(game_id)
    options, content = json.loads(options_and_content)
    return set_up(kind, players, options, sheets_from_json(content, kind.tables), rules)


def set_up(
    kind: type[Game], players: object, options: Any, sheets: Mapping[str, Sheet], rules: object
) -> Game:
    """`load` for sheets that have been read already."""
    version = _rules(kind, rules)
    return kind(
        _players(kind, players),
        settle_options(kind.offered_options, {} if options is None else options),
        understand(kind.tables, {**_own_sheets(kind, version), **sheets}),
        version,
    )


def _own_sheets(kind: type[Game], rules: int) -> dict[str, Sheet]:
    """`content/rules-N/` keeps the tables that the step from version N to N + 1 changed."""
    if not kind.tables:
        return {}
    folder = kind.folder() / "content"
    sheets = read_sheets(folder, kind.tables)
    for version in range(kind.latest_rules - 1, rules - 1, -1):
        if (older := folder / f"rules-{version}").is_dir():
            sheets.update(read_sheets(older, kind.tables))
    return sheets


def _players(kind: type[Game], players: object) -> int:
    seats = kind.about.seats
    count = seats[0] if players is None else whole_number(players, seats)
    if count is None:
        allowed = f"{seats[0]} to {seats[-1]}" if len(seats) > 1 else f"exactly {seats[0]}"
        raise BadArgument(f"{kind.about.title} is for {allowed} players, not {quoted(players)}.")
    return count


def _rules(kind: type[Game], rules: object) -> int:
    latest = kind.latest_rules
    version = latest if rules is None else whole_number(rules, range(1, latest + 1))
    if version is None:
        raise BadArgument(
            f"{kind.about.title} has no rules version {quoted(rules)}: the newest that this "
            f"Pentapolis knows is {latest}."
        )
    return version
