"""A bot of your own. From this folder:

pentapolis simulate micro-architects --bots my_bot:Dreamer,random --games 20
"""

import random

import pentapolis


class Dreamer:
    """Imagines a game's end after each of a few moves, and takes the move that ended best."""

    def __init__(self, seed):
        self.rng = random.Random(seed)

    def choose(self, game, view):
        moves = self.rng.sample(view["legal"], min(8, len(view["legal"])))
        return max(moves, key=lambda move: self.dream(game, view, move))

    def dream(self, game, view, move):
        state = game.sample(view, self.rng)  # the view, with its secrets guessed
        state.apply(move)
        while state.player != pentapolis.OVER:
            if state.player == pentapolis.CHANCE:
                state.apply(state.sample_chance(self.rng))
            else:
                state.apply(self.rng.choice(state.legal_actions()))
        scores = state.outcome().scores
        return scores[view["seat"]] - sum(scores) / len(scores)


if __name__ == "__main__":
    game = pentapolis.load("micro-architects")
    state = game.new_state()
    while state.player == pentapolis.CHANCE:
        state.apply(state.sample_chance(random.Random(1)))
    print(state.action_text(Dreamer(seed=1).choose(game, state.view(state.player))))
