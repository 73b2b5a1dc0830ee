"""Who sits where in each numbered game of a batch."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePath

from pentapolis.bots import Bot, make_bot
from pentapolis.bots.play import BotFailure, new_match, seat_bots, take_turn
from pentapolis.bots.searcher import SearchBot
from pentapolis.core.errors import BadArgument
from pentapolis.core.game import Game
from pentapolis.core.match import Match
from pentapolis.core.state import OVER

MOST_GAMES = 100_000_000

Tally = Counter[tuple[object, ...]]


def check_games(games: int, least: int = 1, most: int = MOST_GAMES) -> None:
    if not least <= games <= most:
        raise BadArgument(f"Games must number from {least:,} to {most:,}, not {games:,}.")


def wins_of(tally: Tally, players: int, *who: object) -> float:
    """Wins, from a tally that counts them by the number of seats that shared each."""
    return sum(tally[*who, ways] / ways for ways in range(1, players + 1))


@dataclass(frozen=True)
class Lineup:
    game: Game
    bots: tuple[str, ...]
    """One for all seats, or one a seat. They move on by a seat with each game."""
    seed: int | str

    @classmethod
    def of(cls, game: Game, bots: Sequence[str], seed: int | str) -> "Lineup":
        if len(bots) not in (1, game.players):
            raise BadArgument(
                f"{len(bots)} bots are listed for {game.players} players. "
                "List one for all seats, or one for each."
            )
        for name in bots:
            make_bot(name, 0)
        return cls(game, tuple(bots), seed)

    def titles(self) -> list[str]:
        """The bots' names for a reader, who need not know in which folder a file lies."""
        parts = (name.partition("@") for name in self.bots)
        return [kind + at + PurePath(file).name for kind, at, file in parts]

    def is_skilled(self) -> bool:
        return "random" not in self.bots

    def is_fixed(self) -> bool:
        """Whether the bots will play alike another day. A user's code or file may change."""
        return self._is_built_in() and not any("@" in name for name in self.bots)

    def _is_built_in(self) -> bool:
        homes = (type(make_bot(name, 0)).__module__ for name in set(self.bots))
        return all(home.startswith("pentapolis.") for home in homes)

    def is_slow(self) -> bool:
        """Whether any of the bots searches, or may."""
        bots = (make_bot(name, 0) for name in set(self.bots))
        return not self._is_built_in() or any(isinstance(bot, SearchBot) for bot in bots)

    def listed(self, number: int, seat: int) -> int:
        """Which of `bots` has this seat in this game."""
        return (seat - number) % len(self.bots)

    def names(self, number: int) -> list[str]:
        return [self.bots[self.listed(number, seat)] for seat in range(self.game.players)]

    def seed_of(self, number: int) -> str:
        return f"{self.seed}/{number}"

    def apart(self, purpose: str) -> "Lineup":
        """The same game and bots, on seeds of their own."""
        return replace(self, seed=f"{self.seed}/{purpose}")

    def play(self, number: int, wrap: Callable[[int, Bot], Bot] = lambda seat, bot: bot) -> Match:
        """One whole game. `wrap` may put another bot in front of a seat's."""
        names, seed = self.names(number), self.seed_of(number)
        bots = [wrap(seat, bot) for seat, bot in enumerate(seat_bots(names, seed))]
        match = new_match(self.game, seed)
        try:
            while match.state.player != OVER:
                take_turn(match, bots[match.state.player])
        except BotFailure as failure:
            message = f"{names[match.state.player]} failed in game {number + 1}. {failure}"
            raise BotFailure(message, replace(failure.record, names=names)) from failure.__cause__
        return match
