"""One advisor against another in all the other seats."""

import math
from dataclasses import dataclass
from functools import partial

from pentapolis.bots.advisors import Source
from pentapolis.bots.base import BuiltInBot
from pentapolis.bots.play import new_match, seat_seed, take_turn
from pentapolis.bots.searcher import SearchBot
from pentapolis.bots.simple import GreedyBot
from pentapolis.core.game import Game
from pentapolis.core.state import OVER
from pentapolis.lab.crew import Crew
from pentapolis.lab.intervals import wilson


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
    task = partial(shares_won, game, ours, theirs, seed, iterations)
    return Score(sum(share for _, some in crew.play(task, range(games)) for share in some), games)


def shares_won(
    game: Game, ours: Source, theirs: Source, seed: str, iterations: int, games: range
) -> list[float]:
    """Each set of dice is played once from every seat. With no iterations the bots are greedy."""
    shares = []
    for number in games:
        deal, seat = divmod(number, game.players)
        match = new_match(game, f"{seed} {deal}")
        bots = [
            _bot(seat_seed(f"{seed} {deal}", at), ours if at == seat else theirs, iterations)
            for at in range(game.players)
        ]
        while match.state.player != OVER:
            take_turn(match, bots[match.state.player])
        shares.append(match.state.result().share(seat))
    return shares


def _bot(seed: int, source: Source, iterations: int) -> BuiltInBot:
    return SearchBot(seed, iterations, source=source) if iterations else GreedyBot(seed, source)
