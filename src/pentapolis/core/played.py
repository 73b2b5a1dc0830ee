"""A record opened for study: its own game, and every position of it."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from pentapolis.core.errors import BadArgument, BadRecord, quoted
from pentapolis.core.game import Game
from pentapolis.core.match import Match
from pentapolis.core.outcome import Outcome
from pentapolis.core.record import Record
from pentapolis.core.state import State


@dataclass(frozen=True)
class PlayedGame:
    game: Game
    """Set up with the record's own content."""
    names: tuple[str, ...] | None
    outcome: Outcome | None
    """`None` if the game is unfinished."""
    actions: tuple[int, ...] = field(repr=False)
    final_state: State = field(repr=False)

    def positions(self) -> Iterator[tuple[State, int]]:
        """Each action, chance's too, with the state before it. The states are yours to keep."""
        state = self.game.new_state()
        for action in self.actions:
            yield state.copy(), action
            state.advance(action)


def load_record(path: str | os.PathLike[str]) -> PlayedGame:
    """Open a record, and check it move by move."""
    if not isinstance(path, str | os.PathLike):
        raise BadArgument(f"A record is opened by its path, not by {quoted(path)}.")
    try:
        record = Record.read(Path(path))
        match = Match.from_record(record, watched=False)
    except BadRecord as error:
        if isinstance(error.__cause__, OSError):  # which names the file already
            raise
        raise BadRecord(f"{path}: {error}") from error
    names = tuple(record.names) if record.names else None
    actions = tuple(step.action for step in match.history)
    return PlayedGame(match.game, names, match.state.outcome(), actions, match.state)
