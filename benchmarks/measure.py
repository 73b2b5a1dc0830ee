"""Timing and tables for the benchmarks."""

import statistics
import time
from collections.abc import Callable, Iterable, Mapping, Sequence

_LAPS = 5

Work = Callable[[], int]
"""Does a batch of something, and says how many."""


def rates(works: Mapping[str, Work], seconds: float) -> dict[str, float]:
    """Each work's median count for a second of CPU. They take turns, so drift hits all alike."""
    laps: dict[str, list[float]] = {name: [] for name in works}
    for _ in range(_LAPS):
        for name, work in works.items():
            start, count = time.process_time(), 0
            while (spent := time.process_time() - start) < seconds / _LAPS:
                count += work()
            laps[name].append(count / spent)
    return {name: statistics.median(found) for name, found in laps.items()}


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    print(f"\n{title}\n\n| {' | '.join(header)} |\n|---|{'--:|' * (len(header) - 1)}")
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)
