"""`pentapolis play`."""

import random
import secrets
from pathlib import Path
from typing import Annotated

import typer

from pentapolis.bots.play import rivals_around, seat_bots
from pentapolis.cli import batches
from pentapolis.core.errors import BadArgument
from pentapolis.core.match import Match
from pentapolis.core.record import Record
from pentapolis.core.registry import game_class, load
from pentapolis.core.saving import Target


def play(
    game: batches.GameId,
    players: Annotated[int | None, typer.Option(help="Default: you and the bots.")] = None,
    bots: Annotated[
        str, typer.Option(metavar="A,B,...", help="One for all rivals, or one each.")
    ] = "normal",
    seat: Annotated[int | None, typer.Option(help="Your seat, from 0. Default: by lot.")] = None,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same dice.")] = None,
    option: batches.Options = None,
    content: batches.ContentPath = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Keep the game here as you play.")
    ] = None,
    resume: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Go on with a saved game.")
    ] = None,
    force: batches.Force = False,
) -> None:
    """Play against bots in the terminal."""
    from pentapolis.cli.terminal_game import YOU, TerminalGame

    rivals = batches.bot_names(bots)
    seed = secrets.randbits(63) if seed is None else seed
    dice = random.Random(f"{seed}/dice")
    if resume:
        record = Record.read(resume)
        if record.game != game_class(game).id:
            raise BadArgument(f"{resume} is a game of {record.game}, not of {game}.")
        if players or option or content:
            raise BadArgument("A resumed game keeps its players, options and content.")
        match = Match.from_record(record, dice)
        yours = (at for at, name in enumerate(record.names or ()) if name.endswith(YOU))
        usual_seat = next(yours, 0)
    else:
        count = len(rivals) + 1 if players is None and len(rivals) > 1 else players
        match = Match(load(game, count, batches.option_values(option), content), dice)
        usual_seat = random.Random(f"{seed}/seats").randrange(match.game.players)
    file = save or resume
    is_resumed = bool(file and resume and file.resolve() == resume.resolve())
    target = Target(file, force or is_resumed) if file else None
    you = match.game.viewer(usual_seat if seat is None else seat)
    seated = seat_bots(rivals_around(you, rivals, match.game.players), seed)
    with batches.saving_failures(None):
        TerminalGame(match, you, seated, target).run()
