"""One report's findings about a planted deck, by whichever Pentapolis this Python has.

It reads a request as JSON, and prints JSON. Given `seconds`, it plays as many games as fit in them.
"""

import json
import sys
import time

from benchmarks.planted.game import Planted, Plot

from pentapolis.lab.crew import Crew
from pentapolis.lab.lineup import Lineup
from pentapolis.lab.measuring.study import Study
from pentapolis.lab.report.findings import find
from pentapolis.lab.runs import Run

_PILOT = 80


def timed(game: Planted, games: int, seed: object) -> tuple[Study, float]:
    began = time.process_time()
    study = Study(Lineup.of(game, ["greedy"], seed), games, Run(Crew(1)))
    return study, time.process_time() - began


def main(plot: list, seed: int, games: int = 0, seconds: float = 0) -> dict:
    game = Planted(Plot(*plot))
    if seconds:
        games = round(_PILOT * seconds / timed(game, _PILOT, "pilot")[1])
    study, seconds = timed(game, games, seed)
    found = find(study.figures, game, skilled=True)
    claims = getattr(found, "claims", found)
    signs = {"strong card": 1, "weak card": -1, "unwanted card": -1}
    said = {claim.subject: signs[claim.kind] for claim in claims if claim.kind in signs}
    names = [game.plot.name(place) for place in range(len(game.plot.cards))]
    figures = {
        tuple(key.split("\t") if isinstance(key, str) else (key.name, *key.of)): study.figures[key]
        for key in study.figures
    }
    effects = [figures["effect", "forced", game.plot.deck, name] for name in names]
    return {
        "games": games,
        "seconds": seconds,
        "said": [said.get(name, 0) for name in names],
        "intervals": [effect.interval for effect in effects],
    }


if __name__ == "__main__":
    print(json.dumps(main(**json.load(sys.stdin))))
