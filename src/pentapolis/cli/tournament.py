"""`pentapolis tournament`."""

from typing import Annotated

import typer

from pentapolis.cli import batches
from pentapolis.cli.output import print_json
from pentapolis.core.registry import load


def tournament(
    game: batches.GameId,
    bots: Annotated[str, typer.Option(metavar="A,B,...", help="The bots to rate.")],
    players: Annotated[int | None, typer.Option(help="Default: the fewest.")] = None,
    games: batches.Games = 600,
    seed: batches.Seed = 0,
    workers: batches.Workers = None,
    option: batches.Options = None,
    content: batches.ContentPath = None,
    scheduler: batches.Scheduler = None,
    fresh: batches.Fresh = False,
    as_json: batches.Json = False,
) -> None:
    """Rate bots, by playing every grouping of them with seats rotated."""
    from pentapolis.lab.tournament import tournament as play

    set_up = load(game, players, batches.option_values(option), content)
    with batches.running(workers, scheduler, fresh) as run:
        result = play(set_up, batches.bot_names(bots), games, seed, run)
    if as_json:
        print_json(result)
        return
    print(
        f"{set_up.about.title}, {set_up.players} players, seed {seed}: {result['games']:,} games.\n"
        "A lead of 400 in rating means odds of ten to one."
    )
    batches.print_table(
        ["Bot", "Rating", "95% interval", "Games", "Won", "95% interval"],
        [
            [
                bot["name"],
                f"{bot['rating']:.0f}",
                "{:.0f} to {:.0f}".format(*bot["rating_interval"]),
                f"{bot['games']:,}",
                f"{bot['win_rate']:.1%}",
                batches.span(bot["interval"]),
            ]
            for bot in result["bots"]
        ],
    )
