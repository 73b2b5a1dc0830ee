"""A designer's version of a game, from the file or folder that they hand in."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from pentapolis.core.content.claims import assign, resembles
from pentapolis.core.content.files import Upload, all_sheets, read_sheets
from pentapolis.core.content.problems import BadPhrase, blaming
from pentapolis.core.content.schema import Sheet
from pentapolis.core.content.understand import understand
from pentapolis.core.game import Game

HELP_SHEET = "Read me"

Games = Callable[[], Iterable[type[Game]]]


class Version(NamedTuple):
    sheets: dict[str, Sheet]
    """By table. It need not have them all."""
    unread: list[str]
    """The other sheets and files."""


def read_version(kind: type[Game], source: Path | Upload, installed: Games) -> Version:
    """The `installed` games are loaded only for content that does not fit this one."""
    with blaming(source.name if isinstance(source, Upload) else str(source)):
        found = all_sheets(source, kind.tables)
        try:
            sheets = assign(found, kind.tables, _own(kind))
        except BadPhrase:
            _refuse_another_games(found, kind, installed)
            raise
        if understand([table for table in kind.tables if table.name in sheets], sheets).problems():
            _refuse_another_games(found, kind, installed)
    read = {sheet.source for sheet in sheets.values()}
    spare = (
        sheet for sheet in found if sheet.source not in read and HELP_SHEET not in sheet.titles
    )
    return Version(
        sheets, [each.source for each in spare if each.fault or any(map(any, each.lines))]
    )


def _own(kind: type[Game]) -> dict[str, Sheet]:
    return read_sheets(kind.folder() / "content", kind.tables) if kind.tables else {}


def _refuse_another_games(sheets: Sequence[Sheet], kind: type[Game], installed: Games) -> None:
    def familiar_tables(game: type[Game]) -> int:
        own = _own(game)
        return sum(any(resembles(sheet, table, own) for sheet in sheets) for table in game.tables)

    if familiar_tables(kind):
        return
    owner = max([kind, *installed()], key=familiar_tables)
    if owner is not kind:
        raise BadPhrase(
            f"This is content for {owner.about.title}, not for {kind.about.title}.",
            f"Use it with the game {owner.id}.",
        )
