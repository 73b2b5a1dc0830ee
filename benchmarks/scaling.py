"""`pentapolis simulate` on one worker and on two, and its memory as the games grow."""

import json
import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from subprocess import DEVNULL

import psutil
from benchmarks.measure import print_table

_LAPS = 3


def command(game_id: str, games: int, workers: int, bots: str) -> list[str]:
    options = f"--games {games} --workers {workers} --bots {bots} --json".split()
    return [sys.executable, "-m", "pentapolis", "simulate", game_id, *options]


def games_a_second(game_id: str, games: int, workers: int) -> float:
    done = subprocess.run(
        command(game_id, games, workers, "greedy"), capture_output=True, check=True
    )
    return games / json.loads(done.stdout)["seconds"]


def peak_megabytes(game_id: str, games: int) -> float:
    """Of the command and its workers together. `ru_maxrss` would start from this process's own."""
    peak = 0
    with psutil.Popen(command(game_id, games, 2, "random"), stdout=DEVNULL, stderr=DEVNULL) as run:
        while run.poll() is None:
            with suppress(psutil.NoSuchProcess):
                peak = max(peak, sum(p.memory_info().rss for p in (run, *run.children())))
            time.sleep(0.02)
    return peak / 1e6


def row(game_id: str, seconds: float) -> list[str]:
    games = int(games_a_second(game_id, 100, 1) * 5 * seconds)
    laps = [[games_a_second(game_id, games * n, n) for n in (1, 2)] for _ in range(_LAPS)]
    one, two = map(statistics.median, zip(*laps, strict=True))
    memory = (f"{peak_megabytes(game_id, count):.0f}" for count in (1_000, 10_000))
    return [game_id, f"{one:,.0f}", f"{two:,.0f}", f"{two / one:.2f}", *memory]


def report(game_ids: Sequence[str], seconds: float) -> None:
    print_table(
        "Two-player greedy games a second, and peak memory over random games",
        ["", "1 worker", "2 workers", "Ratio", "MB at 1,000", "MB at 10,000"],
        (row(game_id, seconds) for game_id in game_ids),
    )
