"""Plays the games of a report: first as the bots like, then in passes that try the cards."""

import math
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace

from pentapolis.core.game import Game
from pentapolis.core.match import Match
from pentapolis.core.record import Record
from pentapolis.lab.keys import BOT, EFFECT, GAIN, PICKED, SHARED
from pentapolis.lab.lineup import Lineup, check_games
from pentapolis.lab.measuring.careless import play_careless
from pentapolis.lab.measuring.focus import Focus
from pentapolis.lab.measuring.gathered import Gathered
from pentapolis.lab.measuring.giants import giants_in, is_overshadowed, picks_without
from pentapolis.lab.measuring.judging import Forecast, Judge
from pentapolis.lab.measuring.notes import Card, Example, Notes, Sample
from pentapolis.lab.measuring.replays import Replayer
from pentapolis.lab.measuring.sums import Figures, Sums, pooled
from pentapolis.lab.measuring.watch import Row, Watcher
from pentapolis.lab.runs import Run

LEAST_GAMES = 20
MOST_GAMES = 1_000_000
PASSES = 4
_TRIALS = 2.5
"""Games that try the cards, for each that does not. More than two players get fewer."""

Probe = Callable[[Watcher, Notes], None]
"""Notes figures of its own about a finished game. It must pickle."""


def measure(
    lineup: Lineup, number: int, judge: Judge, probe: Probe | None = None
) -> tuple[Notes, Row]:
    """One game as the bots play it."""
    notes = Notes()
    watcher = Watcher(lineup.play(number), judge)
    watcher.note(notes, number)
    names, outcome = lineup.names(number), watcher.match.state.result()
    for name in set(names) if len(set(names)) > 1 else ():
        notes.add(BOT(name), sum(outcome.share(at) for at, its in enumerate(names) if its == name))
    if probe:
        probe(watcher, notes)
    return notes, watcher.row(number, names)


@dataclass(frozen=True)
class _Measure:
    lineup: Lineup
    with_careless: bool
    probe: Probe | None

    def __call__(self, games: range) -> Gathered:
        gathered, judge = Gathered(), Judge(self.lineup.game)
        for number in games:
            notes, row = measure(self.lineup, number, judge, self.probe)
            turn, rest = divmod(number, 2 * self.lineup.game.players)
            if self.with_careless and rest == 0:
                play_careless(self.lineup, turn, notes)
            gathered.add(number, notes, row)
        gathered.forget_spare_games()
        return gathered


@dataclass(frozen=True)
class _TryCards:
    lineup: Lineup
    focus: Focus
    first: int
    """The number of the pass's first game."""

    def __call__(self, games: range) -> Gathered:
        gathered, replayer = Gathered(), Replayer(self.lineup, self.focus)
        for number in games:
            notes = Notes()
            replayer.play(self.first + number, notes)
            gathered.add(self.first + number, notes)
        gathered.forget_spare_games()
        return gathered


class Evidence:
    """What some games showed, whoever played them."""

    def __init__(self, game: Game, gathered: Gathered) -> None:
        self.game = game
        self.figures = Figures(gathered.sums, len(gathered.rows))
        self.giants: list[Card] = []
        self.hands = [hand for detail in gathered.details for hand in detail.hands]
        self.rows = gathered.rows
        self._gathered = gathered

    @property
    def forced_games(self) -> int:
        return self._gathered.played["forced"]

    @property
    def replayed_games(self) -> int:
        return self._gathered.played["replayed"]

    @property
    def careless_games(self) -> int:
        return self._gathered.played["careless"]

    def example(self, example: Example) -> tuple[str, Record]:
        """A file name and a record for the game that best shows this. Failing one, any game."""
        shows = self._gathered.shows
        _, label = shows.get(example, shows[Example(SHARED())])
        match = Match(self.game, watched=False)
        for action in self._gathered.games[label]:
            match.dictate(action)
        return f"{self.game.id}-{label}.json", match.record()


class Study(Evidence):
    """Games that bots play now.

    With `subjects`, only the cards of those names are tried. `giants` are known from elsewhere.
    """

    def __init__(
        self,
        lineup: Lineup,
        games: int,
        run: Run,
        experiments: bool = True,
        probe: Probe | None = None,
        label: str = "Playtesting",
        subjects: Collection[str] | None = None,
        giants: Sequence[Card] = (),
    ) -> None:
        check_games(games, LEAST_GAMES, MOST_GAMES)
        self.lineup = lineup
        self._is_kept = subjects is None and lineup.is_fixed()
        task = _Measure(lineup, experiments, probe)
        super().__init__(lineup.game, self._play(run, label, task, games))
        if experiments:
            self.giants = list(giants)
            self._try_cards(run, label, subjects)

    def _play(
        self, run: Run, label: str, task: Callable[[range], Gathered], games: int
    ) -> Gathered:
        gathered = Gathered()
        for chunk in run.batch(label, task, games):
            gathered.merge(chunk)
        if self._is_kept:
            run.keep(games, gathered)
        return gathered

    def _try_cards(self, run: Run, label: str, subjects: Collection[str] | None) -> None:
        """Each pass looks where those before it left doubt, and `pooled` allows for that."""
        own, games = self._gathered, self.figures.games
        focus = Focus.first(own.details, self.figures)
        if subjects is not None:
            focus = focus.on(subjects)
        size = math.ceil(_TRIALS * games * (2 / max(self.game.players, 2)) ** 1.5 / PASSES)
        passes = [own.sums.only(lambda key: key.kind in (EFFECT, GAIN))]
        passes = _apart_from(self.giants, passes)
        samples: list[Sample] = []
        for number in range(PASSES):
            if focus.is_settled:
                break
            task = _TryCards(self.lineup, replace(focus, giants=self.giants), number * size)
            tried = self._play(run, f"{label}: cards, {number + 1} of {PASSES}", task, size)
            own.merge_games(tried)
            passes.append(tried.sums)
            samples += tried.samples
            if number < PASSES - 1:
                found = giants_in(_so_far(passes))
                found = [card for card in found if card not in self.giants]
                self.giants, passes = self.giants + found, _apart_from(found, passes)
                if subjects is None:
                    focus = focus.after(_so_far(passes))
                focus = replace(focus, forecast=Forecast.fitted(samples))
        rest = own.sums.only(lambda key: key.kind not in (EFFECT, GAIN))
        rest = rest.only(lambda key: not (key.kind is PICKED and is_overshadowed(key, self.giants)))
        for more in (pooled(passes), picks_without(self.giants, own.details)):
            rest.merge(more)
        self.figures = Figures(rest, games)


def _so_far(passes: Sequence[Sums]) -> Figures:
    return Figures(pooled([Sums(each.totals) for each in passes]), 0)


def _apart_from(giants: Collection[Card], passes: Sequence[Sums]) -> list[Sums]:
    """These passes compared the rest of each giant's deck with it."""
    return [each.only(lambda key: not is_overshadowed(key, giants)) for each in passes]
