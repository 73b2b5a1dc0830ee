"""The strength ladder: one bot against another in all the other seats, rotated through them."""

import math
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count, islice

import numpy as np
import pyspiel
from benchmarks.measure import print_table
from librt.random import Random
from librt.vecs import vec
from open_spiel.python.algorithms import ismcts, mcts

import pentapolis
from pentapolis.bots.advisors import own_advisor, shipped_advisor
from pentapolis.bots.play import play_game
from pentapolis.bots.search.playout import winning_chances
from pentapolis.bots.search.race import Search
from pentapolis.core.game import Game
from pentapolis.core.match import Match
from pentapolis.core.state import State
from pentapolis.envs import openspiel_game
from pentapolis.lab.intervals import wilson

OPENSPIEL = "OpenSpiel"
_SPIEL_SECONDS = 0.5
PACED = "PACED"
"""Stands for the iterations that take `--think` of CPU time, however busy the machine is."""

RUNGS = {
    "greedy": ("greedy", "random", 2),
    "easy": ("easy", "random", 2),
    "normal": ("greedy", "easy", 2),
    "hard": ("hard", "greedy", 2),
    "search": ("search:200ms", "greedy", 2),
    "four": ("search:200ms", "greedy", 4),
    "tenfold": ("search:300", "search:30", 2),
    "openspiel": ("search:50ms", OPENSPIEL, 2),
    "learned": ("learned", "greedy", 2),
    "learned-three": ("learned", "greedy", 3),
    "learned-four": ("learned", "greedy", 4),
    "network": (f"learned:{PACED}", f"search:{PACED}", 2),
    "network-three": (f"learned:{PACED}", f"search:{PACED}", 3),
    "network-four": (f"learned:{PACED}", f"search:{PACED}", 4),
    "learned-tenfold": ("learned:40", "learned:4", 2),
}


class TimedISMCTS(ismcts.ISMCTSBot):
    """OpenSpiel's IS-MCTS only counts simulations, so this stops it by the clock instead."""

    def run_search(self, state):
        deadline = time.monotonic() + _SPIEL_SECONDS
        self._max_simulations = 2
        policy = super().run_search(state)
        if len(policy) == 1:
            return policy
        while time.monotonic() < deadline:
            self.run_simulation(self.sample_root_state(state))
        return self.get_final_policy(state, self._root_node)


def spiel_bot(spiel, seed):
    if spiel.game.about.has_secrets:
        return TimedISMCTS(
            spiel,
            mcts.RandomRolloutEvaluator(1, np.random.RandomState(seed)),
            1.0,
            2,
            random_state=np.random.RandomState(seed),
            allow_inconsistent_action_sets=True,
        )
    evaluator = pyspiel.RandomRolloutEvaluator(1, seed)
    policy = pyspiel.ChildSelectionPolicy.UCT
    return pyspiel.MCTSBot(
        spiel, evaluator, 1.0, 10**8, 1000, True, seed, False, policy, _SPIEL_SECONDS
    )


def against_openspiel(game_id: str, name: str, seat: int, seed: int) -> pentapolis.Outcome:
    spiel = openspiel_game(game_id)
    ours, theirs = pentapolis.make_bot(name, seed), spiel_bot(spiel, seed)
    dice = np.random.RandomState(seed)
    state = spiel.new_initial_state()
    while not state.is_terminal():
        if state.is_chance_node():
            action = pyspiel.sample_action(state.chance_outcomes(), dice.random())[0]
        elif state.current_player() == seat:
            action = ours.choose(spiel.game, state.recall.state.view(seat))
        else:
            action = theirs.step(state)
        state.apply_action(action)
    return state.recall.state.outcome()


def paced(game: Game, name: str, seconds: float) -> str:
    """The name with as many iterations as a decision can have in that much CPU time."""
    if PACED not in name:
        return name
    bot, spent, iterations = pentapolis.make_bot(name.replace(PACED, "1")), 0.0, 0
    advisor, rng = bot.advisor(game), Random(0)
    for deal in count():
        for state in decisions(play_game(game, ["greedy"] * game.players, deal)):
            if rng.random() < 0.1:
                start, search = time.process_time(), Search(state, advisor, rng)
                search.run(32, math.inf)
                spent, iterations = (
                    spent + time.process_time() - start,
                    iterations + search.iterations,
                )
        if spent > 1:
            break
    return name.replace(PACED, str(max(round(seconds * iterations / spent), 1)))


def decisions(match: Match) -> Iterator[State]:
    """One state, as it is at each decision in turn."""
    state = match.game.new_state()
    for step in match.history:
        if step.player >= 0:
            yield state
        state.apply(step.action)


def share_won(game_id: str, name: str, rival: str, players: int, seed: int, index: int) -> float:
    """Each set of dice is played once from every seat."""
    deal, seat = divmod(index, players)
    if rival == OPENSPIEL:
        return against_openspiel(game_id, name, seat, seed * 100_000 + deal).share(seat)
    names = [name if at == seat else rival for at in range(players)]
    match = play_game(pentapolis.load(game_id, players), names, f"ladder {seed} {deal}")
    return match.state.outcome().share(seat)


def report(
    game_ids: Sequence[str],
    rungs: Sequence[str] | None,
    games: int,
    seed: int,
    workers: int,
    think: float,
) -> None:
    def figure(game_id: str, rung: str) -> str:
        *names, players = RUNGS[rung]
        if players not in pentapolis.load(game_id).about.seats:
            return ""
        bots = [paced(pentapolis.load(game_id, players), name, think / 1000) for name in names]
        wins = sum(
            pool.map(partial(share_won, game_id, *bots, players, seed), range(games), chunksize=10)
        )
        low, high = wilson(wins, games)
        return f"{wins / games:.1%} ({low:.1%}-{high:.1%})" + f" {', '.join(bots)}" * (
            bots != names
        )

    with ProcessPoolExecutor(workers) as pool:
        print_table(
            f"Win rates with 95% intervals, {games} games each, seed {seed}",
            ["", *game_ids],
            (
                [
                    "`{}` against `{}`, {} players".format(*RUNGS[rung]),
                    *(figure(g, rung) for g in game_ids),
                ]
                for rung in rungs or RUNGS
            ),
        )


def calibration(game_ids: Sequence[str], games: int, seed: int) -> None:
    """Every fifth decision of games between equals: all `greedy` and all `learned`, by turns."""

    def figures(game: Game) -> list[str]:
        advisors = own_advisor(game), shipped_advisor(game)
        calls, shares, out = [], [], vec[float]([0.0] * game.players)
        for deal in range(games):
            names = [("greedy", "learned")[deal % 2]] * game.players
            match = play_game(game, names, f"calibration {seed} {deal}")
            won = [match.state.outcome().share(seat) for seat in range(game.players)]
            for state in islice(decisions(match), deal % 5, None, 5):
                shares.append(won)
                for advisor in advisors:
                    winning_chances(advisor, state, out)
                    calls.append(list(out))
        results = np.array(shares)
        return [
            f"{results[abs(said - 0.7) < 0.05].mean():.0%}, {((said - results) ** 2).mean():.3f}"
            for said in (np.array(calls[::2]), np.array(calls[1::2]))
        ]

    print_table(
        f"The share won of positions called 65-75%, and the Brier score, {games} games each",
        ["", "Advisor", "Network"],
        (
            [f"{game_id}, {players} players", *figures(pentapolis.load(game_id, players))]
            for game_id in game_ids
            for players in pentapolis.load(game_id).about.seats
        ),
    )
