"""Times `tournament --entries` on a class of quick bots whose true order is known.

Entry n plays as `greedy` does, but at random n times in 40.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from scipy.stats import spearmanr

ENTRY = """import random

import pentapolis


class Bot:
    def __init__(self, seed):
        self.greedy = pentapolis.make_bot("greedy", seed)

    def choose(self, game, view):
        if random.random() < {blunders}:
            return random.choice(view["legal"])
        return self.greedy.choose(game, view)
"""

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--entries", type=int, default=30)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        for number in range(args.entries):
            Path(folder, f"{number}.py").write_text(ENTRY.format(blunders=number / 40))
        command = [sys.executable, "-m", "pentapolis", "tournament", args.game, "--json"]
        start = time.perf_counter()
        result = json.loads(subprocess.check_output([*command, "--entries", "."], cwd=folder))
        seconds = time.perf_counter() - start
    order = [int(bot["name"]) for bot in result["bots"] if bot["name"].isdigit()]
    agreement = spearmanr(order, range(len(order))).statistic
    print(f"{result['games']:,} games in {seconds:.0f} s; rank correlation {agreement:.2f}")
