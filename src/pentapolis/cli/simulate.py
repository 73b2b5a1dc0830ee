"""`pentapolis simulate`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from pentapolis.cli import batches
from pentapolis.cli.batches import print_table, span
from pentapolis.cli.output import print_json


def simulate(
    game: batches.GameId,
    players: batches.Players = None,
    games: batches.Games = 1000,
    bots: batches.Bots = "greedy",
    seed: batches.Seed = 0,
    workers: batches.Workers = None,
    option: batches.Options = None,
    content: batches.ContentPath = None,
    records: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Save each game's record in this folder.")
    ] = None,
    scheduler: batches.Scheduler = None,
    fresh: batches.Fresh = False,
    force: batches.Force = False,
    as_json: batches.Json = False,
) -> None:
    """Let bots play many games, rotated through the seats, and count who wins."""
    from pentapolis.lab.record_folder import RecordFolder
    from pentapolis.lab.simulate import simulate as play

    lineup = batches.lineup(game, players, bots, seed, option, content)
    with batches.running(workers, scheduler, fresh, records) as run:
        result = play(lineup, games, run, RecordFolder(records, force) if records else None)
    if as_json:
        print_json(result)
    else:
        _print(lineup.game.about.title, result)


def _print(title: str, result: dict[str, Any]) -> None:
    games, bots = result["games"], result["bots"]
    print(
        f"{title}, {result['players']} players, seed {result['seed']}: {games:,} games between "
        f"{', '.join(bot['name'] for bot in bots)} bots in {result['seconds']:.1f} s.\n"
        f"A game has {result['mean_rounds']:.1f} rounds and "
        f"{result['decisions'] / games:.0f} decisions on average."
    )

    def line(name: str, wins: float, interval: list[float], score: float) -> list[str]:
        return [name, f"{wins:,.1f}", f"{wins / games:.1%}", span(interval), f"{score:.1f}"]

    columns = "Wins", "Rate", "95% interval", "Mean score"
    if len(bots) > 1:
        rows = [line(bot["name"], bot["wins"], bot["interval"], bot["mean_score"]) for bot in bots]
        print_table(["Bot", *columns], rows)
    seats = zip(
        result["seat_wins"], result["seat_intervals"], result["seat_mean_scores"], strict=True
    )
    print_table(["Seat", *columns], [line(str(at), *seat) for at, seat in enumerate(seats)])
    endings = result["endings"].items()
    print_table(
        ["Ending", "Games", "Share"],
        [[reason, f"{count:,}", f"{count / games:.1%}"] for reason, count in endings],
    )
