"""Searches chosen cells for an aim, with Optuna, and checks the best on seeds that it never saw."""

import math
import zlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from pentapolis.core.errors import BadArgument, PentapolisError, missing_extra
from pentapolis.core.outcome import ROUND_LIMIT
from pentapolis.core.state import CHANCE
from pentapolis.lab.dials import Aim, Dial, turned
from pentapolis.lab.estimates import Estimate
from pentapolis.lab.keys import ENDING, ROUNDS, SEAT
from pentapolis.lab.lineup import Lineup, check_games
from pentapolis.lab.measuring import sums
from pentapolis.lab.measuring.focus import Focus, share_for
from pentapolis.lab.measuring.judging import Judge
from pentapolis.lab.measuring.replays import Replayer
from pentapolis.lab.measuring.study import LEAST_GAMES, MOST_GAMES, measure
from pentapolis.lab.report.spread import spread
from pentapolis.lab.runs import Run
from pentapolis.lab.spreadsheets import load_for_all

MOST_TRIALS = 10_000
_FINALISTS = 3
_CONFIRMING = 4  # times the games of a trial
_COST_OF_A_CHANGE = 0.002  # so that a cell that makes no difference is left alone
_UNPLAYABLE = 1000.0  # worse than any miss
_STALLED = ENDING(ROUND_LIMIT)

Values = tuple[int, ...]


@dataclass(frozen=True)
class _Results:
    lineup: Lineup

    def __call__(self, games: range) -> sums.Sums:
        totals = sums.Sums()
        players = self.lineup.game.players
        for number in games:
            match = self.lineup.play(number)
            outcome = match.state.result()
            opener = next((step.player for step in match.history if step.player != CHANCE), 0)
            measures = {
                SEAT(place): (outcome.share((opener + place) % players), 1)
                for place in range(players)
            }
            measures[ROUNDS()] = int(match.state.round), 1
            measures[_STALLED] = outcome.reason == ROUND_LIMIT, 1
            totals.add(number, measures)
        return totals


@dataclass(frozen=True)
class _WithCards:
    """Slower: it forces picks, as a report does."""

    lineup: Lineup

    def __call__(self, games: range) -> sums.Sums:
        totals = sums.Sums()
        judge = Judge(self.lineup.game)
        for number in games:
            notes, _ = measure(self.lineup, number, judge)
            Replayer(self.lineup, Focus(share_for([notes.detail]))).play(number, notes)
            totals.add(number, notes.measures)
        return totals


@dataclass(frozen=True)
class Showing:
    """How one version did."""

    seats: Sequence[Estimate]
    rounds: Estimate
    stalled: Estimate
    spread: Estimate | None
    """Of the deck that is to be evened out."""

    def miss(self, aim: Aim) -> Estimate:
        value = aim.miss([seat.value for seat in self.seats], self.rounds.value, self.stalled.value)
        variance = self.stalled.error**2
        variance += max(seat.error for seat in self.seats) ** 2 if aim.fair_seats else 0
        variance += (self.rounds.error / aim.rounds) ** 2 if aim.rounds else 0
        if self.spread:
            value, variance = value + self.spread.value, variance + self.spread.error**2
        return Estimate(value, variance**0.5, self.rounds.games)

    def as_json(self) -> dict[str, Any]:
        return {
            "seats": [seat.as_json() for seat in self.seats],
            "rounds": self.rounds.as_json(),
            "round_limit": self.stalled.as_json(),
            "spread": self.spread and self.spread.as_json(),
        }


