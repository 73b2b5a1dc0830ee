"""`pentapolis tournament`."""

import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pentapolis.cli import batches
from pentapolis.cli.output import print_json, printable
from pentapolis.core.errors import BadArgument, quoted
from pentapolis.core.registry import load
from pentapolis.core.saving import Target

if TYPE_CHECKING:
    from pentapolis.lab.tournament.standings import Standings

_YARDSTICKS = "random,easy,greedy"
_GAMES, _GAMES_EACH = 600, 100
_TIME = re.compile(r"([0-9]{1,6}(?:\.[0-9]{1,6})?) ?(ms|s|)")


def tournament(
    game: batches.GameId,
    bots: Annotated[
        str | None,
        typer.Option(metavar="A,B,...", help=f"The bots to rate. Beside entries: {_YARDSTICKS}."),
    ] = None,
    entries: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR",
            help="Rate each NAME.py here, which has a class Bot. This runs their code with your "
            "rights: it is no sandbox.",
        ),
    ] = None,
    move_time: Annotated[
        str | None,
        typer.Option(metavar="TIME", help="A slower move forfeits, as in 200ms. Default: 30s."),
    ] = None,
    memory: Annotated[
        int, typer.Option(metavar="MB", min=64, help="The most that an entry may use.")
    ] = 1024,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE.html", help="The page. For entries: GAME-tournament.html."),
    ] = None,
    records: Annotated[Path | None, typer.Option(metavar="DIR", help="Save every game.")] = None,
    players: Annotated[int | None, typer.Option(help="Default: the fewest.")] = None,
    games: Annotated[
        int | None,
        typer.Option(help=f"Default: {_GAMES}, or with entries {_GAMES_EACH} for each bot."),
    ] = None,
    seed: batches.Seed = 0,
    workers: batches.Workers = None,
    option: batches.Options = None,
    content: batches.ContentPath = None,
    scheduler: batches.Scheduler = None,
    fresh: batches.Fresh = False,
    force: batches.Force = False,
    as_json: batches.Json = False,
) -> None:
    """Rate bots, or a folder of entries, with seats rotated."""
    from pentapolis.lab.record_folder import RecordFolder
    from pentapolis.lab.tournament.director import tournament as play
    from pentapolis.lab.tournament.entrants import entrants
    from pentapolis.lab.tournament.page import page
    from pentapolis.lab.tournament.processes import Limits
    from pentapolis.lab.tournament.refereeing import Terms

    set_up = load(game, players, batches.option_values(option), content)
    limits = Limits(Limits.seconds if move_time is None else _seconds(move_time), memory)
    forfeits = entries is not None or move_time is not None
    out = out or (Path(f"{set_up.id}-tournament.html") if forfeits else None)
    target = out and Target(out, force, remakes="tournament")
    listed = bots or (_YARDSTICKS if entries else "")
    with batches.running(workers, scheduler, fresh, records) as run:
        field = entrants(batches.bot_names(listed) if listed else [], entries)
        if games is None:
            games = _GAMES_EACH * len(field) // set_up.players if entries else _GAMES
        terms = Terms(set_up, tuple(field), seed, limits, forfeits)
        standings = play(terms, games, run, RecordFolder(records, force) if records else None)
        if target:
            target.write(page(standings))
    if as_json:
        print_json(standings.as_json())
    else:
        _print(standings)
    if out:
        print(printable(f"\nThe page is {out}"), file=sys.stderr if as_json else sys.stdout)


def _seconds(text: str) -> float:
    time = _TIME.fullmatch(text.strip())
    if not time or float(time[1]) == 0:
        raise BadArgument(f"A move's time is written as in 200ms or 2s, not as {quoted(text)}.")
    return float(time[1]) / (1000 if time[2] == "ms" else 1)


def _print(standings: "Standings") -> None:
    game, result = standings.terms.game, standings.as_json()
    print(
        f"{game.about.title}, {game.players} players, seed {result['seed']}: "
        f"{result['games']:,} games.\nA lead of 400 in rating means odds of ten to one."
    )
    batches.print_table(
        ["Bot", "Rating", "95% interval", "Games", "Won", "95% interval"],
        [
            [
                bot["name"],
                "-" if standing.forfeited_all else f"{rating.points:.0f}",
                "-" if standing.forfeited_all else "{:.0f} to {:.0f}".format(*rating.interval),
                f"{bot['games']:,}",
                f"{bot['win_rate']:.1%}",
                batches.span(bot["interval"]),
            ]
            for bot, (_, standing, rating) in zip(result["bots"], standings.ranking, strict=True)
        ],
    )
    for _, bot, _ in standings.ranking:
        if bot.forfeits:
            lost = f"{bot.entrant.name} forfeited {bot.forfeits.total()} of {bot.games} games"
            print(printable(f"\n{lost}{', and was withdrawn' if bot.withdrawn else ''}."))
            for forfeit in bot.examples.values():
                print(printable(" ".join([" ", "It", *str(forfeit).split()])))
