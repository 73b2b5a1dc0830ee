"""Makes a network's winning chances as sure as its games bear out.

It learns from its own guesses, in games full of experiments, so it misjudges how safe a lead is.
"""

import numpy as np
from scipy.optimize import minimize_scalar
from scipy.special import log_softmax

from pentapolis.learn.model import Model, Pass
from pentapolis.learn.self_play import Experience

_MOST_ROWS = 20_000
_MOST_FACTOR = 3.0
_DOUBT = 0.2
"""How far the factor's logarithm is expected to be from 0, so that a few games move it little."""


def calibrated(model: Model, past: Experience) -> Model:
    """The same moves, and the same order of positions. `past` should be new to the model."""
    decisions, games = len(past.viewers), len(past.lengths)
    if not decisions:
        return model
    rows = np.linspace(0, decisions - 1, min(decisions, _MOST_ROWS), dtype=np.int64)
    opinion = Pass(model, past, rows)
    results = np.take_along_axis(np.repeat(past.results, past.lengths, 0)[rows], opinion.seats, 1)
    standings = np.log(opinion.chances.astype(np.float64) + 1e-12)

    def surprise(log_factor: float) -> float:
        """A game counts once, since all its positions share one result."""
        misses = -(results * log_softmax(np.exp(log_factor) * standings, 1)).sum(1)
        return float(games * misses.mean() + 0.5 * (log_factor / _DOUBT) ** 2)

    reach = np.log(_MOST_FACTOR)
    factor = np.exp(minimize_scalar(surprise, bounds=(-reach, reach), method="bounded").x)
    outputs = model.outputs.copy()
    outputs[model.judging_rows(past.results.shape[1])] *= factor
    return Model(model.inputs, outputs, model.topics)
