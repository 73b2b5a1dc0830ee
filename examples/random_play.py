"""Play a whole game at random, through the plain Python API."""

import random

import pentapolis

game = pentapolis.load("elasund", players=3, options={"edition": "rulebook"})
state = game.new_state()
rng = random.Random(1)

while state.player != pentapolis.OVER:
    if state.player == pentapolis.CHANCE:
        state.apply(state.sample_chance(rng))
    else:
        state.apply(rng.choice(state.legal_actions()))

print(state.outcome())
