"""A whole run: a fit of the advisor's weights, then rounds of self-play and study.

Trials against the bot that it began as show how it is doing.
"""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

import numpy as np

from pentapolis.bots.advisors import Source, Trained, Weighted
from pentapolis.bots.play import seat_seed
from pentapolis.bots.weights import Weights
from pentapolis.core.game import Game
from pentapolis.core.weights import Values
from pentapolis.lab.crew import Crew
from pentapolis.learn.calibration import calibrated
from pentapolis.learn.fitting import Fit, Fitting
from pentapolis.learn.learner import Learner
from pentapolis.learn.model import Model
from pentapolis.learn.self_play import Experience, self_play
from pentapolis.learn.trials import Score, trial

_FEWEST_A_ROUND, _MOST_A_ROUND = 24, 2048
_ROUNDS = 2000
"""A long run takes bigger rounds rather than more, which keeps many workers busy."""
_TRIALS = 4
_SECONDS_BETWEEN_TRIALS = 300
_TRIAL_SHARE = 0.1
"""Games of a trial, for each game of self-play since the last."""
_CALIBRATING_SHARE, _MOST_TO_CALIBRATE = 0.05, 1500
_FITTING_SHARE = 0.3
_FEWEST_SECONDS_TO_FIT, _FEWEST_GAMES_TO_FIT = 30, 5000


@dataclass(frozen=True)
class Plan:
    game: Game
    seed: int
    command: str
    start: Weights | None
    """With the game's layout. Without one, the run begins as the advisor."""
    seconds: float = math.inf
    games: float = math.inf
    terms: Values = field(default_factory=dict)
    """The weights of the advisor that it begins as. With none, a long run first fits them."""


@dataclass(frozen=True)
class Report:
    done: float
    """From 0 to 1."""
    games: int
    score: Score
    best: Weights | None
    """The network as it stands, unless an earlier one did better."""


class Training:
    def __init__(self, plan: Plan, crew: Crew) -> None:
        self._plan, self._crew = plan, crew
        rng = np.random.default_rng(seat_seed(plan.seed, 0))
        game = plan.game
        model = Model.of(plan.start, game) if plan.start else Model.untrained(game, rng)
        self._learner = Learner(game, model, rng, is_new=plan.start is None)
        self._terms = plan.start.terms if plan.start else plan.terms
        self.games = 0
        self.best = self._weights()
        self._rival: Source = Trained(self.best) if plan.start else Weighted(plan.terms)

    def run(self, tell: Callable[[Report], None]) -> None:
        plan = self._plan
        began = time.monotonic()
        record = self._fit_terms(tell) or Score(10**6 / plan.game.players, 10**6)
        tried_at, tried_games, done = time.monotonic(), self.games, self._done(began)
        trials = min(int(done * _TRIALS), _TRIALS - 1)
        while trials < _TRIALS:
            self._round(done)
            now, done = time.monotonic(), self._done(began)
            is_overdue = plan.games == math.inf and now - tried_at > _SECONDS_BETWEEN_TRIALS
            if int(done * _TRIALS) > trials or is_overdue:
                weights = self._weights()
                score = self._interim_trial(weights, self.games - tried_games)
                if is_best := not score.is_clearly_below(record):
                    self.best = self._calibrated(weights) if done == 1 else weights
                    record = max(score, record, key=lambda score: score.interval[0])
                tell(Report(done, self.games, score, self.best if is_best else None))
                trials, tried_at, tried_games = int(done * _TRIALS), time.monotonic(), self.games

    def trial(self, weights: Weights, purpose: str, games: int) -> Score:
        """Against the starting bot in all the other seats. Each purpose has its own seeds."""
        seed = f"{purpose} {self._plan.seed}"
        return trial(self._crew, self._plan.game, Trained(weights), self._rival, seed, games)

    def _done(self, began: float) -> float:
        plan = self._plan
        return min(max((time.monotonic() - began) / plan.seconds, self.games / plan.games), 1)

    def _interim_trial(self, weights: Weights, games_since: int) -> Score:
        players = self._plan.game.players
        deals = math.ceil(_TRIAL_SHARE * games_since / players)
        return self.trial(weights, "trial", deals * players)

    def _fit_terms(self, tell: Callable[[Report], None]) -> Score | None:
        """Their score, if they are kept. A short fit would be mostly noise."""
        plan, file = self._plan, self._plan.game.weights_file()
        names = list(file.sections.get("advice", ()))
        is_short = plan.seconds < _FEWEST_SECONDS_TO_FIT or plan.games < _FEWEST_GAMES_TO_FIT
        if plan.start or plan.terms or is_short or not names:
            return None
        fitting = Fitting(Fit(plan.game, plan.seed, file.values, names), self._crew)
        for _ in fitting.run(_FITTING_SHARE * plan.seconds, _FITTING_SHARE * plan.games):
            self.games = fitting.games
        fitted = replace(self.best, terms=dict(fitting.result()))
        score = self._interim_trial(fitted, self.games)
        if is_better := score.rate > 1 / plan.game.players:
            self.best, self._terms = fitted, fitted.terms
        tell(Report(_FITTING_SHARE, self.games, score, fitted if is_better else None))
        return score if is_better else None

    def _round(self, done: float) -> None:
        plan = self._plan
        expected = self.games / done if done else 0
        size = min(max(expected / _ROUNDS, _FEWEST_A_ROUND), _MOST_A_ROUND)
        games = range(self.games, int(min(self.games + size, plan.games)))
        past = self._played(self._weights(), games, explores=True)
        self._learner.study(past, pace=min(1, 2 * (1 - done)))
        self.games = games.stop

    def _calibrated(self, weights: Weights) -> Weights:
        game, count = self._plan.game, min(_CALIBRATING_SHARE * self.games, _MOST_TO_CALIBRATE)
        games = range(self.games, self.games + math.ceil(count))
        model = calibrated(Model.of(weights, game), self._played(weights, games, explores=False))
        return model.weights(game, weights.terms, weights.command)

    def _played(self, weights: Weights, games: range, explores: bool) -> Experience:
        task = partial(self_play, self._plan.game, weights, self._plan.seed, explores=explores)
        return Experience.joined([part for _, part in self._crew.play(task, games)])

    def _weights(self) -> Weights:
        return self._learner.model.weights(self._plan.game, self._terms, self._plan.command)
