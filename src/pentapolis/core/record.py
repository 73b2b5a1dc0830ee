"""A game on disk: the save, the replay, the bug report and the test fixture."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from pentapolis.core.errors import BadRecord, PentapolisError, quoted
from pentapolis.core.game import Game
from pentapolis.core.outcome import Outcome
from pentapolis.core.registry import load_stored
from pentapolis.core.saving import replace_file

FORMAT = 1
MOST_BYTES = 8_000_000

_TEXT = r'"(?:[^"\\]|\\.)*+"'
_WHOLE_ACTIONS = re.compile(rf'"actions"\s*:\s*\[((?:\s*+{_TEXT}\s*+,?)*+)(?!\s*\])')
_FIELDS = {
    "game": (str, "a game's id"),
    "rules": (int, "a whole number"),
    "players": (int, "a whole number"),
    "options": (dict, "an object"),
    "content": (dict, "an object"),
    "actions": (list, "a list of texts"),
}


@dataclass(frozen=True)
class Record:
    game: str
    rules: int
    players: int
    options: Mapping[str, str | bool]
    content: Mapping[str, Any]
    actions: Sequence[str]
    """Every action as text, chance's too."""
    outcome: Mapping[str, Any] | None = None
    """If present, a replay must arrive at it."""
    names: Sequence[str] | None = None
    """Who sat in each seat."""
    bots: Sequence[str] | None = None
    """The bot that played each seat, or "" for a person."""

    @classmethod
    def of(cls, game: Game, actions: Sequence[str], outcome: Outcome | None = None) -> "Record":
        result = outcome.as_json() if outcome else None
        content = game.content.as_json()
        return cls(game.id, game.rules, game.players, dict(game.options), content, actions, result)

    @classmethod
    def read(cls, path: Path) -> "Record":
        try:
            with path.open("rb") as file:
                return cls.parse(file.read(MOST_BYTES + 1))
        except OSError as error:
            raise BadRecord(f"Cannot read {path}: {error.strerror}.") from error

    @classmethod
    def parse(cls, data: bytes) -> "Record":
        if len(data) > MOST_BYTES:
            raise BadRecord(f"The record is over the limit of {MOST_BYTES // 10**6} MB.")
        try:
            return cls.from_json(json.loads(data))
        except json.JSONDecodeError as error:
            raise BadRecord(
                f"The record is truncated or is not JSON: {error.msg} "
                f"(line {error.lineno}, column {error.colno}){_last_whole_move(error.doc)}."
            ) from error
        except BadRecord:
            raise
        except (ValueError, RecursionError) as error:
            raise BadRecord("The record is not readable JSON.") from error

    @classmethod
    def from_json(cls, data: object) -> "Record":
        if not isinstance(data, dict) or type(data.get("format")) is not int or data["format"] < 1:
            raise BadRecord("This is not a Pentapolis record: it has no format version.")
        if data["format"] > FORMAT:
            raise BadRecord(
                f"The record is from a newer Pentapolis: its format is {quoted(data['format'])}, "
                f"and this version reads up to {FORMAT}."
            )
        for key, (kind, wanted) in _FIELDS.items():
            if type(data.get(key)) is not kind:
                raise BadRecord(f"The record's {key!r} must be {wanted}.")
        seats: dict[str, Any] = {key: data.get(key) for key in ("names", "bots")}
        for key, texts in seats.items():
            if texts is not None and not _is_name_list(texts, data["players"]):
                raise BadRecord(f"The record's {key!r} must be one text for each player.")
        return cls(**{key: data[key] for key in _FIELDS}, outcome=data.get("outcome"), **seats)

    def as_json(self) -> dict[str, Any]:
        return {"format": FORMAT, **asdict(self)}

    def as_bytes(self) -> bytes:
        return (json.dumps(self.as_json(), indent=1) + "\n").encode()

    def write(self, path: Path) -> None:
        """Replace the file in one step, so that a crash leaves the old record whole."""
        replace_file(path, self.as_bytes())

    def load_game(self) -> Game:
        try:
            return load_stored(self.game, self.players, self.options, self.content, self.rules)
        except PentapolisError as error:
            raise BadRecord(f"The record's game cannot be set up. {error}") from error

    def check_outcome(self, replayed: Outcome | None) -> None:
        if self.outcome is None or (replayed and replayed.as_json() == self.outcome):
            return
        fault = "gives another result" if replayed else "leaves the game unfinished"
        raise BadRecord(
            f"The record was cut short or edited: its last move, move {len(self.actions)}, {fault}."
        )


def _last_whole_move(text: str) -> str:
    actions = _WHOLE_ACTIONS.search(text)
    return f", after move {len(re.findall(_TEXT, actions[1]))}" if actions else ""


def _is_name_list(names: object, players: int) -> bool:
    return (
        isinstance(names, list)
        and len(names) == players
        and all(isinstance(name, str) for name in names)
    )
