"""One advisor against another in all the other seats."""

import math
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from pentapolis.bots.advisors import Source
from pentapolis.bots.play import seat_seed
from pentapolis.bots.search.luck import SEEDS
from pentapolis.core.game import Game
from pentapolis.lab.crew import Crew
from pentapolis.lab.intervals import wilson
from pentapolis.learn.playing import contest


class Duel(NamedTuple):
    share: float
    """Of the win."""
    margin: float
    """The score, less the table's mean."""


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


def trial(
    crew: Crew, game: Game, ours: Source, theirs: Source, seed: str, games: int, iterations: int = 0
) -> Score:
    task = partial(duels, game, ours, theirs, seed, iterations)
    return Score(
        sum(duel.share for _, some in crew.play(task, range(games)) for duel in some), games
    )


def duels(
    game: Game, ours: Source, theirs: Source, seed: str, iterations: int, games: range
) -> list[Duel]:
    """Each set of dice is played once from every seat. With no iterations the bots are greedy."""
    advisor, rival, seats, found = ours(game), theirs(game), range(game.players), []
    for number in games:
        deal, seat = divmod(number, game.players)
        state, advisors = game.new_state(), [advisor if at == seat else rival for at in seats]
        contest(state, advisors, seat_seed(f"{seed} {deal}", 0) % SEEDS, iterations)
        margin = state.score(seat) - sum(map(state.score, seats)) / game.players
        found.append(Duel(state.result().share(seat), margin))
    return found
