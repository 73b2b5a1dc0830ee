"""`pentapolis replay`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from pentapolis.cli.batches import Json
from pentapolis.cli.output import print_json, printable, result_line
from pentapolis.core.match import Match
from pentapolis.core.record import Record


def replay(
    record: Annotated[Path, typer.Argument(help="A saved game.")], as_json: Json = False
) -> None:
    """Check a record move by move, and tell the game as a spectator saw it."""
    stored = Record.read(record)
    match = Match.from_record(stored)
    game, outcome = match.game, match.state.outcome()
    names = _told_apart(stored.names, game.about.seat_names[: game.players])
    log = [event.text(names) for _, event in match.events_for(None)]
    if as_json:
        print_json(
            {
                "game": game.id,
                "rules": game.rules,
                "players": game.players,
                "options": game.options,
                "actions": len(match.history),
                "outcome": outcome.as_json() if outcome else None,
                "view": match.state.view(None),
                "log": log,
            }
        )
    else:
        unfinished = f"The game is unfinished after {len(match.history)} moves."
        print(printable("\n".join([*log, result_line(outcome, names) if outcome else unfinished])))


def _told_apart(names: Sequence[str] | None, seats: Sequence[str]) -> Sequence[str]:
    """Where two seats go by one name, as bots of a batch do, every name follows its seat's."""
    if names and all(names) and len({name.casefold() for name in names}) == len(names):
        return names
    pairs = zip(seats, names or [""] * len(seats), strict=True)
    return [f"{seat} ({name})" if name else seat for seat, name in pairs]
