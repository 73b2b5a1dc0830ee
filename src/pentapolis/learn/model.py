"""The network in NumPy, with its gradients. `Learned` works out the same one state at a time."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy import sparse

from pentapolis.bots.search.learned import BREADTH, GAP, SEATS, TERMS, TRUST
from pentapolis.bots.weights import Weights, fit_of
from pentapolis.core.game import Game
from pentapolis.learn.self_play import Experience, Floats, Ints

UNITS = 32
_FIRST_SHARPNESS = 6.0
"""Of the teacher's order, at the start: low enough that its second thoughts are tried too."""
_NEVER = -1e4


@dataclass
class Model:
    inputs: Floats
    outputs: Floats

    @staticmethod
    def untrained(game: Game, rng: np.random.Generator) -> "Model":
        """It ranks moves and judges states just as the teacher does."""
        fit = fit_of(game)
        inputs = rng.normal(0, 0.05, (fit.width + 1, UNITS)).astype(np.float32)
        outputs = np.zeros((fit.rows, UNITS + 1), np.float32)
        outputs[GAP, -1], outputs[TRUST, -1] = _FIRST_SHARPNESS, 1
        return Model(inputs, outputs)

    @staticmethod
    def of(weights: Weights, game: Game) -> "Model":
        numbers = np.frombuffer(weights.numbers, "<f2").astype(np.float32)
        inputs, outputs = np.split(numbers, [(fit_of(game).width + 1) * weights.units])
        return Model(inputs.reshape(-1, weights.units), outputs.reshape(-1, weights.units + 1))

    def weights(self, game: Game, foresees: bool, command: str) -> Weights:
        fit, units = fit_of(game), self.inputs.shape[1]
        numbers = np.concatenate([self.inputs.ravel(), self.outputs.ravel()]).astype("<f2")
        made_for = game.id, game.players, fit.layout, fit.content
        return Weights(*made_for, units, foresees, command, numbers.tobytes())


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
        shared = self._hidden @ outputs[: SEATS + players].T
        self.chances = _softmax(shared[:, TRUST, None] * self._taught + shared[:, SEATS:])

        self.choices = np.flatnonzero(past.offered[rows] > 1)
        """Those of the rows at which there was a choice. `policy` has these alone."""
        rows, shared = rows[self.choices], shared[self.choices]
        self._terms, self._reasons = past.terms[rows], past.reasons[rows]
        self._actions = past.actions[rows] + SEATS + players
        worths = np.einsum("rot,rt->ro", self._terms, shared[:, :TERMS])
        worths += np.take_along_axis(shared, self._reasons, 1)
        worths += np.einsum("rou,ru->ro", outputs[self._actions], self._hidden[self.choices])
        worths[np.arange(BREADTH) >= past.offered[rows, None]] = _NEVER
        self.policy = _softmax(worths)

    def gradient(self, of_standings: Floats, of_worths: Floats) -> Model:
        """Of a loss, from its gradients at the inputs of the two softmaxes."""
        rows, players = of_standings.shape
        of_terms = np.zeros((rows, TERMS), np.float32)
        of_terms[self.choices] = np.einsum("rot,ro->rt", self._terms, of_worths)
        of_trust = (of_standings * self._taught).sum(1, keepdims=True)
        always = [*range(TERMS), TRUST, *range(SEATS, SEATS + players)]
        of_always = np.hstack([of_terms, of_trust, of_standings])
        outputs = self._model.outputs
        of_likings: Any = sparse.csr_array(
            (
                np.tile(of_worths, 2).ravel(),
                np.hstack([self._reasons, self._actions]).ravel(),
                np.arange(len(self.choices) + 1) * 2 * BREADTH,
            ),
            shape=(len(self.choices), len(outputs)),
        )
        of_outputs = of_likings.T @ self._hidden[self.choices]
        of_outputs[always] += of_always.T @ self._hidden
        of_hidden = of_always @ outputs[always]
        of_hidden[self.choices] += of_likings @ outputs
        of_sums = of_hidden[:, :-1] * (self._hidden[:, :-1] > 0)
        return Model(np.vstack([self._seen.T @ of_sums, of_sums.sum(0)]), of_outputs)


def _softmax(logits: Floats) -> Floats:
    odds = np.exp(logits - logits.max(1, keepdims=True))
    shares: Floats = odds / odds.sum(1, keepdims=True)
    return shares
