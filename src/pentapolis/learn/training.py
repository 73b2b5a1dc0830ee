"""A whole run: rounds of self-play and study, with trials against the bot that it began as."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from pentapolis.bots.advisors import Source, Trained, own_advisor
from pentapolis.bots.play import seat_seed
from pentapolis.bots.weights import Weights
from pentapolis.core.game import Game
from pentapolis.lab.crew import Crew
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


@dataclass(frozen=True)
class Plan:
    game: Game
    seed: int
    command: str
    start: Weights | None
    """With the game's layout. Without one, the run begins as the advisor."""
    foresees: bool
    seconds: float = math.inf
    games: float = math.inf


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
        self._learner = Learner(game, model, rng)
        self.games = 0
        self.best = self._weights()
        self._rival: Source = Trained(self.best) if plan.start else own_advisor

    def run(self, tell: Callable[[Report], None]) -> None:
        plan = self._plan
        began = tried_at = time.monotonic()
        record, trials, tried_games, done = Score(10**6 / plan.game.players, 10**6), 0, 0, 0.0
        while done < 1:
            self._round(done)
            now = time.monotonic()
            done = min(max((now - began) / plan.seconds, self.games / plan.games), 1)
            is_overdue = plan.games == math.inf and now - tried_at > _SECONDS_BETWEEN_TRIALS
            if int(done * _TRIALS) > trials or is_overdue:
                weights = self._weights()
                deals = math.ceil(_TRIAL_SHARE * (self.games - tried_games) / plan.game.players)
                score = self.trial(weights, "trial", deals * plan.game.players)
                if is_best := not score.is_clearly_below(record):
                    self.best = weights
                    record = max(score, record, key=lambda score: score.interval[0])
                tell(Report(done, self.games, score, weights if is_best else None))
                trials, tried_at, tried_games = int(done * _TRIALS), time.monotonic(), self.games

    def trial(self, weights: Weights, purpose: str, games: int) -> Score:
        """Against the starting bot in all the other seats. Each purpose has its own seeds."""
        seed = f"{purpose} {self._plan.seed}"
        return trial(self._crew, self._plan.game, Trained(weights), self._rival, seed, games)

    def _round(self, done: float) -> None:
        plan = self._plan
        expected = self.games / done if done else 0
        size = min(max(expected / _ROUNDS, _FEWEST_A_ROUND), _MOST_A_ROUND)
        games = range(self.games, int(min(self.games + size, plan.games)))
        task = partial(self_play, plan.game, self._weights(), plan.seed)
        past = Experience.joined([part for _, part in self._crew.play(task, games)])
        self._learner.study(past, pace=min(1, 2 * (1 - done)))
        self.games = games.stop

    def _weights(self) -> Weights:
        return self._learner.model.weights(self._plan.game, self._plan.foresees, self._plan.command)
