"""Measures the balance of Preserve Your Lineage. Exits with 1 if a target is missed.

python benchmarks/balance/lineage.py [--games 2000] [--seed 0] [--content PATH]
"""

import argparse
import random
import statistics
import sys
from collections.abc import Sequence
from dataclasses import dataclass

import pentapolis
from pentapolis.bots.play import ask, new_match, seat_bots
from pentapolis.core.game import Game
from pentapolis.games.lineage.rules.board import size
from pentapolis.games.lineage.rules.piles import height
from pentapolis.games.lineage.rules.state import LANDING, LineageState
from pentapolis.games.lineage.rules.steps import SETTLING
from pentapolis.lab.intervals import wilson

LEAST_LANDINGS = 0.99
MOST_FOR_A_SEAT = 0.56
LEAST_AGAINST_RANDOM = 0.95


@dataclass(frozen=True)
class Result:
    first_share: float
    """The first player's share of the win. The two leads are the first player's too."""
    haul_lead: int
    ground_lead: int
    landed: bool
    present_rounds: int
    future_rounds: int


def play(game: Game, names: Sequence[str], seed: str, any_village: bool = False) -> Result:
    match, bots, lot = new_match(game, seed), seat_bots(names, seed), random.Random(seed)
    state = match.state
    assert isinstance(state, LineageState)
    while (outcome := state.outcome()) is None:
        if any_village and state.step == SETTLING:
            match.dictate(lot.choice(state.legal_actions()))
        else:
            match.dictate(ask(bots[state.player], state))
        match.roll()
    first, second = state.family(0), state.family(1)
    return Result(
        outcome.share(0),
        height(first.haul) - height(second.haul),
        size(first.ground) - size(second.ground),
        outcome.reason == LANDING,
        state.round - state.age_round - 1,  # the Past is one round
        state.age_round,
    )


def report(what: str, shares: Sequence[float]) -> float:
    if not shares:
        print(f"  {what}: no such games")
        return 0.0
    low, high = wilson(sum(shares), len(shares))
    rate = statistics.fmean(shares)
    print(f"  {what}: {rate:.1%} of {len(shares)} ({low:.1%} to {high:.1%})")
    return rate


def leaders_shares(results: Sequence[Result], lead: str) -> list[float]:
    """The wins of whoever had the lead, in the games where somebody did."""
    leads = ((getattr(result, lead), result.first_share) for result in results)
    return [share if ahead > 0 else 1 - share for ahead, share in leads if ahead]


def report_rounds(age: str, rounds: Sequence[int]) -> None:
    late = sorted(rounds)[len(rounds) * 95 // 100]
    print(f"  rounds of the {age}: median {statistics.median(rounds):g}, 95th percentile {late}")


def measure(game: Game, games: int, seed: int) -> bool:
    """Print the figures, with 95% intervals, and say whether every target is met."""
    seeds = [f"{seed}/{number}" for number in range(games)]

    print("Greedy against greedy")
    results = [play(game, ["greedy"] * 2, each) for each in seeds]
    landings = report("end by a landing", [result.landed for result in results])
    first = report("the first player wins", [result.first_share for result in results])
    report("the bigger haul wins", leaders_shares(results, "haul_lead"))
    report("more ground wins", leaders_shares(results, "ground_lead"))
    report_rounds("Present", [result.present_rounds for result in results])
    report_rounds("Future", [result.future_rounds for result in results])

    print("Greedy against greedy, with villages chosen by lot")
    results = [play(game, ["greedy"] * 2, each, any_village=True) for each in seeds]
    report("end by a landing", [result.landed for result in results])
    report("more ground wins", leaders_shares(results, "ground_lead"))

    print("Greedy against random, taking turns to be first")
    shares = [play(game, ["greedy", "random"], each).first_share for each in seeds[::2]]
    shares += [1 - play(game, ["random", "greedy"], each).first_share for each in seeds[1::2]]
    strength = report("greedy wins", shares)

    print("Random against random")
    report("reach the round limit", [not play(game, ["random"] * 2, s).landed for s in seeds])

    fair = max(first, 1 - first) <= MOST_FOR_A_SEAT
    return landings >= LEAST_LANDINGS and fair and strength >= LEAST_AGAINST_RANDOM


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="for each pairing")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--content", help="a workbook or a folder of CSV")
    arguments = parser.parse_args()
    if arguments.games < 1:
        parser.error("--games must be at least 1")
    try:
        game = pentapolis.load("lineage", content=arguments.content)
    except pentapolis.PentapolisError as error:
        parser.error(str(error))
    met = measure(game, arguments.games, arguments.seed)
    print("Every target is met." if met else "A target is MISSED.")
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
