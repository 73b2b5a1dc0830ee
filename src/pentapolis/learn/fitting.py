"""Fits an advisor's weights by self-play, with simultaneous perturbation (SPSA).

In each deal every term is nudged up or down by lot, and that bot plays its opposite from every
seat. The weights then move towards the winner, and further for a wider margin. All steps are
factors, so a term's unit is of no account.
"""

import math
import random
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np

from pentapolis.bots.advisors import Weighted
from pentapolis.core.errors import BadArgument, unknown
from pentapolis.core.game import Game
from pentapolis.core.weights import Values
from pentapolis.lab.crew import Crew
from pentapolis.learn.trials import Score, duels, trial

_FEWEST_A_ROUND, _MOST_A_ROUND = 8, 512
_ROUND_SHARE = 0.03
"""Deals of a round, for each deal so far: as the steps shrink, more can be taken at once."""
_SMALLEST_NUDGE, _LARGEST_NUDGE = 0.3, 0.5
"""In logarithms. Many terms take smaller nudges, so that the two bots still play sensibly."""
_PACE = 1.0
_WARM_UP = 200
"""A deal's step is `_PACE` nudges, over the root of this plus the deals so far."""
_WINS_PART, _MARGINS_PART = 0.4, 0.9
"""Margins are less noisy than wins. They count for the wins that they have gone with so far."""


class Vote(NamedTuple):
    """How the bot that had each term nudged by `signs` did in a deal, against its opposite."""

    signs: list[int]
    wins: float
    """Beyond its fair share."""
    margin: float


@dataclass(frozen=True)
class Fit:
    game: Game
    seed: int
    start: Values
    terms: Sequence[str]
    """Those that may move."""
    iterations: int = 0
    """Of search for each decision, or 0 for `greedy`."""

    @property
    def nudge(self) -> float:
        return min(max(1 / math.sqrt(len(self.terms)), _SMALLEST_NUDGE), _LARGEST_NUDGE)

    def moved(self, values: Values, logs: Sequence[float]) -> Values:
        steps = zip(self.terms, logs, strict=True)
        return {**values, **{name: values[name] * math.exp(log) for name, log in steps}}


def terms_to_fit(game: Game, asked: Sequence[str], searches: bool) -> list[str]:
    """Only terms that the bot reads may move: any other would drift, and no game would tell."""
    file = game.weights_file()
    if not file.values:
        raise BadArgument(f"{game.about.title}'s advisor has no weights to fit.")
    for name in asked:
        if name not in file.values:
            raise unknown("weight", name, file.values)
        if not searches and name in file.sections.get("search", ()):
            raise BadArgument(f"Only search reads {name}, so add --search ITERATIONS to fit it.")
    section = "search" if searches else "advice"
    if not (terms := list(dict.fromkeys(asked or file.sections.get(section, ())))):
        raise BadArgument(f"{game.about.title}'s advisor has no weights under [{section}].")
    return terms


class Fitting:
    def __init__(self, fit: Fit, crew: Crew) -> None:
        self._fit, self._crew = fit, crew
        self._values = fit.start
        self._deals = 0
        self._products, self._squares = 0.0, 1e-9
        self._late: list[tuple[int, Values]] = []

    @property
    def games(self) -> int:
        return self._deals * self._fit.game.players

    def run(self, seconds: float = math.inf, games: float = math.inf) -> Iterator[float]:
        """After each round, how much is done, from 0 to 1."""
        began, done = time.monotonic(), 0.0
        while done < 1:
            size = min(max(_ROUND_SHARE * self._deals, _FEWEST_A_ROUND), _MOST_A_ROUND)
            deals = math.ceil(min(size, (games - self.games) / self._fit.game.players))
            self._round(deals)
            done = min(max((time.monotonic() - began) / seconds, self.games / games), 1)
            if done > 0.5:
                self._late.append((deals, self._values))
            yield done

    def result(self) -> Values:
        """The mean over the run's second half, which is steadier than its last step."""
        deals = sum(count for count, _ in self._late)
        means = {
            name: sum(count * values[name] for count, values in self._late) / deals
            for name in self._fit.terms
        }
        rounded = {name: float(f"{mean:.3g}") for name, mean in means.items()}
        return self._fit.game.weights_file().nearest({**self._fit.start, **rounded})

    def confirm(self, values: Values, games: int) -> Score:
        """Against the starting weights, on seeds that the fit has not seen."""
        fit = self._fit
        ours, theirs = Weighted(values), Weighted(fit.start)
        return trial(self._crew, fit.game, ours, theirs, f"test {fit.seed}", games, fit.iterations)

    def _round(self, size: int) -> None:
        fit, deals = self._fit, range(self._deals, self._deals + size)
        chunks = self._crew.play(partial(_votes, fit, self._values), deals)
        votes = [vote for _, some in chunks for vote in some]
        self._products += sum(vote.wins * vote.margin for vote in votes)
        self._squares += sum(vote.margin**2 for vote in votes)
        of_margin = _MARGINS_PART * self._products / self._squares
        leads = [_WINS_PART * vote.wins + of_margin * vote.margin for vote in votes]
        pace = _PACE * fit.nudge / math.sqrt(_WARM_UP + deals.stop)
        logs = (pace * np.dot(leads, [vote.signs for vote in votes])).tolist()
        moved, file = fit.moved(self._values, logs), fit.game.weights_file()
        self._values = {name: file.within_limits(name, value) for name, value in moved.items()}
        self._deals = deals.stop


def _votes(fit: Fit, values: Values, deals: range) -> list[Vote]:
    votes, players = [], fit.game.players
    for deal in deals:
        signs = random.Random(f"nudges {fit.seed} {deal}").choices((-1, 1), k=len(fit.terms))
        up, down = (
            Weighted(fit.moved(values, [side * sign * fit.nudge for sign in signs]))
            for side in (1, -1)
        )
        games = range(deal * players, (deal + 1) * players)
        played = duels(fit.game, up, down, f"fit {fit.seed}", fit.iterations, games)
        wins, margin = map(sum, zip(*played, strict=True))
        votes.append(Vote(signs, wins - 1, margin))
    return votes
