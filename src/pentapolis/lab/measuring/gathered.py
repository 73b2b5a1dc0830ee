"""What a batch of games adds up to: figures, rows and telling examples."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from pentapolis.lab.measuring.notes import Detail, Example, Notes, Sample
from pentapolis.lab.measuring.sums import Sums
from pentapolis.lab.measuring.watch import Row

_GAMES_IN_DETAIL = 10_000


@dataclass
class Gathered:
    sums: Sums = field(default_factory=Sums)
    details: list[Detail] = field(default_factory=list)
    samples: list[Sample] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    played: Counter[str] = field(default_factory=Counter)
    """How many games of each sort."""
    shows: dict[Example, tuple[float, str]] = field(default_factory=dict)
    games: dict[str, Sequence[int]] = field(default_factory=dict)

    def add(self, number: int, notes: Notes, row: Row | None = None) -> None:
        """Only a game that the lab did not meddle with has a row."""
        self.sums.add(number, notes.measures)
        if number < _GAMES_IN_DETAIL:
            self.samples += notes.samples
            self.details += [notes.detail] if row else []
        self.rows += [row] if row else []
        self.played.update(label.partition("-")[0] for label in notes.games)
        self._keep_best(notes.shows, notes.games)

    def merge(self, more: "Gathered") -> None:
        self.sums.merge(more.sums)
        self.details += more.details
        self.samples += more.samples
        self.rows += more.rows
        self.merge_games(more)

    def merge_games(self, more: "Gathered") -> None:
        """Their count and the best examples, without their figures."""
        self.played += more.played
        self._keep_best(more.shows, more.games)
        self.forget_spare_games()

    def forget_spare_games(self) -> None:
        self.games = {label: self.games[label] for _, label in self.shows.values()}

    def _keep_best(
        self, shows: Mapping[Example, tuple[float, str]], games: Mapping[str, Sequence[int]]
    ) -> None:
        """Among equals the earliest game stays, however the games were cut into chunks."""
        for example, (aptness, label) in shows.items():
            if example not in self.shows or aptness > self.shows[example][0]:
                self.shows[example] = aptness, label
                self.games[label] = games[label]
