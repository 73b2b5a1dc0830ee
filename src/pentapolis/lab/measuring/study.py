"""Plays the games of a report, and gathers their figures, rows and telling examples."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from pentapolis.core.advisor import Advisor
from pentapolis.core.game import Game
from pentapolis.core.match import Match
from pentapolis.core.record import Record
from pentapolis.lab.keys import BOT, SHARED
from pentapolis.lab.lineup import Lineup, check_games
from pentapolis.lab.measuring import sums
from pentapolis.lab.measuring.experiments import play_careless, play_forced
from pentapolis.lab.measuring.giants import apart_from, giants_in
from pentapolis.lab.measuring.notes import Detail, Example, Notes
from pentapolis.lab.measuring.watch import Row, Watcher
from pentapolis.lab.runs import Run

LEAST_GAMES = 20
MOST_GAMES = 1_000_000
_GAMES_IN_DETAIL = 10_000

Probe = Callable[[Watcher, Notes], None]
"""Notes figures of its own about a finished game. It must pickle."""


def measure(
    lineup: Lineup,
    number: int,
    advisor: Advisor,
    experiments: bool = True,
    probe: Probe | None = None,
) -> tuple[Notes, Row]:
    """One game as the bots play it, and the experiments that go with it.

    More players make a game longer, with more picks to force in it, so fewer experiments are run.
    """
    players = lineup.game.players
    notes = Notes()
    watcher = Watcher(lineup.play(number), advisor)
    watcher.note(notes, number)
    names, outcome = lineup.names(number), watcher.match.state.result()
    for name in set(names) if len(set(names)) > 1 else ():
        notes.add(BOT(name), sum(outcome.share(at) for at in range(players) if names[at] == name))
    if probe:
        probe(watcher, notes)
    rotation = number // players  # whole ones, so that each bot gets each seat
    if experiments and watcher.choices_of_card and rotation % players < 2:
        play_forced(lineup, number, advisor, notes, watcher.choices_of_card)
    if experiments and number % (2 * players) == 0:
        play_careless(lineup, number // (2 * players), notes)
    return notes, watcher.row(number, names)


@dataclass
class Gathered:
    totals: sums.Totals = field(default_factory=dict)
    blocks: sums.Blocks = field(default_factory=dict)
    details: list[Detail] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    played: Counter[str] = field(default_factory=Counter)
    """How many games of each sort."""
    shows: dict[Example, tuple[float, str]] = field(default_factory=dict)
    games: dict[str, Sequence[int]] = field(default_factory=dict)

    def add(self, notes: Notes, row: Row) -> None:
        sums.add_game(self.totals, notes.measures)
        number = int(row["game"]) - 1
        sums.add_to_block(self.blocks, number, notes.measures)
        if number < _GAMES_IN_DETAIL:
            self.details.append(notes.detail)
        self.rows.append(row)
        self.played.update(label.partition("-")[0] for label in notes.games)
        self._keep_best(notes.shows, notes.games)

    def merge(self, more: "Gathered") -> None:
        sums.merge(self.totals, more.totals)
        sums.merge_blocks(self.blocks, more.blocks)
        self.details += more.details
        self.rows += more.rows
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


@dataclass(frozen=True)
class _Measure:
    lineup: Lineup
    experiments: bool
    probe: Probe | None

    def __call__(self, games: range) -> Gathered:
        gathered = Gathered()
        advisor = self.lineup.game.make_advisor()
        for number in games:
            gathered.add(*measure(self.lineup, number, advisor, self.experiments, self.probe))
        gathered.forget_spare_games()
        return gathered


class Evidence:
    """What some games showed, whoever played them."""

    def __init__(self, game: Game, gathered: Gathered) -> None:
        self.game = game
        self.figures = sums.Figures(gathered.totals, len(gathered.rows), gathered.blocks)
        self.giants = giants_in(self.figures)
        if self.giants:
            self.figures = apart_from(self.giants, self.figures, gathered.details)
        self.hands = [hand for detail in gathered.details for hand in detail.hands]
        self.rows = gathered.rows
        self.forced_games = gathered.played["forced"]
        self.careless_games = gathered.played["careless"]
        self._gathered = gathered

    def example(self, example: Example) -> tuple[str, Record]:
        """A file name and a record for the game that best shows this. Failing one, any game."""
        shows = self._gathered.shows
        _, label = shows.get(example, shows[Example(SHARED())])
        match = Match(self.game, watched=False)
        for action in self._gathered.games[label]:
            match.dictate(action)
        return f"{self.game.id}-{label}.json", match.record()


class Study(Evidence):
    """Games that bots play now."""

    def __init__(
        self,
        lineup: Lineup,
        games: int,
        run: Run,
        experiments: bool = True,
        probe: Probe | None = None,
        label: str = "Playtesting",
    ) -> None:
        check_games(games, LEAST_GAMES, MOST_GAMES)
        self.lineup = lineup
        gathered = Gathered()
        for chunk in run.batch(label, _Measure(lineup, experiments, probe), games):
            gathered.merge(chunk)
        if lineup.is_built_in():  # a user's bot may read files that change
            run.keep(games, gathered)
        super().__init__(lineup.game, gathered)
