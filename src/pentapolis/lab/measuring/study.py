"""Plays the games of a report, and gathers their figures, rows and telling examples."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from pentapolis.core.advisor import Advisor
from pentapolis.core.match import Match
from pentapolis.core.record import Record
from pentapolis.lab.lineup import Lineup, check_games
from pentapolis.lab.measuring import sums
from pentapolis.lab.measuring.experiments import play_careless, play_forced
from pentapolis.lab.measuring.notes import Notes
from pentapolis.lab.measuring.watch import Row, Watcher
from pentapolis.lab.runs import Run

LEAST_GAMES = 20
MOST_GAMES = 1_000_000


def measure(lineup: Lineup, number: int, advisor: Advisor) -> tuple[Notes, Row]:
    """One game as the bots play it, and the experiments that go with it.

    More players make a game longer, with more picks to force in it, so fewer experiments are run.
    """
    players = lineup.game.players
    notes = Notes()
    watcher = Watcher(lineup.play(number), advisor)
    watcher.note(notes, number)
    rotation = number // players  # whole ones, so that each bot gets each seat
    if watcher.choices_of_card and rotation % players < 2:
        play_forced(lineup, number, advisor, notes, watcher.choices_of_card)
    if number % (2 * players) == 0:
        play_careless(lineup, number // (2 * players), notes)
    return notes, watcher.row(number, lineup.names(number))


@dataclass
class _Gathered:
    totals: sums.Totals = field(default_factory=dict)
    rows: list[Row] = field(default_factory=list)
    played: dict[str, int] = field(default_factory=dict)
    """How many games of each sort."""
    shows: dict[str, Any] = field(default_factory=dict)
    games: dict[str, Sequence[int]] = field(default_factory=dict)

    def keep_best(self, shows: Mapping[str, Any], games: Mapping[str, Sequence[int]]) -> None:
        """Among equals the earliest game stays, however the games were cut into chunks."""
        for name, example in shows.items():
            if name not in self.shows or example[0] > self.shows[name][0]:
                self.shows[name] = example
                self.games[example[1]] = games[example[1]]

    def count(self, sort: str, games: int = 1) -> None:
        self.played[sort] = self.played.get(sort, 0) + games

    def forget_spare_games(self) -> None:
        self.games = {label: self.games[label] for _, label in self.shows.values()}


@dataclass(frozen=True)
class _Measure:
    lineup: Lineup

    def __call__(self, games: range) -> dict[str, Any]:
        gathered = _Gathered()
        advisor = self.lineup.game.make_advisor()
        for number in games:
            notes, row = measure(self.lineup, number, advisor)
            sums.add_game(gathered.totals, notes.measures)
            gathered.rows.append(row)
            gathered.keep_best(notes.shows, notes.games)
            for label in notes.games:
                gathered.count(label.partition("-")[0])
        gathered.forget_spare_games()
        return vars(gathered)


class Study:
    def __init__(self, lineup: Lineup, games: int, run: Run) -> None:
        check_games(games, LEAST_GAMES, MOST_GAMES)
        self.lineup = lineup
        self._all = gathered = _Gathered()
        for chunk in run.batch("Playtesting", _Measure(lineup), games):
            sums.merge(gathered.totals, chunk["totals"])
            gathered.rows += chunk["rows"]
            gathered.keep_best(chunk["shows"], chunk["games"])
            gathered.forget_spare_games()
            for sort, count in chunk["played"].items():
                gathered.count(sort, count)
        self.figures = sums.Figures(gathered.totals, games)
        self.rows = gathered.rows
        self.forced_games = gathered.played.get("forced", 0)
        self.careless_games = gathered.played["careless"]

    def example(self, name: str) -> tuple[str, Record]:
        """A file name and a record for the game that best shows this. Failing one, any game."""
        _, label = self._all.shows.get(name, self._all.shows["shared"])
        match = Match(self.lineup.game, watched=False)
        for action in self._all.games[label]:
            match.dictate(action)
        return f"{self.lineup.game.id}-{label}.json", match.record()
