"""Plays a batch of games and counts who won. Only sums are kept, so memory stays flat."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from pentapolis.core.state import CHANCE
from pentapolis.lab.intervals import wilson
from pentapolis.lab.lineup import Lineup, Tally, check_games, wins_of
from pentapolis.lab.record_folder import RecordFolder, record_file
from pentapolis.lab.runs import Run


@dataclass(frozen=True)
class _Count:
    lineup: Lineup
    records: Path | None

    def __call__(self, games: range) -> Tally:
        """Whole numbers only, so that the order of adding cannot change a result."""
        tally = Tally()
        for number in games:
            match = self.lineup.play(number)
            outcome = match.state.result()
            tally[("decisions",)] += sum(step.player != CHANCE for step in match.history)
            tally[("rounds",)] += match.state.round
            tally["ending", outcome.reason] += 1
            for seat, score in enumerate(outcome.scores):
                tally["score", seat] += score
                tally["bot score", self.lineup.listed(number, seat)] += score
            for seat in outcome.winners:
                tally["seat", seat, len(outcome.winners)] += 1
                tally["bot", self.lineup.listed(number, seat), len(outcome.winners)] += 1
            if self.records:
                record = replace(match.record(), names=self.lineup.names(number))
                record.write(record_file(self.records, number))
        return tally


def simulate(
    lineup: Lineup, games: int, run: Run, records: RecordFolder | None = None
) -> dict[str, Any]:
    """The batch's figures, as JSON data."""
    check_games(games)
    count = _Count(lineup, records.path if records else None)
    tally = Tally()
    for counted in run.batch("Playing", count, games, records):
        tally.update(counted)
    return _summary(lineup, games, tally, run.seconds)


def _summary(lineup: Lineup, games: int, tally: Tally, seconds: float) -> dict[str, Any]:
    players = lineup.game.players
    seat_wins = [wins_of(tally, players, "seat", seat) for seat in range(players)]
    bot_wins = [wins_of(tally, players, "bot", at) for at in range(len(lineup.bots))]
    seatings = games * players / len(lineup.bots)
    endings = sorted((-count, str(name[1])) for name, count in tally.items() if name[0] == "ending")
    return {
        "game": lineup.game.id,
        "players": players,
        "seed": lineup.seed,
        "games": games,
        "decisions": tally[("decisions",)],
        "seconds": round(seconds, 4),
        "mean_rounds": tally[("rounds",)] / games,
        "endings": {reason: -count for count, reason in endings},
        "seat_wins": seat_wins,
        "seat_intervals": [list(wilson(wins, games)) for wins in seat_wins],
        "seat_mean_scores": [tally["score", seat] / games for seat in range(players)],
        "bots": [
            {
                "name": name,
                "wins": wins,
                "win_rate": wins / games,
                "interval": list(wilson(wins, games)),
                "mean_score": tally["bot score", at] / seatings,
            }
            for at, (name, wins) in enumerate(zip(lineup.bots, bot_wins, strict=True))
        ],
    }
