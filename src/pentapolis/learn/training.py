"""A whole run: rounds of self-play and study, with trials against the bot that it began as."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from pentapolis.bots.advisors import Source, Trained, own_advisor
from pentapolis.bots.play import new_match, seat_seed, take_turn
from pentapolis.bots.simple import GreedyBot
from pentapolis.bots.weights import Weights
from pentapolis.core.game import Game
from pentapolis.core.state import OVER
from pentapolis.lab.crew import Crew
from pentapolis.lab.intervals import wilson
from pentapolis.learn.learner import Learner
from pentapolis.learn.model import Model
from pentapolis.learn.self_play import Experience, self_play

_FEWEST_A_ROUND, _MOST_A_ROUND = 24, 2048
_ROUNDS = 2000
"""A long run takes bigger rounds rather than more, which keeps many workers busy."""
_TRIALS = 4
_SECONDS_BETWEEN_TRIALS = 300
_TRIAL_SHARE = 0.1
"""Games of a trial, for each game of self-play since the last."""


@dataclass(frozen=True)
class Score:
    wins: float
    games: int

    @property
    def rate(self) -> float:
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        return wilson(self.wins, self.games)

    def is_clearly_below(self, other: "Score") -> bool:
        """Further training usually helps, so a lower score counts only beyond the noise."""
        error = math.sqrt(0.25 / self.games + 0.25 / other.games)
        return self.rate < other.rate - 2 * error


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
        task = partial(_shares_won, self._plan.game, Trained(weights), self._rival, seed)
        shares = (share for _, some in self._crew.play(task, range(games)) for share in some)
        return Score(sum(shares), games)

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


def _shares_won(game: Game, ours: Source, theirs: Source, seed: str, games: range) -> list[float]:
    """Each set of dice is played once from every seat."""
    shares = []
    for number in games:
        deal, seat = divmod(number, game.players)
        match = new_match(game, f"{seed} {deal}")
        bots = [
            GreedyBot(seat_seed(f"{seed} {deal}", at), ours if at == seat else theirs)
            for at in range(game.players)
        ]
        while match.state.player != OVER:
            take_turn(match, bots[match.state.player])
        shares.append(match.state.result().share(seat))
    return shares
