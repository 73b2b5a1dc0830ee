"""Networks of random numbers, for tests that need one with opinions."""

import numpy as np

from pentapolis.learn.model import Model


def random_weights(game):
    rng = np.random.default_rng(0)
    model = Model.untrained(game, rng)
    model.outputs += rng.normal(0, 0.2, model.outputs.shape)
    return model.weights(game, {}, "made by a test")


def random_file(game, folder):
    path = folder / "my.net"
    path.write_bytes(random_weights(game).as_bytes())
    return path
