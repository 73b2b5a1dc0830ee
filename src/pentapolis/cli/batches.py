"""What the commands that play batches of games share: options, progress and failures."""

import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pentapolis.bots.play import BotFailure
from pentapolis.cli.output import printable
from pentapolis.core.errors import BadArgument, PentapolisError, quoted
from pentapolis.core.registry import game_class, load
from pentapolis.core.saving import unused
from pentapolis.lab.lineup import Lineup

if TYPE_CHECKING:
    from pentapolis.lab.runs import Run

GameId = Annotated[str, typer.Argument(metavar="GAME", help="See `pentapolis games`.")]
Players = Annotated[int | None, typer.Option(help="Default: one for each bot, or the fewest.")]
Games = Annotated[int, typer.Option(help="How many games to play.")]
Bots = Annotated[
    str,
    typer.Option(
        metavar="A,B,...",
        help="One for all seats, or one a seat: random, greedy, search, learned or module:Class.",
    ),
]
Seed = Annotated[int, typer.Option(help="The same seed gives the same games.")]
Workers = Annotated[int | None, typer.Option(help="Processes to play in. Default: one a core.")]
Options = Annotated[
    list[str] | None, typer.Option("--option", metavar="K=V", help="A game option. Repeatable.")
]
ContentPath = Annotated[
    Path | None, typer.Option(help="A workbook, a folder of CSV or one table's CSV.")
]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on the Dask cluster at this address.")
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Fresh = Annotated[bool, typer.Option("--fresh", help="Reuse no games of an earlier run.")]
Force = Annotated[bool, typer.Option("--force", help="Replace files that are already there.")]


def bot_names(listed: str) -> list[str]:
    return [name.strip() for name in listed.split(",")]


def lineup(
    game: str,
    players: int | None,
    bots: str,
    seed: int,
    options: Sequence[str] | None,
    content: Path | None,
) -> Lineup:
    names = bot_names(bots)
    if players is None and len(names) > 1:
        seats = game_class(game).about.seats
        players = min(max(len(names), seats[0]), seats[-1])  # a misfit is then blamed on the bots
    return Lineup.of(load(game, players, option_values(options), content), names, seed)


def option_values(pairs: Sequence[str] | None) -> dict[str, str]:
    values = {}
    for pair in pairs or ():
        name, equals, value = pair.partition("=")
        if not equals:
            raise BadArgument(f"An option is written NAME=VALUE, not {quoted(pair)}.")
        values[name.strip()] = value
    return values


def cache(name: str) -> Path:
    from platformdirs import user_cache_path

    return user_cache_path("pentapolis", appauthor=False) / name


@contextmanager
def running(
    workers: int | None, scheduler: str | None, fresh: bool, records: Path | None = None
) -> Iterator["Run"]:
    """A run that shows progress, can be resumed, and saves the game in which a bot fails."""
    from pentapolis.cli.progress import Bar
    from pentapolis.lab.crew import Crew
    from pentapolis.lab.runs import Run

    try:
        with (
            saving_failures(records),
            redirect_stdout(sys.stderr),  # a bot's printing must not spoil the results
            closing(Bar()) as bar,
            Run(Crew(workers, scheduler), bar, cache("unfinished"), fresh) as run,
        ):
            yield run
    except KeyboardInterrupt:
        print("Stopped. The same command will carry on from here.", file=sys.stderr)
        raise typer.Exit(130) from None


@contextmanager
def saving_failures(folder: Path | None = None) -> Iterator[None]:
    """Report a bot's failure with a record that stops at the decision that it failed."""
    try:
        yield
    except BotFailure as failure:
        path = (folder or Path(tempfile.mkdtemp(prefix="pentapolis-"))) / "bot-failure.json"
        path = unused(path) if path.exists() else path
        failure.record.write(path)
        raise PentapolisError(f"{failure}\nThe game up to that move is saved in {path}") from None


def print_table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """Plain columns after a blank line: the first to the left, the others to the right."""
    lines = [[printable(cell) for cell in line] for line in (header, *rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    print()
    for first, *others in lines:
        cells = (cell.rjust(width) for cell, width in zip(others, widths[1:], strict=True))
        print(first.ljust(widths[0]), *cells, sep="   ")


def span(interval: Sequence[float]) -> str:
    return f"{interval[0]:.1%} to {interval[1]:.1%}"
