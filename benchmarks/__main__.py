"""`./run bench`: measures Pentapolis beside its peers, in one run, and prints Markdown tables."""

import argparse
import os
import platform

from benchmarks import batches, environments, scaling, speed, strength, taps

import pentapolis
from pentapolis._native import MODE

parser = argparse.ArgumentParser(prog="./run bench", description=__doc__)
parser.add_argument(
    "parts",
    nargs="*",
    default=["speed", "envs", "batches", "scaling"],
    help="any of speed, envs, batches, scaling, strength, calibration and taps",
)
parser.add_argument("--game", action="append", help="measure only this game; repeatable")
parser.add_argument("--seconds", type=float, default=1.0, help="CPU time for each speed figure")
parser.add_argument("--rung", action="append", choices=strength.RUNGS, help="strength: only this")
parser.add_argument("--games", type=int, default=100, help="strength: games for each figure")
parser.add_argument("--seed", type=int, default=0, help="strength: the seed")
parser.add_argument("--think", type=float, default=150, help="strength: ms of CPU for PACED bots")
parser.add_argument("--workers", type=int, default=os.cpu_count(), help="strength: processes")

if __name__ == "__main__":
    args = parser.parse_args()
    games = args.game or pentapolis.list_games()
    parts = {
        "speed": lambda: speed.report(games, args.seconds),
        "envs": lambda: environments.report(games, args.seconds),
        "batches": lambda: batches.report(games, args.seconds),
        "scaling": lambda: scaling.report(games, args.seconds),
        "taps": lambda: taps.report(games),
        "strength": lambda: strength.report(
            games, args.rung, args.games, args.seed, args.workers, args.think
        ),
        "calibration": lambda: strength.calibration(games, args.games, args.seed),
    }
    if strangers := set(args.parts) - set(parts):
        parser.error(f"unknown part {', '.join(strangers)}: choose from {', '.join(parts)}")
    print(
        f"Pentapolis {pentapolis.__version__} ({MODE}), Python {platform.python_version()}, "
        f"{platform.machine()}, {os.cpu_count()} cores"
    )
    for part in args.parts:
        parts[part]()
