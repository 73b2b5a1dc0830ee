"""Measures EmpireBuilder's balance targets over games between greedy bots.

    python benchmarks/balance/empirebuilder.py [--games N] [--players N ...] [--content PATH] [-v]

It exits with 1 if a target is missed. A mission's yield is the points that it brings a player who
is dealt it at set-up (or, if it is public, each player), whether or not they ever score it.
"""

import argparse
import statistics
import sys
import time
from collections import Counter, defaultdict

import pentapolis
from pentapolis.bots.play import play_game
from pentapolis.core.game import Game
from pentapolis.core.match import Match

BUILDINGS = (12, 18)
COMMON = 0.20
RARE = 0.10
YIELD_FACTOR = 1.5


class Tally:
    def __init__(self) -> None:
        self.buildings: list[int] = []
        self.cities: list[int] = []
        self.scores: list[int] = []
        self.wins: defaultdict[int, float] = defaultdict(float)
        self.sets: Counter[int] = Counter()
        self.holders: Counter[str] = Counter()
        self.points: Counter[str] = Counter()
        self.hires: Counter[str] = Counter()

    def add(self, match: Match) -> None:
        view, outcome = match.state.view(None), match.state.outcome()
        assert outcome is not None
        for seat, empire in enumerate(view["empires"]):
            self.buildings.append(len(empire["settlements"]) + len(empire["cities"]))
            self.cities.append(len(empire["cities"]))
            self.scores.append(outcome.scores[seat])
            self.wins[seat] += outcome.share(seat)
        held = set(view["public_missions"])
        self.holders.update(dict.fromkeys(held, match.game.players))
        started = False
        for event in (event for step in match.history for event in step.events):
            card = event.facts.get("card", "")
            started = started or event.kind == "round"
            if event.kind == "draw" and not started:
                held.add(card)
                self.holders[card] += 1
            elif event.kind == "hire":
                self.hires[card] += 1
            elif event.kind == "score" and event.facts["sets"]:
                self.sets[min(event.facts["sets"], 3)] += 1
                self.points[card] += event.facts["points"] if card in held else 0


def judge(target: str, met: bool) -> bool:
    print(f"  {'ok    ' if met else 'MISSED'} {target}")
    return met


def judge_yields(game: Game, tally: Tally, verbose: bool) -> list[bool]:
    decks: defaultdict[str, dict[str, float]] = defaultdict(dict)
    for row in game.content["missions"]:
        name = row.text("name")
        decks[row.text("deck")][name] = tally.points[name] / max(tally.holders[name], 1)
    verdicts = []
    for deck, yields in decks.items():
        median = statistics.median(yields.values())
        low, high = (pick(yields.values()) / (median or 1) for pick in (min, max))
        target = f"{deck}: median yield {median:.1f}, missions from {low:.2f} to {high:.2f} of it"
        verdicts.append(judge(target, low >= 1 / YIELD_FACTOR and high <= YIELD_FACTOR))
        if verbose:
            print(" " * 11 + ", ".join(f"{name} {mean:.1f}" for name, mean in yields.items()))
    return verdicts


def measure(game: Game, games: int, verbose: bool) -> bool:
    tally, start = Tally(), time.process_time()
    for seed in range(games):
        tally.add(play_game(game, ["greedy"] * game.players, seed, watched=True))
    seats = ", ".join(f"{tally.wins[seat] / games:.1%}" for seat in range(game.players))
    print(f"{game.players} players, {games} games, {time.process_time() - start:.0f} CPU seconds")
    print(f"  mean score {statistics.mean(tally.scores):.1f}; wins by seat {seats}")

    mean = statistics.mean(tally.buildings)
    within = statistics.mean(BUILDINGS[0] <= count <= BUILDINGS[1] for count in tally.buildings)
    twice, thrice = (tally.sets[sets] / tally.sets.total() for sets in (2, 3))
    rows = game.content["underlings"]
    hires = {r.text("name"): tally.hires[r.text("name")] for r in rows if r.text("age") != "basic"}
    rarest = min(hires, key=hires.__getitem__)
    verdicts = [
        judge(
            f"{mean:.1f} buildings a player ({statistics.mean(tally.cities):.1f} of them cities); "
            f"{within:.0%} of players have {BUILDINGS[0]} to {BUILDINGS[1]}",
            BUILDINGS[0] <= mean <= BUILDINGS[1],
        ),
        judge(f"{twice:.1%} of scorings are twice over", twice >= COMMON),
        judge(f"{thrice:.1%} are three times over or more", thrice <= RARE),
        *judge_yields(game, tally, verbose),
        judge(f"the least hired is the {rarest}: {hires[rarest]} times", hires[rarest] > 0),
    ]
    if verbose:
        print(" " * 11 + ", ".join(f"{name} {n / games:.0%}" for name, n in hires.items()))
    return all(verdicts)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--players", type=int, nargs="+", default=[2, 3, 4])
    parser.add_argument("--content")
    parser.add_argument("-v", "--verbose", action="store_true", help="list every card")
    asked = parser.parse_args()
    games = [pentapolis.load("empirebuilder", n, content=asked.content) for n in asked.players]
    verdicts = [measure(game, asked.games, asked.verbose) for game in games]
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
