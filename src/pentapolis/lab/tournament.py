"""Rates bots by playing every grouping of them, with seats rotated.

A bot's chance at a table is its strength over the table's total strength (Bradley-Terry, for two
players). Ratings are on Elo's scale, where 400 points are odds of ten to one, and average 1500.
"""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

from pentapolis.core.errors import BadArgument
from pentapolis.core.game import Game
from pentapolis.lab.intervals import wilson
from pentapolis.lab.lineup import Lineup, Tally, check_games, wins_of
from pentapolis.lab.runs import Run

MOST_BOTS = 12
_DRAWS = 600
_PRIOR_WINS = 1.0  # of each bot, spread over its tables: keeps an unbeaten bot's rating finite

Table = tuple[int, ...]
Wins = Sequence[dict[int, float]]
"""For each table, each bot's wins there."""


def tables_for(bots: int, players: int) -> list[Table]:
    """With fewer bots than seats, each takes its turn at having more than one."""
    if bots >= players:
        return list(combinations(range(bots), players))
    return [tuple((first + seat) % bots for seat in range(players)) for first in range(bots)]


@dataclass(frozen=True)
class _Play:
    lineups: tuple[Lineup, ...]
    tables: tuple[Table, ...]

    def __call__(self, games: range) -> Tally:
        tally = Tally()
        for number in games:
            turn, at = divmod(number, len(self.tables))
            winners = self.lineups[at].play(turn).state.result().winners
            for seat in winners:
                tally[(at, self.tables[at][self.lineups[at].listed(turn, seat)], len(winners))] += 1
        return tally


def tournament(game: Game, bots: Sequence[str], games: int, seed: int, run: Run) -> dict[str, Any]:
    """The ratings, best first, as JSON data. `games` is rounded up to whole rotations."""
    if not 2 <= len(bots) <= MOST_BOTS:
        raise BadArgument(f"A tournament needs 2 to {MOST_BOTS} bots, as in --bots greedy,random.")
    check_games(games)
    tables = tables_for(len(bots), game.players)
    each = math.ceil(games / len(tables) / game.players) * game.players
    lineups = [
        Lineup.of(game, [bots[bot] for bot in table], f"{seed}/table {at}")
        for at, table in enumerate(tables)
    ]
    tally = Tally()
    for counted in run.batch("Playing", _Play(tuple(lineups), tuple(tables)), each * len(tables)):
        tally.update(counted)
    wins = [
        {bot: wins_of(tally, game.players, at, bot) for bot in table}
        for at, table in enumerate(tables)
    ]
    rated = []
    for bot, (rating, low, high) in enumerate(ratings(tables, wins, len(bots))):
        played = each * sum(bot in table for table in tables)
        won = sum(there.get(bot, 0) for there in wins)
        rated.append(
            {
                "name": bots[bot],
                "rating": round(rating, 1),
                "rating_interval": [round(low, 1), round(high, 1)],
                "games": played,
                "wins": won,
                "win_rate": won / played,
                "interval": list(wilson(won, played)),
            }
        )
    return {
        "game": game.id,
        "players": game.players,
        "seed": seed,
        "games": each * len(tables),
        "seconds": round(run.seconds, 4),
        "bots": sorted(rated, key=lambda bot: -bot["rating"]),
    }


def ratings(tables: Sequence[Table], wins: Wins, bots: int) -> list[tuple[float, float, float]]:
    """Each bot's rating and its 95% interval, by the Bayesian bootstrap."""
    prior = _PRIOR_WINS / sum(0 in table for table in tables) / 2
    padded = [{bot: won + prior for bot, won in there.items()} for there in wins]
    best = _strengths(tables, padded, [1.0] * bots)
    rng = random.Random(0)
    draws = []
    for _ in range(_DRAWS):
        drawn = [
            {bot: rng.gammavariate(won, 1) + 1e-9 for bot, won in there.items()} for there in padded
        ]
        draws.append(_elo(_strengths(tables, drawn, best)))
    tail = round(_DRAWS * 0.025)
    spreads = (sorted(column) for column in zip(*draws, strict=True))
    pairs = zip(_elo(best), spreads, strict=True)
    return [(rating, spread[tail], spread[-1 - tail]) for rating, spread in pairs]


def _strengths(tables: Sequence[Table], wins: Wins, start: Sequence[float]) -> list[float]:
    """The likeliest strengths: scale each until its wins and losses are equally surprising."""
    strengths = list(start)
    for _ in range(200):
        moved = 0.0
        for bot in range(len(strengths)):
            for_it = against = 0.0
            for table, there in zip(tables, wins, strict=True):
                if bot in there:
                    rivals = sum(strengths[other] for other in table if other != bot)
                    own = table.count(bot) * strengths[bot]
                    lost = sum(won for other, won in there.items() if other != bot)
                    for_it += there[bot] * rivals / (own + rivals)
                    against += lost * own / (own + rivals)
            strengths[bot] *= for_it / against
            moved = max(moved, abs(math.log(for_it / against)))
        if moved < 1e-3:
            break
    return strengths


def _elo(strengths: Sequence[float]) -> list[float]:
    points = [400 * math.log10(strength) for strength in strengths]
    return [1500 + point - sum(points) / len(points) for point in points]
