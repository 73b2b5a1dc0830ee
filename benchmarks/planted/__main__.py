"""`python -m benchmarks.planted`: how many planted effects a report finds, and its false alarms."""

import argparse
import json
import subprocess
import sys
from statistics import fmean

from benchmarks.planted.truth import Games, Truth

DECKS = {
    "elasund": ("buildings", 2),
    "empirebuilder": ("Age I", 4),
    "lineage": ("resources", 2),
    "micro-architects": ("requirements", 4),
    "rebuild": ("zones", 2),
}
"""The deck in which a game's cards are planted, and how many."""

parser = argparse.ArgumentParser(prog="python -m benchmarks.planted", description=__doc__)
parser.add_argument("--game", action="append", choices=DECKS, help="only this; repeatable")
parser.add_argument("--size", type=float, default=5, help="of the effects, in wins in 100")
parser.add_argument("--games", type=int, default=2000, help="as for `lab report`")
parser.add_argument("--reports", type=int, default=2, help="for each game and method")
parser.add_argument("--truth-games", type=int, default=1500, help="to find the true effects")
parser.add_argument(
    "--old", metavar="PYTHON", help="one with release 0.1.0, to give equal CPU time"
)


def report(python: str, **request: object) -> dict:
    command = [python, "-m", "benchmarks.planted.trial"]
    done = subprocess.run(command, input=json.dumps(request), stdout=-1, text=True, check=True)
    return json.loads(done.stdout)


def row(title: str, truth: Truth, reports: list[dict]) -> str:
    names = [
        (bonus, effect, said, low, high)
        for each in reports
        for bonus, effect, said, (low, high) in zip(
            truth.plot.bonuses, truth.effects, each["said"], each["intervals"], strict=True
        )
    ]
    found = [bonus * said > 0 for bonus, _, said, _, _ in names if bonus]
    alarms = [said != 0 and bonus * said <= 0 for bonus, _, said, _, _ in names]
    held = [low <= effect <= high for _, effect, _, low, high in names]
    reach = fmean((high - low) / 2 for bonus, _, _, low, high in names if bonus)
    cells = [
        f"{fmean(each['games'] for each in reports):,.0f}",
        f"{fmean(each['seconds'] for each in reports):.0f}",
        *(f"{sum(counts)} of {len(counts)}" for counts in (found, alarms, held)),
        f"±{100 * reach:.1f}",
    ]
    return f"| {title} | {' | '.join(cells)} |"


if __name__ == "__main__":
    args = parser.parse_args()
    print(
        "| | `--games` | CPU, s | Found | False alarms | Intervals that hold | Planted, to within |"
    )
    print("|---|--:|--:|--:|--:|--:|--:|")
    for game in args.game or DECKS:
        deck, count = DECKS[game]
        truth = Games(game, deck, args.truth_games).planted(count, args.size / 100)
        sizes = ", ".join(f"{100 * effect:+.1f}" for effect in truth.effects)
        print(f"{game}: true effects {sizes}, each ±{196 * truth.error:.1f}", file=sys.stderr)
        new, old = [], []
        for seed in range(args.reports):
            new.append(report(sys.executable, plot=truth.plot, seed=seed, games=args.games))
            if args.old:
                old.append(report(args.old, plot=truth.plot, seed=seed, seconds=new[-1]["seconds"]))
        print(row(game, truth, new), flush=True)
        if old:
            print(row(f"{game}, by 0.1.0", truth, old), flush=True)
