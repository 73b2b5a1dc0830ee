"""What a tournament's games add up to."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from pentapolis.lab.intervals import wilson
from pentapolis.lab.record_folder import record_file
from pentapolis.lab.tournament.entrants import Entrant
from pentapolis.lab.tournament.ratings import Rating, ratings
from pentapolis.lab.tournament.refereeing import Clock, Forfeit, Result, Table, Terms

MOST_WAITED_SECONDS = 60
_MOST_EXAMPLES = 5


@dataclass
class Standing:
    entrant: Entrant
    games: int = 0
    wins: float = 0.0
    met: Counter[int] = field(default_factory=Counter)
    """Games with each rival at the table."""
    beat: defaultdict[int, float] = field(default_factory=lambda: defaultdict(float))
    """Its wins in those games."""
    clock: Clock = field(default_factory=Clock)
    forfeits: Counter[tuple[str, int | None]] = field(default_factory=Counter)
    """By cause and line."""
    examples: dict[tuple[str, int | None], Forfeit] = field(default_factory=dict)
    waited: float = 0.0
    withdrawn: str = ""
    """Why, if it is."""

    @property
    def forfeited_all(self) -> bool:
        return 0 < self.games == self.forfeits.total()

    def note(self, forfeit: Forfeit) -> None:
        self.forfeits[forfeit.cause, forfeit.line] += 1
        self.waited += forfeit.waited
        if len(self.examples) < _MOST_EXAMPLES:
            self.examples.setdefault((forfeit.cause, forfeit.line), forfeit)

    def withdraw_if_hopeless(self, players: int) -> None:
        if self.forfeited_all and self.games >= 2 * players:
            self.withdrawn = f"it forfeited all of its first {self.games} games"
        elif self.waited >= MOST_WAITED_SECONDS:
            self.withdrawn = f"running out of time held its games up for {self.waited:.0f} s"


class Standings:
    def __init__(self, terms: Terms, records: Path | None) -> None:
        self.terms = terms
        self.records = records
        self.bots = [Standing(entrant) for entrant in terms.entrants]
        self.wins: dict[Table, dict[int, float]] = {}
        self.games = 0
        self.seconds = 0.0

    def add(self, result: Result) -> None:
        self.games += 1
        table = tuple(sorted(result.seated))
        there = self.wins.setdefault(table, dict.fromkeys(table, 0.0))
        winners = [result.seated[seat] for seat in result.winners]
        for bot in there:
            standing, share = self.bots[bot], winners.count(bot) / max(len(winners), 1)
            there[bot] += share
            standing.games += 1
            standing.wins += share
            for rival in there.keys() - {bot}:
                standing.met[rival] += 1
                standing.beat[rival] += share
        for bot, clock in zip(result.seated, result.clocks, strict=True):
            self.bots[bot].clock.add(clock.moves, clock.seconds, clock.longest)
        for forfeit in result.forfeits:
            self.bots[forfeit.bot].note(forfeit)

    @cached_property
    def ranking(self) -> list[tuple[int, Standing, Rating]]:
        """Best first, once all is played. Last come those that forfeited every game."""
        sound = [at for at, bot in enumerate(self.bots) if not bot.forfeited_all]
        rated = ratings(self.wins, len(self.bots), sound)
        rows = zip(range(len(rated)), self.bots, rated, strict=True)
        return sorted(rows, key=lambda row: (row[1].forfeited_all, -row[2].points))

    def as_json(self) -> dict[str, Any]:
        return {
            "game": self.terms.game.id,
            "players": self.terms.game.players,
            "seed": self.terms.seed,
            "games": self.games,
            "seconds": round(self.seconds, 4),
            "bots": [self._bot_as_json(*row) for row in self.ranking],
        }

    def _bot_as_json(self, at: int, bot: Standing, rating: Rating) -> dict[str, Any]:
        data = {
            "name": bot.entrant.name,
            "rating": round(rating.points, 1),
            "rating_interval": [round(end, 1) for end in rating.interval],
            "place_interval": list(rating.places),
            "games": bot.games,
            "wins": bot.wins,
            "win_rate": bot.wins / max(bot.games, 1),
            "interval": list(wilson(bot.wins, bot.games)),
            "head_to_head": [
                {"name": rival.entrant.name, "games": bot.met[other], "wins": bot.beat[other]}
                for other, rival, _ in self.ranking
                if bot.met[other]
            ],
        }
        if not self.terms.forfeits:  # then the same seed gives the same figures, with no times
            return data
        return data | {
            "seconds_a_move": bot.clock.seconds / bot.clock.moves if bot.clock.moves else None,
            "longest_move": bot.clock.longest if bot.clock.moves else None,
            "forfeits": bot.forfeits.total(),
            "withdrawn": bot.withdrawn or None,
            "faults": [
                {
                    "cause": each.cause,
                    "games": bot.forfeits[kind],
                    "message": each.detail,
                    "file": each.file,
                    "line": each.line,
                    "record": self.records and str(record_file(self.records, each.number)),
                }
                for kind, each in bot.examples.items()
            ],
        }
