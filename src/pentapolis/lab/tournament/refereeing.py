"""Plays a round's games. A bot that fails loses its game, and the other seats share the win."""

import linecache
import time
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path

from pentapolis.bots.base import Bot
from pentapolis.bots.names import make_bot
from pentapolis.bots.play import BotFailure, new_match, seat_seed, take_turn
from pentapolis.core.errors import IllegalAction
from pentapolis.core.game import Game
from pentapolis.core.match import Match
from pentapolis.core.record import Record
from pentapolis.core.state import OVER
from pentapolis.lab.record_folder import record_file
from pentapolis.lab.tournament.entrants import Entrant
from pentapolis.lab.tournament.processes import CAUSES, BotProcess, Fault, Limits, process_for

Table = tuple[int, ...]
"""Who plays together, by their places among the entrants."""


@dataclass(frozen=True)
class Terms:
    """All that settles a tournament's games."""

    game: Game
    entrants: tuple[Entrant, ...]
    seed: int = 0
    limits: Limits = Limits()  # noqa: RUF009 - it is frozen
    forfeits: bool = False
    """Whether play goes on after a bot fails."""


@dataclass(frozen=True)
class Forfeit:
    bot: int
    number: int
    cause: str
    detail: str
    file: str
    line: int | None
    code: str
    """The text of that line."""
    waited: float
    record: Record
    """It stops at the decision that the bot failed."""

    @property
    def place(self) -> str:
        return f"{self.file}, line {self.line}" if self.line else self.file

    def __str__(self) -> str:
        return f"{CAUSES[self.cause]} in game {self.number + 1} ({self.place}). {self.detail}"


@dataclass
class Clock:
    moves: int = 0
    seconds: float = 0.0
    longest: float = 0.0

    def add(self, moves: int, seconds: float, longest: float) -> None:
        self.moves += moves
        self.seconds += seconds
        self.longest = max(self.longest, longest)


@dataclass(frozen=True)
class Result:
    seated: Table
    winners: tuple[int, ...]
    clocks: list[Clock]
    forfeits: list[Forfeit]


@dataclass(frozen=True)
class Round:
    """Each table plays `each` games in a row, moving on by a seat with each."""

    terms: Terms
    tables: tuple[Table, ...]
    first: int
    """The number of its first game."""
    each: int
    records: Path | None

    @property
    def stop(self) -> int:
        return self.first + self.each * len(self.tables)

    def __call__(self, games: range) -> list[Result]:
        return [self._play(number) for number in games]

    def _play(self, number: int) -> Result:
        terms, (at, turn) = self.terms, divmod(number, self.each)
        table = self.tables[at - self.first // self.each]
        seated = tuple(table[(seat - turn) % len(table)] for seat in range(len(table)))
        entrants = [terms.entrants[bot] for bot in seated]
        seed = f"{terms.seed}/table {at}/{turn}"
        match, clocks = new_match(terms.game, seed), [Clock() for _ in seated]
        faults = _play_out(match, entrants, seed, terms.limits, clocks)
        forfeits = []
        if faults or self.records:
            record = replace(match.record(), names=[entrant.name for entrant in entrants])
            for bot, fault in {seated[seat]: fault for seat, fault in faults.items()}.items():
                forfeits.append(_forfeit(bot, terms.entrants[bot], number, fault, record))
                if not terms.forfeits:
                    raise BotFailure(f"{terms.entrants[bot].name} {forfeits[0]}", record)
            if self.records:
                record.write(record_file(self.records, number))
        losers = {forfeit.bot for forfeit in forfeits}
        others = tuple(seat for seat, bot in enumerate(seated) if bot not in losers)
        return Result(seated, others if faults else match.state.result().winners, clocks, forfeits)


def _play_out(
    match: Match, entrants: list[Entrant], seed: str, limits: Limits, clocks: list[Clock]
) -> dict[int, Fault]:
    """Play to the end, or give the faults that stopped the game, by seat."""
    faults: dict[int, Fault] = {}
    bots: list[Bot | BotProcess] = []
    with ExitStack() as seats:
        for seat, entrant in enumerate(entrants):
            if entrant.is_built_in:
                bots.append(make_bot(entrant.bot, seat_seed(seed, seat)))
                continue
            bots.append(process := seats.enter_context(process_for(entrant, limits)))
            try:
                process.begin(match.game, seat_seed(seed, seat))
            except Fault as fault:
                faults[seat] = fault
        while not faults and (seat := match.state.player) != OVER:
            try:
                seconds = _timed_turn(match, bots[seat])
            except Fault as fault:
                faults[seat] = fault
            else:
                clocks[seat].add(1, seconds, seconds)
    return faults


def _timed_turn(match: Match, bot: Bot | BotProcess) -> float:
    if not isinstance(bot, BotProcess):
        start = time.perf_counter()
        take_turn(match, bot)
        return time.perf_counter() - start
    view = match.state.view(match.state.player)
    start = time.perf_counter()
    action = bot.choose(view)
    seconds = time.perf_counter() - start
    try:
        match.dictate(action)
    except IllegalAction as error:
        raise Fault("illegal", str(error), bot.choose_line) from error
    match.roll()
    return seconds


def _forfeit(bot: int, entrant: Entrant, number: int, fault: Fault, record: Record) -> Forfeit:
    assert entrant.file
    code = linecache.getline(str(entrant.file), fault.line or 0).strip()[:200]
    where = entrant.file.name, fault.line, code
    return Forfeit(bot, number, fault.cause, fault.detail, *where, fault.waited, record)