class Tuning:
    def __init__(
        self, lineup: Lineup, dials: Sequence[Dial], aim: Aim, trials: int, games: int, run: Run
    ) -> None:
        check_games(games, LEAST_GAMES, MOST_GAMES)
        if not 1 <= trials <= MOST_TRIALS:
            raise BadArgument(f"Trials must number from 1 to {MOST_TRIALS:,}, not {trials}.")
        self._lineup, self.dials, self._aim, self._run = lineup, dials, aim, run
        self._original = tuple(dial.now for dial in dials)
        self._costs: dict[Values, float] = {}
        self._misses: dict[Values, Estimate | None] = {}
        self._search(trials, games)
        self.values = self._final(2 * games)
        self.game = turned(lineup.game, dials, self.values)
        self.before = self._play("Confirming", self._original, "fresh", _CONFIRMING * games)
        self.after = self.before
        if self.values != self._original:
            self.after = self._play("Confirming", self.values, "fresh", _CONFIRMING * games)

    @property
    def confirmed(self) -> bool:
        """Whether, on fresh seeds, the new version is nearer the aim beyond what luck explains."""
        before, after = self.before.miss(self._aim), self.after.miss(self._aim)
        error = math.hypot(before.error, after.error)
        return Estimate(before.value - after.value, error, after.games).interval[0] > 0

    def changes(self) -> list[tuple[Dial, int]]:
        pairs = zip(self.dials, self.values, strict=True)
        return [(dial, value) for dial, value in pairs if value != dial.now]

    def every_version(self) -> list[tuple[Values, Estimate | None]]:
        """How far each was off the aim in the search, or `None` if it cannot be played."""
        return [(values, self._misses[values]) for values in sorted(self._misses)]

    def as_json(self) -> dict[str, Any]:
        names = [dial.name for dial in self.dials]
        return {
            "game": self.game.id,
            "players": self.game.players,
            "bots": list(self._lineup.bots),
            "seed": self._lineup.seed,
            "aim": str(self._aim),
            "versions_tried": len(self._costs),
            "tried": [
                {"values": dict(zip(names, values, strict=True)), "miss": miss and miss.as_json()}
                for values, miss in self.every_version()
            ],
            "changes": [
                {"cell": dial.name, "before": dial.now, "after": value}
                for dial, value in self.changes()
            ],
            "confirmed": self.confirmed,
            "before": self.before.as_json(),
            "after": self.after.as_json(),
        }

    def _search(self, trials: int, games: int) -> None:
        """Every version plays the same seeds, so that luck differs little between them."""
        try:
            import optuna
        except ImportError as error:
            raise missing_extra("lab", "optuna") from error
        optuna.logging.set_verbosity(optuna.logging.ERROR)
        seed = zlib.crc32(str(self._lineup.seed).encode())
        study = optuna.create_study(sampler=optuna.samplers.TPESampler(seed=seed))
        dials = self.dials
        study.enqueue_trial({dial.name: min(max(dial.now, dial.low), dial.high) for dial in dials})
        refusal, seats = None, self._playable_seats()
        for count in range(1, trials + 1):
            trial = study.ask()
            values = tuple(trial.suggest_int(dial.name, dial.low, dial.high) for dial in dials)
            try:
                self._check(values, seats)
            except PentapolisError as error:
                refusal, self._misses[values] = error, None
                study.tell(trial, _UNPLAYABLE)
                continue
            if values not in self._costs:
                label = f"Trial {count} of {trials}"
                showing = self._play(label, values, "search", games)
                self._costs[values] = self._cost(values, showing)
                self._misses[values] = showing.miss(self._aim)
            study.tell(trial, self._costs[values])
        if not self._costs:
            raise BadArgument(f"No version that was tried could be played. The last:\n{refusal}")

    def _final(self, games: int) -> Values:
        """The best of many trials is partly lucky, so the top few play again on other seeds."""
        finalists = sorted(self._costs, key=self._costs.__getitem__)[:_FINALISTS]
        return min(
            finalists,
            key=lambda values: self._cost(values, self._play("Final", values, "final", games)),
        )

    def _cost(self, values: Values, showing: Showing) -> float:
        changed = sum(new != old for new, old in zip(values, self._original, strict=True))
        return showing.miss(self._aim).value + _COST_OF_A_CHANGE * changed

    def _playable_seats(self) -> list[int]:
        """The spreadsheet must still serve each player count that it serves now."""
        game, seats = self._lineup.game, []
        for players in game.about.seats:
            with suppress(PentapolisError):
                seats.append(turned(game, (), (), players).players)
        return seats

    def _check(self, values: Values, seats: Sequence[int]) -> None:
        load_for_all(seats, lambda players: turned(self._lineup.game, self.dials, values, players))

    def _lineup_with(self, values: Values) -> Lineup:
        return replace(self._lineup, game=turned(self._lineup.game, self.dials, values))

    def _play(self, label: str, values: Values, seeds: str, games: int) -> Showing:
        totals = sums.Sums()
        deck, lineup = self._aim.deck, self._lineup_with(values).apart(seeds)
        task = _WithCards(lineup) if deck else _Results(lineup)
        for chunk in self._run.batch(label, task, games):
            totals.merge(chunk)
        figures = sums.Figures(totals, games)
        seats = [figures[SEAT(place)] for place in range(self._lineup.game.players)]
        return Showing(
            seats, figures[ROUNDS()], figures[_STALLED], spread(figures, deck) if deck else None
        )
