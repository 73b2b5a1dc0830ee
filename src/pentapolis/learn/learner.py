"""Improves a model from self-play: TD(lambda) for its standings, and PPO for its worths."""

from typing import Any

import numpy as np
from scipy import sparse

from pentapolis.bots.search.learned import REASONS, SEATS
from pentapolis.bots.weights import fit_of
from pentapolis.core.game import Game
from pentapolis.learn.model import Model, Pass
from pentapolis.learn.self_play import Experience, Floats

_SIGHT = 0.17
"""The share of a game that a return looks ahead, before it trusts the network's own chances."""
_BATCH = 512
_CLIP = 0.25
_POLICY_WEIGHT = 0.3
_INPUT_RATE = 0.002
_OUTPUT_RATE = 0.003
_FIRST_STEPS, _STEPS_OF_A_TRAINED_ONE = 200, 5000
"""After the first, steps shrink with the cube root of their number."""
_BIAS_RATE = 2.0
_TERM_RATE = 5.0
"""How many times faster the outputs' biases move, and again those that bear on many decisions."""
_SURE_ENOUGH = 0.8
_CURIOSITY = 0.4
"""Beyond that mean chance of its first choice, how hard the policy is pulled back."""
_FORGETTING = 5e-4
"""The share that each step takes off the input weights, so that what luck taught fades."""


class Learner:
    def __init__(self, game: Game, model: Model, rng: np.random.Generator, is_new: bool) -> None:
        self.model = model
        self._rng = rng
        self._steps = 0 if is_new else _STEPS_OF_A_TRAINED_ONE
        self._shares = _shared_words(game)
        self._input_steps, self._output_steps = _Adam(), _Adam()
        self._means = self._tops = np.zeros(len(model.inputs) - 1, np.float32)

    def study(self, past: Experience, pace: float) -> None:
        """`pace`, from 1 down to 0, scales the steps."""
        rows = np.arange(len(past.viewers))
        if not len(rows):
            return
        self._measure_inputs(past.seen)
        before = Pass(self.model, past, rows)
        targets = _returns(before, past)
        choices = before.choices
        advantages, odds = np.zeros((2, len(rows)), np.float32)
        if len(choices):
            chances = before.chances[choices, 0]
            # Over their spread, so that a game that is as good as decided still teaches.
            surprises = (targets[choices, 0] - chances) / np.sqrt(chances * (1 - chances) + 0.02)
            advantages[choices] = (surprises - surprises.mean()) / (surprises.std() + 1e-6)
            odds[choices] = before.policy[np.arange(len(choices)), past.chosen[choices]]
        for batch in np.array_split(self._rng.permutation(rows), len(rows) // _BATCH + 1):
            now = Pass(self.model, past, batch)
            at = batch[now.choices]
            taken = np.arange(len(at)), past.chosen[at]
            ratios = now.policy[taken] / (odds[at] + 1e-9)
            is_within = (ratios - 1) * np.sign(advantages[at]) < _CLIP
            pull = _POLICY_WEIGHT * advantages[at] * np.minimum(ratios, 3) * is_within
            of_worths = now.policy * pull[:, None]
            of_worths[taken] -= pull
            of_worths += _POLICY_WEIGHT * _against_certainty(now.policy)
            self._step(now.gradient(now.chances - targets[batch], of_worths), pace)

    def _measure_inputs(self, seen: Any) -> None:
        self._means = seen.mean(0)
        self._tops = self._tops.copy()
        np.maximum.at(self._tops, seen.indices, seen.data)

    def _step(self, gradient: Model, pace: float) -> None:
        """As if each input had a mean of 0 and reached 1, which many never come near."""
        self._steps += 1
        pace /= (1 + self._steps / _FIRST_STEPS) ** (1 / 3)
        inputs, outputs = self.model.inputs, self.model.outputs
        gradient.inputs[:-1] -= np.outer(self._means, gradient.inputs[-1])
        step = self._input_steps.after(gradient.inputs, pace * _INPUT_RATE)
        step[:-1] /= np.maximum(self._tops, 0.2)[:, None]
        step[-1] -= self._means @ step[:-1]
        inputs -= step
        inputs[:-1] *= 1 - pace * _FORGETTING
        step = self._output_steps.after(self._shares.T @ gradient.outputs, pace * _OUTPUT_RATE)
        step[:, -1] *= _BIAS_RATE
        step[: self.model.topics + REASONS, -1] *= _TERM_RATE
        outputs -= self._shares @ step


def _against_certainty(policy: Floats) -> Floats:
    """The gradient of a reward for entropy, which sets in as the policy stops exploring."""
    logs = np.log(policy + 1e-9)
    logs -= (policy * logs).sum(1, keepdims=True)
    excess = max(policy.max(1).sum() / max(len(policy), 1) - _SURE_ENOUGH, 0)
    pull: Floats = _CURIOSITY * excess * policy * logs
    return pull


def _returns(opinion: Pass, past: Experience) -> Floats:
    """For each row, a blend of the chances at all later rows and of the result."""
    by_seat = np.empty_like(opinion.chances)
    np.put_along_axis(by_seat, opinion.seats, opinion.chances, 1)
    returns = np.empty_like(by_seat)
    blends, ends = past.results.copy(), past.lengths.cumsum()
    fresh = min(1 / (_SIGHT * past.lengths.mean()), 1)  # 1 - lambda
    for back in range(1, past.lengths.max() + 1):
        games = np.flatnonzero(past.lengths >= back)
        rows = ends[games] - back
        returns[rows] = blends[games]
        blends[games] += fresh * (by_seat[rows] - blends[games])
    return np.take_along_axis(returns, opinion.seats, 1)


def _shared_words(game: Game) -> Any:
    """Which steps move which outputs: an action learns with all that share a word of its text.

    So `build inn C2` gains from every inn and from everything at C2, though it is seldom played.
    """
    own = fit_of(game).topics + SEATS + game.players
    columns: dict[tuple[str, ...], int] = {}
    pairs = [(row, row) for row in range(own)]
    for action, text in enumerate(game.action_texts):
        verb, *words = text.split()
        for key in dict.fromkeys([(verb,), *((verb, word) for word in words)]):
            pairs.append((own + action, columns.setdefault(key, own + len(columns))))
    return sparse.csr_array((np.ones(len(pairs), np.float32), tuple(zip(*pairs, strict=True))))


class _Adam:
    def __init__(self) -> None:
        self._steps = 0
        self._mean: Any = 0.0
        self._square: Any = 0.0

    def after(self, gradient: Floats, rate: float) -> Floats:
        self._steps += 1
        # The small terms keep what is never used from decaying to subnormals, which are slow.
        self._mean += 0.1 * (gradient - self._mean) + 1e-20
        self._square += 0.002 * (gradient * gradient - self._square) + 1e-20
        rate *= (1 - 0.998**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        step: Floats = rate * self._mean / (np.sqrt(self._square) + 0.01)
        return step
