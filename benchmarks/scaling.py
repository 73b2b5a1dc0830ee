"""`pentapolis simulate` on one worker and on two, and its memory as the games grow."""

import json
import os
import subprocess
import sys
from collections.abc import Sequence

from benchmarks.measure import print_table


def simulate(game_id: str, games: int, workers: int, bots: str = "greedy") -> tuple[float, float]:
    """Games a second, and the peak memory of the largest process in MB."""
    options = f"--games {games} --workers {workers} --bots {bots} --json".split()
    command = [sys.executable, "-m", "pentapolis", "simulate", game_id, *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        result = json.load(process.stdout)
        usage = os.wait4(process.pid, 0)[2]
    return games / result["seconds"], usage.ru_maxrss / (
        2**20 if sys.platform == "darwin" else 2**10
    )


def row(game_id: str, seconds: float) -> list[str]:
    games = int(simulate(game_id, 40, 1)[0] * 8 * seconds)
    one, two = (simulate(game_id, games, workers)[0] for workers in (1, 2))
    small, large = (simulate(game_id, count, 2, "random")[1] for count in (1_000, 10_000))
    return [
        game_id,
        f"{one:,.0f}",
        f"{two:,.0f}",
        f"{two / one:.2f}",
        f"{small:.0f}",
        f"{large:.0f}",
    ]


def report(game_ids: Sequence[str], seconds: float) -> None:
    print_table(
        "Two-player greedy games a second, and peak memory over random games",
        ["", "1 worker", "2 workers", "Ratio", "MB at 1,000", "MB at 10,000"],
        (row(game_id, seconds) for game_id in game_ids),
    )
