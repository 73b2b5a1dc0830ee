"""A trained policy as a bot, with no training library.

`save_policy` writes the weights as NAME.npz, and a copy of this file as NAME.py. That is the bot
`NAME:Bot` for `--bots` and `serve --bot`, and an entry for `tournament --entries`.
"""

import shutil
from functools import cache
from pathlib import Path

import numpy as np

from pentapolis.envs import encode


def save_policy(path, layers):
    """`layers` are (weights, biases), with tanh between them. The last gives the logits."""
    path.parent.mkdir(parents=True, exist_ok=True)
    np.savez(path.with_suffix(".npz"), *(array for layer in layers for array in layer))
    shutil.copyfile(__file__, path.with_suffix(".py"))


@cache  # a bot is built anew for each game, and at the table for each decision
def own_layers():
    with np.load(Path(__file__).with_suffix(".npz")) as file:
        arrays = list(file.values())
    return list(zip(arrays[::2], arrays[1::2], strict=True))


class Bot:
    def __init__(self, seed):
        self.rng = np.random.default_rng(seed)
        self.layers = own_layers()

    def choose(self, game, view):
        values = encode(game, view)["observation"]
        for weights, biases in self.layers[:-1]:
            values = np.tanh(values @ weights + biases)
        weights, biases = self.layers[-1]
        logits = (values @ weights + biases)[view["legal"]]
        # Adding Gumbel noise and taking the largest is a draw from the softmax.
        return view["legal"][np.argmax(logits + self.rng.gumbel(size=len(logits)))]
