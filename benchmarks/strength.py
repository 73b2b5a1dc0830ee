"""The strength ladder: one bot against another in all the other seats, rotated through them."""

import time
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import numpy as np
import pyspiel
from benchmarks.measure import print_table
from open_spiel.python.algorithms import ismcts, mcts

import pentapolis
from pentapolis.bots.play import play_game
from pentapolis.envs import openspiel_game
from pentapolis.lab.intervals import wilson

OPENSPIEL = "OpenSpiel"
_SPIEL_SECONDS = 0.5

RUNGS = {
    "greedy": ("greedy", "random", 2),
    "easy": ("easy", "random", 2),
    "normal": ("greedy", "easy", 2),
    "search": ("search:200ms", "greedy", 2),
    "four": ("search:200ms", "greedy", 4),
    "tenfold": ("search:300", "search:30", 2),
    "openspiel": ("search:50ms", OPENSPIEL, 2),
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


def share_won(game_id: str, rung: str, seed: int, index: int) -> float:
    """Each set of dice is played once from every seat."""
    name, rival, players = RUNGS[rung]
    deal, seat = divmod(index, players)
    if rival == OPENSPIEL:
        return against_openspiel(game_id, name, seat, seed * 100_000 + deal).share(seat)
    names = [name if at == seat else rival for at in range(players)]
    match = play_game(pentapolis.load(game_id, players), names, f"ladder {seed} {deal}")
    return match.state.outcome().share(seat)


def report(
    game_ids: Sequence[str], rungs: Sequence[str] | None, games: int, seed: int, workers: int
) -> None:
    def figure(game_id: str, rung: str) -> str:
        if RUNGS[rung][2] not in pentapolis.load(game_id).about.seats:
            return ""
        wins = sum(pool.map(partial(share_won, game_id, rung, seed), range(games)))
        low, high = wilson(wins, games)
        return f"{wins / games:.1%} ({low:.1%}-{high:.1%})"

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
