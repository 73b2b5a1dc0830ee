"""Games that were already played, by people or bots, read from their records."""

import json
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from pentapolis.core.errors import BadArgument, BadRecord
from pentapolis.core.game import Game
from pentapolis.core.match import Match
from pentapolis.core.record import Record
from pentapolis.core.wording import counted, listed
from pentapolis.lab.measuring.gathered import Gathered
from pentapolis.lab.measuring.judging import Judge
from pentapolis.lab.measuring.notes import Notes
from pentapolis.lab.measuring.study import Evidence
from pentapolis.lab.measuring.watch import Watcher

LEAST_RECORDS = 2
_MOST_NAMED = 3

Shelf = Mapping[str, Callable[[], Record]]
"""A way to read each record, by its name. Thousands would not fit in memory together."""


class Archive(Evidence):
    """The finished games of one version: that with the most records, of those that fit `like`.

    `like` holds fields of a record, such as `players`. Figures of different versions never mix.
    """

    def __init__(self, shelf: Shelf, place: str, game_id: str, like: Mapping[str, object]) -> None:
        self.left_out: dict[str, list[str]] = {}
        """The names of the files that do not count, by the reason."""
        versions = self._by_version(shelf, game_id, like)
        files = max(versions, key=len, default=[])
        for others in versions:
            for file in others if others is not files else ():
                self._leave(file, "other players, options, rules or content")
        gathered = Gathered()
        if files:
            game = shelf[files[0]]().load_game()
            self._gather(game, {file: shelf[file] for file in files}, gathered)
        if len(gathered.rows) < LEAST_RECORDS:
            raise BadArgument(
                f"A report needs {LEAST_RECORDS} finished games of one version of {game_id}, and "
                f"{place} has {len(gathered.rows)}. {self.omissions()}".strip()
            )
        super().__init__(game, gathered)

    @classmethod
    def in_folder(cls, folder: Path, game_id: str, like: Mapping[str, object]) -> "Archive":
        if not folder.is_dir():
            raise BadArgument(f"Cannot read records from {folder}: there is no such folder.")
        files = sorted(folder.rglob("*.json"))
        shelf = {_name(file.relative_to(folder)): partial(Record.read, file) for file in files}
        return cls(shelf, str(folder), game_id, like)

    def omissions(self) -> str:
        """A sentence on the files that were left out, or ""."""
        reasons = []
        for why, names in self.left_out.items():
            more = [f"{len(names) - _MOST_NAMED:,} more"] * (len(names) > _MOST_NAMED)
            shown = listed(names[:_MOST_NAMED] + more)
            reasons.append(f"{counted(len(names), 'file')} ({why}): {shown}")
        return f"Left out: {'; '.join(reasons)}." if reasons else ""

    def _by_version(
        self, shelf: Shelf, game_id: str, like: Mapping[str, object]
    ) -> list[list[str]]:
        versions: dict[str, list[str]] = {}
        seen = set()
        for file, read in shelf.items():
            try:
                record = read()
            except BadRecord:
                self._leave(file, "not a readable record")
                continue
            setup = record.rules, record.players, record.options, record.content
            version = json.dumps(setup, sort_keys=True)
            played = hash((version, json.dumps(record.actions)))
            if record.game != game_id:
                self._leave(file, "another game")
            elif any(getattr(record, field) != value for field, value in like.items()):
                self._leave(file, "other players, options, rules or content")
            elif record.outcome is None and not _comes_to_an_end(record):
                self._leave(file, "not played to the end")
            elif played in seen:
                self._leave(file, "a copy of another")
            else:
                seen.add(played)
                versions.setdefault(version, []).append(file)
        return list(versions.values())

    def _gather(self, game: Game, shelf: Shelf, gathered: Gathered) -> None:
        judge = Judge(game)
        for file, read in shelf.items():
            match = Match(game, watched=False)
            try:
                record = read()
                match.replay(record.actions)
                record.check_outcome(match.state.outcome())
            except BadRecord:
                self._leave(file, "does not replay")
                continue
            notes, watcher, number = Notes(), Watcher(match, judge), len(gathered.rows)
            watcher.note(notes, number)
            row = watcher.row(number, record.names or game.about.seat_names[: game.players])
            gathered.add(number, notes, {**row, "file": file})

    def _leave(self, file: str, why: str) -> None:
        self.left_out.setdefault(why, []).append(file)


def _name(file: Path) -> str:
    return file.as_posix().encode(errors="replace").decode()


def _comes_to_an_end(record: Record) -> bool:
    """A record need not state its outcome."""
    try:
        return Match.from_record(record, watched=False).state.outcome() is not None
    except BadRecord:
        return False
