"""Hunts for the empires that EmpireBuilder's exact scoring is slowest on.

    python benchmarks/empirebuilder_scoring.py [--buildings 30] [--climbs 300] [--maps 2]

For each of the hardest mission forms that a designer may write, it starts from dense empires on
random open maps, and keeps every change of a building, a city or a rival that makes the search
longer. It prints the worst CPU time, and exits with 1 if that is over 50 ms.
"""

import argparse
import random
import sys
import time

from pentapolis.games.empirebuilder.board import LAND, Board
from pentapolis.games.empirebuilder.components.missions import Mission
from pentapolis.games.empirebuilder.components.survey import Survey
from pentapolis.games.empirebuilder.reading.missions import read_mission
from pentapolis.games.empirebuilder.reading.placements import Placer
from pentapolis.kit.cells import gathered, members

LIMIT_MS = 50
FORMS = (
    "pair",
    "grouping of 3",
    "grouping of 4",
    "grouping value 5",
    "grouping of 4 with city",
    "grouping of 4 with forest + city + beside rival",
    "grouping value 3 with forest + mountain",
    "grouping with 2 beside rival + 2 cities",
    "triangle",
    "bend",
    "arc",
    "line",
    "3 separated pairs",
    "2 separated groupings of 3",
    "2 separated groupings value 3",
    "grouping of 4 separated from pair",
    "grouping of 4 with city separated from grouping with beside rival",
    "grouping value 4 separated from city separated from building beside rival",
    "grouping of 3 with city separated from pair separated from building beside rival",
    "pair with city separated from pair beside rival separated from pair with forest",
    "city separated from building beside rival separated from building",
    "city separated from building beside rival separated from building on forest/plains",
)


def open_map(rng: random.Random) -> Board:
    spots = [(column - row // 2, row) for row in range(11) for column in range(11)]
    return Board([str(spot) for spot in spots], rng.choices(LAND, k=len(spots)), spots)


def dense_empire(board: Board, count: int, clumps: int, rng: random.Random) -> set[int]:
    centres = [board.spots[place] for place in rng.sample((12, 20, 60, 100, 108), clumps)]

    def distance(place: int) -> float:
        q, r = board.spots[place]
        return min((q - a) ** 2 + (r - b) ** 2 + (q - a) * (r - b) for a, b in centres)

    return set(sorted(range(len(board.spots)), key=distance)[:count])


def score(survey: Survey, mission: Mission, empire: list[set[int]]) -> float:
    buildings, cities, by_rival = empire
    survey.suppose(gathered(list(buildings)), gathered(list(cities & buildings)))
    survey.by_rival = gathered(list(by_rival))
    start = time.process_time()
    survey.count_sets(mission)
    return 1000 * (time.process_time() - start)


def worst_time(form: str, count: int, climbs: int, clumps: int, rng: random.Random) -> float:
    board = open_map(rng)
    placer, survey = Placer(board), Survey(board)
    mission = Mission(form, 0, [placer.place(pattern) for pattern in read_mission(form)])
    buildings = dense_empire(board, count, clumps if mission.groupings > 1 else 1, rng)
    empire = [buildings, *(set(rng.sample(sorted(buildings), count // 3)) for _ in range(2))]
    hardest, worst = -1, 0.0
    for _ in range(climbs):
        changed = [set(places) for places in empire]
        place = rng.choice(sorted(changed[0]))
        if layer := rng.randrange(3):
            changed[layer] ^= {place}
        else:
            edge = set(members(board.beside(gathered(changed[0])))) - changed[0]
            changed[0] ^= {place, rng.choice(sorted(edge))}
        milliseconds = score(survey, mission, changed)
        if milliseconds > worst:  # measured twice, to leave out the machine's own hiccups
            worst = max(worst, min(milliseconds, score(survey, mission, changed)))
        if survey.packing.steps >= hardest:
            empire, hardest = changed, survey.packing.steps
    return worst


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--buildings", type=int, default=30)
    parser.add_argument("--climbs", type=int, default=300)
    parser.add_argument("--maps", type=int, default=2)
    asked = parser.parse_args()
    rng, slowest = random.Random(0), 0.0
    for form in FORMS:
        times = [
            worst_time(form, asked.buildings, asked.climbs, 2 + trial % 4, rng)
            for trial in range(asked.maps)
        ]
        print(f"{max(times):7.2f} ms  {form}", flush=True)
        slowest = max(slowest, *times)
    return 0 if slowest <= LIMIT_MS else 1


if __name__ == "__main__":
    sys.exit(main())
