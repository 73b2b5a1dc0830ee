"""Who sits where in each numbered game of a batch."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pentapolis.bots import make_bot
from pentapolis.bots.play import BotFailure, play_game
from pentapolis.core.errors import BadArgument
from pentapolis.core.game import Game
from pentapolis.core.match import Match

MOST_GAMES = 100_000_000


def check_games(games: int, least: int = 1, most: int = MOST_GAMES) -> None:
    if not least <= games <= most:
        raise BadArgument(f"Games must number from {least:,} to {most:,}, not {games:,}.")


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

    def listed(self, number: int, seat: int) -> int:
        """Which of `bots` has this seat in this game."""
        return (seat - number) % len(self.bots)

    def names(self, number: int) -> list[str]:
        return [self.bots[self.listed(number, seat)] for seat in range(self.game.players)]

    def seed_of(self, number: int) -> str:
        return f"{self.seed}/{number}"

    def play(self, number: int) -> Match:
        try:
            return play_game(self.game, self.names(number), self.seed_of(number))
        except BotFailure as failure:
            raise self.blame(number, failure) from failure.__cause__

    def blame(self, number: int, failure: BotFailure) -> BotFailure:
        """The failure, with its game's number and who played."""
        record = replace(failure.record, names=self.names(number))
        return BotFailure(f"Game {number + 1}: {failure}", record)
