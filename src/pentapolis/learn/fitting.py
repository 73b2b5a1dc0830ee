"""Fits an advisor's weights by self-play, with simultaneous perturbation (SPSA).

In each deal every term is nudged up or down by lot, and that bot plays its opposite from every
seat. The weights then move towards the winner. All steps are factors, so a term's unit is of no
account.
"""

import math
import random
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from pentapolis.bots.advisors import Weighted
from pentapolis.core.errors import BadArgument, unknown
from pentapolis.core.game import Game
from pentapolis.core.weights import Values
from pentapolis.lab.crew import Crew
from pentapolis.learn.trials import Score, shares_won, trial

_FEWEST_A_ROUND, _MOST_A_ROUND = 8, 512
_ROUND_SHARE = 0.03
"""Deals of a round, for each deal so far: as the steps shrink, more can be taken at once."""
_SMALLEST_NUDGE, _LARGEST_NUDGE = 0.15, 0.5
"""In logarithms. Many terms take smaller nudges, so that the two bots still play sensibly."""
_PACE = 1.5
_WARM_UP = 50
"""A deal's step is `_PACE` nudges, over the root of this plus the deals so far."""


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

    def playing(self, values: Values) -> Weighted:
        return Weighted(self.game.weights_file().nearest(values))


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
        return self._fit.playing({**self._fit.start, **rounded}).values

    def confirm(self, values: Values, games: int) -> Score:
        """Against the starting weights, on seeds that the fit has not seen."""
        fit = self._fit
        ours, theirs = Weighted(values), Weighted(fit.start)
        return trial(self._crew, fit.game, ours, theirs, f"test {fit.seed}", games, fit.iterations)

    def _round(self, size: int) -> None:
        fit, deals = self._fit, range(self._deals, self._deals + size)
        chunks = self._crew.play(partial(_votes, fit, self._values), deals)
        votes = [vote for _, some in chunks for vote in some]
        pace = _PACE * fit.nudge / math.sqrt(_WARM_UP + deals.stop)
        logs = [pace * sum(term) for term in zip(*votes, strict=True)]
        moved, file = fit.moved(self._values, logs), fit.game.weights_file()
        self._values = {name: file.within_limits(name, value) for name, value in moved.items()}
        self._deals = deals.stop


def _votes(fit: Fit, values: Values, deals: range) -> list[list[float]]:
    """For each deal and term, by how many wins the bot that had it higher beat its fair share."""
    votes, players = [], fit.game.players
    for deal in deals:
        signs = random.Random(f"nudges {fit.seed} {deal}").choices((-1, 1), k=len(fit.terms))
        up, down = (
            fit.playing(fit.moved(values, [side * sign * fit.nudge for sign in signs]))
            for side in (1, -1)
        )
        games = range(deal * players, (deal + 1) * players)
        lead = sum(shares_won(fit.game, up, down, f"fit {fit.seed}", fit.iterations, games)) - 1
        votes.append([lead * sign for sign in signs])
    return votes
