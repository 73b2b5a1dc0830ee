"""The network in NumPy, with its gradients. `Learned` works out the same one state at a time."""

from dataclasses import dataclass

import numpy as np
from scipy.special import softmax

from pentapolis.bots.search.learned import BREADTH, GAP, SEATS, TRUST
from pentapolis.bots.weights import Weights, fit_of
from pentapolis.core.game import Game
from pentapolis.core.weights import Values
from pentapolis.learn.self_play import Experience, Floats, Ints

UNITS = 32
_FIRST_SHARPNESS = 6.0
"""Of the teacher's order, at the start: low enough that its second thoughts are tried too."""
_NEVER = -1e4


@dataclass
class Model:
    inputs: Floats
    outputs: Floats
    topics: int
    """How many of the outputs are for the teacher's own remarks."""

    @staticmethod
    def untrained(game: Game, rng: np.random.Generator) -> "Model":
        """It ranks moves and judges states just as the teacher does."""
        fit = fit_of(game)
        inputs = rng.normal(0, 0.05, (fit.width + 1, UNITS)).astype(np.float32)
        outputs = np.zeros((fit.rows, UNITS + 1), np.float32)
        outputs[fit.topics + GAP, -1], outputs[fit.topics + TRUST, -1] = _FIRST_SHARPNESS, 1
        return Model(inputs, outputs, fit.topics)

    @staticmethod
    def of(weights: Weights, game: Game) -> "Model":
        numbers = np.frombuffer(weights.numbers, "<f2").astype(np.float32)
        fit, units = fit_of(game), weights.units
        inputs, outputs = np.split(numbers, [(fit.width + 1) * units])
        return Model(inputs.reshape(-1, units), outputs.reshape(-1, units + 1), fit.topics)

    def judging_rows(self, players: int) -> Ints:
        """The outputs that make the standings."""
        return np.array([self.topics + row for row in (TRUST, *range(SEATS, SEATS + players))])

    def weights(self, game: Game, terms: Values, command: str) -> Weights:
        fit, units = fit_of(game), self.inputs.shape[1]
        numbers = np.concatenate([self.inputs.ravel(), self.outputs.ravel()]).astype("<f2")
        made_for = game.id, game.players, fit.layout, fit.content
        return Weights(*made_for, units, dict(terms), command, numbers.tobytes())


class Pass:
    """The model's opinion of some rows of experience. Seats are counted from each row's viewer."""

    def __init__(self, model: Model, past: Experience, rows: Ints) -> None:
        self._model = model
        outputs, players = model.outputs, past.taught.shape[1]
        self._seen = past.seen[rows]
        self._hidden = np.ones((len(rows), outputs.shape[1]), np.float32)
        self._hidden[:, :-1] = np.maximum(self._seen @ model.inputs[:-1] + model.inputs[-1], 0)
        self.seats = (past.viewers[rows, None] + np.arange(players)) % players
        taught = past.taught[rows[:, None], self.seats]
        self._taught = taught - taught.mean(1, keepdims=True)
        self._judging = model.judging_rows(players)
        judged = self._hidden @ outputs[self._judging].T
        self.chances: Floats = softmax(judged[:, :1] * self._taught + judged[:, 1:], axis=1)

        self.choices = np.flatnonzero(past.offered[rows] > 1)
        """Those of the rows at which there was a choice. `policy` has these alone."""
        rows = rows[self.choices, None]
        self._remarks = past.remarks[(rows * BREADTH + np.arange(BREADTH)).ravel()]
        self._moves = (self._remarks @ outputs).reshape(len(rows), BREADTH, outputs.shape[1])
        worths = np.einsum("rmu,ru->rm", self._moves, self._hidden[self.choices])
        worths[np.arange(BREADTH) >= past.offered[rows]] = _NEVER
        self.policy: Floats = softmax(worths, axis=1)

    def gradient(self, of_standings: Floats, of_worths: Floats) -> Model:
        """Of a loss, from its gradients at the inputs of the two softmaxes."""
        model, hidden = self._model, self._hidden
        of_trust = (of_standings * self._taught).sum(1, keepdims=True)
        of_judged = np.hstack([of_trust, of_standings])
        of_moves = np.einsum("rm,ru->rmu", of_worths, hidden[self.choices])
        of_outputs = self._remarks.T @ of_moves.reshape(-1, hidden.shape[1])
        of_outputs[self._judging] += of_judged.T @ hidden
        of_hidden = of_judged @ model.outputs[self._judging]
        of_hidden[self.choices] += np.einsum("rm,rmu->ru", of_worths, self._moves)
        of_sums = of_hidden[:, :-1] * (hidden[:, :-1] > 0)
        of_inputs = np.vstack([self._seen.T @ of_sums, of_sums.sum(0)])
        return Model(of_inputs, of_outputs, model.topics)
