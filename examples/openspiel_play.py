"""OpenSpiel's own MCTS bot against its random bot."""

import pyspiel

from pentapolis.envs import openspiel_game

game = openspiel_game("micro-architects")
evaluator = pyspiel.RandomRolloutEvaluator(n_rollouts=1, seed=1)
searcher = pyspiel.MCTSBot(
    game,
    evaluator,
    uct_c=1.0,
    max_simulations=10,
    max_memory_mb=100,
    solve=False,
    seed=1,
    verbose=False,
)
bots = [searcher, pyspiel.make_uniform_random_bot(1, 1)]

print(pyspiel.evaluate_bots(game.new_initial_state(), bots, 1))
