"""Lets bots play a match."""

import random
from collections.abc import Sequence

from pentapolis.bots.base import Bot, BuiltInBot
from pentapolis.bots.names import make_bot
from pentapolis.core.errors import BadArgument, IllegalAction, PentapolisError, quoted
from pentapolis.core.game import Game
from pentapolis.core.match import Match
from pentapolis.core.record import Record
from pentapolis.core.state import OVER, State


class BotFailure(PentapolisError):
    """A bot raised or answered illegally. `record` stops at the decision that it failed."""

    def __init__(self, message: str, record: Record) -> None:
        super().__init__(message, record)
        self.record = record

    def __str__(self) -> str:
        return str(self.args[0])


def ask(bot: Bot, state: State) -> int:
    """The bot's action for the acting seat. Other people's bots get nothing but the view."""
    if isinstance(bot, BuiltInBot):
        return bot.choose_quickly(state)
    return bot.choose(state.game, state.view(state.player))


def take_turn(match: Match, bot: Bot) -> None:
    """Have the bot make one decision, and roll what follows."""
    try:
        action = ask(bot, match.state)
    except (Exception, SystemExit) as error:
        if isinstance(bot, BuiltInBot) and isinstance(error, BadArgument):
            raise  # it was given a file for another game, which is no failure of its own
        raise _failure(match, bot, f"raised {quoted(error, 300)}") from error
    try:
        match.dictate(action)
    except IllegalAction as error:
        raise _failure(match, bot, f"answered {quoted(action)}. {error}") from error
    match.roll()


def seat_seed(seed: object, seat: int) -> int:
    """For a random stream that is neither the dice's nor another seat's."""
    return random.Random(f"{seed}/seat {seat}").getrandbits(63)


def seat_bots(names: Sequence[str], seed: object) -> list[Bot]:
    return [make_bot(name, seat_seed(seed, seat)) for seat, name in enumerate(names)]


def rivals_around(seat: int, rivals: str | Sequence[str], players: int) -> list[str]:
    """A name for every seat, from one bot for all rivals or one each. That of `seat` is unused."""
    names = [rivals] if isinstance(rivals, str) else rivals
    if not isinstance(names, Sequence) or len(names) not in (1, players - 1):
        raise BadArgument(f"Name one bot for all rivals, or one each: there are {players - 1}.")
    each = list(names) * ((players - 1) // len(names))
    return [*each[:seat], "random", *each[seat:]]


def new_match(game: Game, seed: object, watched: bool = False) -> Match:
    """A match with seeded dice, rolled up to its first decision."""
    match = Match(game, random.Random(f"{seed}/dice"), watched)
    match.roll()
    return match


def play_game(game: Game, names: Sequence[str], seed: object, watched: bool = False) -> Match:
    """A whole game between the named bots, one a seat. The same seed gives the same game."""
    match = new_match(game, seed, watched)
    bots = seat_bots(names, seed)
    while match.state.player != OVER:
        take_turn(match, bots[match.state.player])
    return match


def _failure(match: Match, bot: Bot, fault: str) -> BotFailure:
    place = f"in seat {match.state.player}, at move {len(match.history) + 1}"
    return BotFailure(f"The bot {type(bot).__name__} {place}, {fault}", match.record())
