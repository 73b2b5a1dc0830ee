"""Runs a tournament, round by round."""

import math
import random

from pentapolis.lab.lineup import check_games
from pentapolis.lab.record_folder import RecordFolder
from pentapolis.lab.runs import Run
from pentapolis.lab.tournament.pairing import every_grouping, next_tables
from pentapolis.lab.tournament.processes import end_resting
from pentapolis.lab.tournament.refereeing import Round, Table, Terms
from pentapolis.lab.tournament.standings import Standings

_MOST_FOR_EVERY_GROUPING = 12
_TRIAL_ROUNDS = 2


def tournament(
    terms: Terms, games: int, run: Run, records: RecordFolder | None = None
) -> Standings:
    """`games` is rounded up to whole rotations of the seats, and to enough for everyone."""
    check_games(games)
    standings = Standings(terms, records.path if records else None)
    director = _Director(standings, games)
    try:
        for results in run.batch("Playing", director.round, director.games, records, director.plan):
            for result in results:
                standings.add(result)
            director.move_on()
    finally:
        end_resting()
    standings.seconds = run.seconds
    return standings


class _Director:
    """A few bots play one round of every grouping. Otherwise each round follows from those before.

    Entries first meet the yardsticks, where one that is broken shows it and hands no rival a win.
    """

    def __init__(self, standings: Standings, games: int) -> None:
        self._standings, self._terms = standings, standings.terms
        players, everyone = self._terms.game.players, range(len(standings.bots))
        if len(everyone) <= _MOST_FOR_EVERY_GROUPING and not self._terms.forfeits:
            tables = every_grouping(everyone, players)
            self.round = self._round(tables, math.ceil(games / len(tables) / players) * players)
            self.games = self.round.stop
            return
        yardsticks = [bot for bot in everyone if self._terms.entrants[bot].is_built_in]
        on_trial = len(everyone) - len(yardsticks)
        self._trials = (yardsticks * _TRIAL_ROUNDS)[:_TRIAL_ROUNDS] if on_trial else []
        least = len(self._trials) * on_trial + len(everyone)
        self.games = max(math.ceil(games / players), least) * players
        self.round = self._next_round()

    def plan(self) -> tuple[Round, int]:
        return self.round, self.round.stop

    def move_on(self) -> None:
        if self.round.stop == self._standings.games < self.games:
            self.round = self._next_round()

    def _next_round(self) -> Round:
        standings, players = self._standings, self._terms.game.players
        for bot in standings.bots:
            bot.withdraw_if_hopeless(players)
        playing = [at for at, bot in enumerate(standings.bots) if not bot.withdrawn]
        own = [bot for bot in playing if not self._terms.entrants[bot].is_built_in]
        if self._trials and own:
            rivals = (self._trials.pop(0),) * (players - 1)
            return self._round([(bot, *rivals) for bot in own], players)
        if len(playing) < 2:
            return self._round([], players)
        rng = random.Random(f"{self._terms.seed}/round {standings.games}")
        tables = next_tables(standings.wins, len(standings.bots), playing, players, rng)
        return self._round(tables[: (self.games - standings.games) // players], players)

    def _round(self, tables: list[Table], each: int) -> Round:
        standings = self._standings
        return Round(self._terms, tuple(tables), standings.games, each, standings.records)
