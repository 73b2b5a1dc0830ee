"""Which tables count towards a rating, and the fixed ratings of the bots."""

import json
import math
from collections.abc import Mapping
from contextlib import suppress
from functools import cache

from pentapolis.core.errors import PentapolisError
from pentapolis.core.registry import game_class
from pentapolis.table.entry import Entry

START = 1500
"""A new player's rating, and Normal's."""

_UNMEASURED = {"easy": 1200, "normal": START, "hard": 1900}
_SAME_BOTS = {"greedy": "normal"}


@cache
def bot_ratings(game_id: str) -> Mapping[str, int]:
    """From `learned/ladder.json`, which has what Easy and Hard won against Normal."""
    with suppress(FileNotFoundError, PentapolisError):  # a plug-in, perhaps no longer installed
        ladder = json.loads((game_class(game_id).folder() / "learned/ladder.json").read_bytes())
        return _UNMEASURED | {level: _earned(**duels) for level, duels in ladder.items()}
    return _UNMEASURED


def bot_rating(game_id: str, bot: str) -> int | None:
    return bot_ratings(game_id).get(_SAME_BOTS.get(bot, bot))


def why_unrated(entry: Entry) -> str:
    """As far as the table itself can tell."""
    if entry.practice:
        return "practice"
    return entry.unrated or ("" if _are_bots_rated(entry) else "bot")


def whose_loss_counts(entry: Entry) -> int | None:
    """The seat, or `HOST`, but for whose doing the game would be rated."""
    return entry.unrated_by if _are_bots_rated(entry) else None


def _are_bots_rated(entry: Entry) -> bool:
    bots = (seat.bot for seat in entry.seats if seat.bot and not seat.token_hash)
    return all(bot_rating(entry.game, bot) for bot in bots)


def _earned(won: float, games: int) -> int:
    """To the nearest 50. One more win and one more loss keep a clean sweep finite."""
    return START + 50 * round(400 * math.log10((won + 1) / (games - won + 1)) / 50)
