"""Checks a game's balance targets over bot games. Exits with 1 if one is missed."""

import argparse
import sys

from benchmarks.balance import GAMES

import pentapolis
from pentapolis.cli.batches import print_table, running
from pentapolis.lab.lineup import Lineup
from pentapolis.lab.measuring.study import Study


def measure(asked: argparse.Namespace) -> bool:
    targets, missed = GAMES[asked.game], False
    with running(asked.workers, None, fresh=True) as run:
        tables = []
        for players in asked.players or pentapolis.load(asked.game).about.seats:
            game = pentapolis.load(asked.game, players, content=asked.content)
            for bots, checks in targets.contests(game).items():
                lineup = Lineup.of(game, bots, asked.seed)
                figures = Study(lineup, asked.games, run, False, targets.probe).figures
                title = f"{players} players: {', '.join(bot.split(':')[-1] for bot in bots)}"
                tables.append((title, [check.row(figures) for check in checks(game, figures)]))
    for title, rows in tables:
        print_table([title, "Figure (95% interval)", "Target", ""], rows)
        missed |= any(row[-1] == "missed" for row in rows)
    return missed


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.balance", description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--games", type=int, default=2000, help="for each line-up")
    parser.add_argument("--players", type=int, nargs="+", help="default: every count")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--workers", type=int)
    parser.add_argument("--content", help="a workbook or a folder of CSV")
    try:
        sys.exit(measure(parser.parse_args()))
    except pentapolis.PentapolisError as error:
        parser.error(str(error))
