"""Measures the balance of Micro Architects between greedy bots. Exits with 1 if a target is missed.

python benchmarks/balance/micro_architects.py [--games 2000] [--content PATH] [--cards]
"""

import argparse
import statistics
import sys
from collections import Counter, defaultdict
from dataclasses import dataclass, field

import pentapolis
from pentapolis.bots.play import ask, new_match, seat_bots
from pentapolis.core.game import Game

DECKS = ("goals", "requirements", "services")
ACTIONS = ("overhaul", "backup", "relocate", "demand")

USUAL_TOTALS = range(80, 161)
LEAST_USUAL = 0.95
GOAL_SHARE = (0.45, 0.55)
YIELD_FACTOR = 1.5
LEAST_ACTION_SHARE = 0.01
LANDMARK_SHARE = (0.1, 0.9)


@dataclass
class Tally:
    totals: list[int] = field(default_factory=list)
    wins: defaultdict[int, float] = field(default_factory=lambda: defaultdict(float))
    points: Counter[tuple[str, str]] = field(default_factory=Counter)
    scorings: Counter[tuple[str, str]] = field(default_factory=Counter)
    verbs: Counter[str] = field(default_factory=Counter)
    took_landmark: list[bool] = field(default_factory=list)
    """For each pick from a row that had both a landmark and something else."""

    def yields(self, deck: str) -> dict[str, float]:
        """Each card's mean points, each time that it is scored for a player."""
        cards = [card for card in self.scorings if card[0] == deck]
        return {card[1]: self.points[card] / self.scorings[card] for card in cards}


def measure(game: Game, games: int, seed: int) -> Tally:
    tally = Tally()
    for number in range(games):
        _play(game, f"{seed}/{game.players}/{number}", tally)
    return tally


def _play(game: Game, seed: str, tally: Tally) -> None:
    match, bots = new_match(game, seed), seat_bots(["greedy"] * game.players, seed)
    state, texts = match.state, game.action_texts
    while state.player != pentapolis.OVER:
        round_before = state.round
        action = ask(bots[state.player], state)
        tally.verbs[texts[action].split()[0]] += 1
        legal = state.legal_actions()
        first, last, chosen = (
            texts[each].startswith("take landmark") for each in (legal[0], legal[-1], action)
        )
        if last and not first:
            tally.took_landmark.append(chosen)
        match.dictate(action)
        match.roll()
        if state.round != round_before or state.player == pentapolis.OVER:
            for _, deck, name, points in state.view(None)["last_scoring"]:
                tally.points[deck, name] += points
                tally.scorings[deck, name] += 1
    outcome = state.result()
    tally.totals += outcome.scores
    for seat in range(game.players):
        tally.wins[seat] += outcome.share(seat)


def findings(game: Game, tally: Tally) -> list[tuple[bool, str]]:
    """Whether each target is met, with its figures."""
    totals = tally.totals
    usual = statistics.mean(total in USUAL_TOTALS for total in totals)
    low, *_, high = statistics.quantiles(totals, n=100)
    from_goals = sum(points for card, points in tally.points.items() if card[0] == "goals")
    goal_share = from_goals / sum(totals)
    found = [
        (
            usual >= LEAST_USUAL,
            f"totals: mean {statistics.mean(totals):.0f}, percentiles 1 to 99 {low:.0f} to "
            f"{high:.0f}, {usual:.1%} from 80 to 160",
        ),
        (GOAL_SHARE[0] <= goal_share <= GOAL_SHARE[1], f"from goals: {goal_share:.1%}"),
    ]
    for deck in DECKS:
        yields = tally.yields(deck).values()
        median = statistics.median(yields)
        least, most = min(yields) / median, max(yields) / median
        unseen = len(game.content[deck]) - len(yields)
        met = not unseen and least >= 1 / YIELD_FACTOR and most <= YIELD_FACTOR
        words = f"{deck}: median yield {median:.1f}, cards from {least:.2f} to {most:.2f} times it"
        found.append((met, words + (f", {unseen} never scored" if unseen else "")))
    spent = sum(tally.verbs[action] for action in ACTIONS)
    shares = {action: tally.verbs[action] / max(spent, 1) for action in ACTIONS}
    uses = ", ".join(f"{action} {share:.1%}" for action, share in shares.items())
    found.append((min(shares.values()) >= LEAST_ACTION_SHARE, f"tokens spent on: {uses}"))
    taken = statistics.mean(tally.took_landmark or [False])
    met = LANDMARK_SHARE[0] <= taken <= LANDMARK_SHARE[1]
    return [*found, (met, f"a landmark is taken at {taken:.1%} of the chances to")]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="at each player count")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--content", help="a workbook or a folder of CSV")
    parser.add_argument("--cards", action="store_true", help="list every card's yield")
    arguments = parser.parse_args()
    if arguments.games < 1:
        parser.error("--games must be at least 1")
    missed = False
    for players in (2, 3, 4):
        try:
            game = pentapolis.load("micro-architects", players, content=arguments.content)
        except pentapolis.PentapolisError as error:
            parser.error(str(error))
        tally = measure(game, arguments.games, arguments.seed)
        wins = ", ".join(f"{wins / arguments.games:.1%}" for wins in tally.wins.values())
        print(f"{players} players, {arguments.games} games; wins by seat {wins}")
        for met, words in findings(game, tally):
            print(f"  {'met   ' if met else 'MISSED'} {words}")
            missed |= not met
        for deck in DECKS if arguments.cards else ():
            for name, mean in sorted(tally.yields(deck).items(), key=lambda item: item[1]):
                print(f"    {mean:5.1f} {name} ({tally.scorings[deck, name]} scorings)")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
