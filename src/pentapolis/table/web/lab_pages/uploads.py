"""What a designer's uploaded files make together."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from pentapolis.core.content.files import Upload
from pentapolis.core.content.problems import ContentError, Problem
from pentapolis.core.content.schema import Sheet
from pentapolis.core.game import Game
from pentapolis.core.registry import game_classes, load, set_up
from pentapolis.core.versions import read_version
from pentapolis.lab.edits import edits
from pentapolis.lab.spreadsheets import load_for_all


@dataclass(frozen=True)
class Draft:
    files: list[dict[str, Any]]
    """Those that still count."""
    problems: list[Problem]
    game: Game | None = None
    edits: Sequence[str] = ()

    def playable(self) -> Game:
        if self.game is None:
            raise ContentError(self.problems)
        return self.game

    def as_json(self) -> dict[str, Any]:
        problems = list(map(vars, self.problems))
        return {"files": self.files, "problems": problems, "edits": self.edits}


def read_draft(kind: type[Game], files: Sequence[Upload]) -> Draft:
    """Each table comes from the last file that holds it."""
    sheets: dict[str, Sheet] = {}
    holders: dict[str, str] = {}
    unread: dict[str, list[str]] = {}
    problems: list[Problem] = []
    for file in files:
        try:
            found, unread[file.name] = read_version(kind, file, game_classes)
        except ContentError as error:
            problems += error.problems
        else:
            sheets.update(found)
            holders.update(dict.fromkeys(found, file.name))
    counting = [
        {
            "name": file.name,
            "tables": [table for table, holder in holders.items() if holder == file.name],
            "unread": unread.get(file.name, []),
        }
        for file in files
        if file.name in holders.values() or file.name not in unread
    ]
    try:
        game = load_for_all(kind.about.seats, lambda seats: set_up(kind, seats, {}, sheets, None))
    except ContentError as error:
        problems += error.problems
    if problems:
        return Draft(counting, problems)
    return Draft(counting, [], game, edits(load(kind.id), game))
