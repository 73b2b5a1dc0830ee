"""Plays a batch of games and counts who won. Only sums are kept, so memory stays flat."""

import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from pathlib import Path
from typing import Any

from pentapolis.core.state import CHANCE
from pentapolis.lab.crew import Crew
from pentapolis.lab.intervals import wilson
from pentapolis.lab.lineup import Lineup, check_games
from pentapolis.lab.saving import make_folder

Tally = Counter[tuple[Any, ...]]
"""Whole numbers only, so that the order of adding cannot change a result."""


@dataclass(frozen=True)
class _Count:
    lineup: Lineup
    records: Path | None

    def __call__(self, games: range) -> Tally:
        tally = Tally()
        for number in games:
            match = self.lineup.play(number)
            outcome = match.state.result()
            tally["decisions",] += sum(step.player != CHANCE for step in match.history)
            tally["rounds",] += match.state.round
            tally["ending", outcome.reason] += 1
            for seat, score in enumerate(outcome.scores):
                tally["score", seat] += score
                tally["bot score", self.lineup.listed(number, seat)] += score
            for seat in outcome.winners:
                tally["seat", seat, len(outcome.winners)] += 1
                tally["bot", self.lineup.listed(number, seat), len(outcome.winners)] += 1
            if self.records:
                record = replace(match.record(), names=self.lineup.names(number))
                record.write(self.records / f"game-{number + 1:06}.json")
        return tally


def simulate(
    lineup: Lineup,
    games: int,
    crew: Crew,
    records: Path | None = None,
    advance: Callable[[int], None] = lambda games: None,
) -> dict[str, Any]:
    """The batch's figures, as JSON data."""
    check_games(games)
    if records:
        make_folder(records)
    start = time.perf_counter()
    tally = Tally()
    for chunk, counted in crew.play(_Count(lineup, records and records.resolve()), range(games)):
        tally.update(counted)
        advance(len(chunk))
    return _summary(lineup, games, tally, time.perf_counter() - start)


def _summary(lineup: Lineup, games: int, tally: Tally, seconds: float) -> dict[str, Any]:
    game = lineup.game
    seats = range(game.players)

    def wins(kind: str, index: int) -> float:
        return float(sum(Fraction(tally[kind, index, ways + 1], ways + 1) for ways in seats))

    endings = {key[1]: count for key, count in tally.items() if key[0] == "ending"}
    return {
        "game": game.id,
        "players": game.players,
        "seed": lineup.seed,
        "games": games,
        "decisions": tally["decisions",],
        "seconds": round(seconds, 4),
        "mean_rounds": tally["rounds",] / games,
        "endings": dict(sorted(endings.items(), key=lambda item: (-item[1], item[0]))),
        "seat_wins": [wins("seat", seat) for seat in seats],
        "seat_intervals": [list(wilson(wins("seat", seat), games)) for seat in seats],
        "seat_mean_scores": [tally["score", seat] / games for seat in seats],
        "bots": [
            {
                "name": name,
                "wins": wins("bot", index),
                "win_rate": wins("bot", index) / games,
                "interval": list(wilson(wins("bot", index), games)),
                "mean_score": tally["bot score", index] * len(lineup.bots) / games / game.players,
            }
            for index, name in enumerate(lineup.bots)
        ],
    }
