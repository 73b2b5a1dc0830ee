"""Rebuild's balance: how games end, what gets used, and what trading is worth.

Run `python benchmarks/balance/rebuild.py [--games N]`. It is seeded.
"""

import argparse
import statistics
from collections import Counter
from collections.abc import Sequence

import pentapolis
from pentapolis.bots import Bot
from pentapolis.bots.play import new_match, take_turn
from pentapolis.bots.simple import GreedyBot, RandomBot
from pentapolis.core.game import Game
from pentapolis.core.match import Match
from pentapolis.core.outcome import ROUND_LIMIT
from pentapolis.core.state import State
from pentapolis.games.rebuild.rules.actions import COUNTER, DECLINE, PASS, PROPOSE, SEND
from pentapolis.lab.intervals import wilson


class Hermit(GreedyBot):
    """`greedy` with trading off: it proposes nothing and declines everything."""

    def think(self, state: State) -> int:
        for refusal in (PASS, DECLINE):
            if state.legal().has(refusal):
                return refusal
        return super().think(state)


def play(game: Game, bots: Sequence[Bot], seed: int) -> Match:
    match = new_match(game, seed)
    while match.state.player != pentapolis.OVER:
        take_turn(match, bots[match.state.player])
    return match


def tally(match: Match, counts: Counter[str]) -> None:
    game = match.game
    state = game.new_state()
    for step in match.history:
        if step.player >= 0 and (card := game.card_of(state, step.action)):
            counts[": ".join(card)] += 1
        verb = game.action_texts[step.action].split()[0]
        state.apply(step.action)
        counts["barter: proposals"] += step.action == PROPOSE
        counts["barter: counters"] += step.action == COUNTER
        counts["barter: offers to two or more"] += (
            step.action == SEND and state.awaited.bit_count() > 1
        )
        counts["barter: deals done"] += verb == "accept" and not state.offer
        counts["barter: pledges broken"] += verb == "renounce"


def report_use(game: Game, games: int) -> None:
    bots = [GreedyBot(seat) for seat in range(game.players)]
    counts: Counter[str] = Counter()
    rounds, on_points = [], 0
    for seed in range(games):
        match = play(game, bots, seed)
        tally(match, counts)
        rounds.append(match.state.round)
        on_points += match.state.result().reason != ROUND_LIMIT
    print(f"  won on points: {on_points} of {games}")
    print(f"  rounds: median {statistics.median(rounds):g}, most {max(rounds)}")
    design = game.setup.design
    rows = {"zones": design.zones[1:], "recipes": design.recipes, "exchanges": design.exchanges}
    names = [f"{table}: {row.name}" for table, each in rows.items() for row in each]
    for name in (*names, *(name for name in counts if name.startswith("barter"))):
        print(f"  {name:40}{counts[name] / games:6.2f} a game")


def report_contest(game: Game, games: int, rival: type[GreedyBot | RandomBot], ours: int) -> None:
    """`ours` seats are greedy's, and all seats rotate."""
    bots = [(GreedyBot if seat < ours else rival)(seat) for seat in range(game.players)]
    wins = 0.0
    for seed in range(games):
        bots = bots[1:] + bots[:1]
        outcome = play(game, bots, seed).state.result()
        wins += sum(outcome.share(seat) for seat, bot in enumerate(bots) if type(bot) is GreedyBot)
    low, high = wilson(wins, games)
    print(
        f"  {ours} greedy against {game.players - ours} {rival.__name__}: {wins / games:.1%} "
        f"({low:.1%} to {high:.1%}); an even share is {ours / game.players:.1%}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="for each figure")
    games = parser.parse_args().games
    for players in (2, 3, 4):
        game = pentapolis.load("rebuild", players)
        print(f"{players} players")
        report_use(game, games)
        # It takes two to trade, so a lone greedy among hermits would be a hermit too.
        report_contest(game, games, *((RandomBot, 1) if players == 2 else (Hermit, 2)))


if __name__ == "__main__":
    main()
