"""Which tables count towards a rating, and the fixed ratings of the bots."""

from pentapolis.table.entry import Entry

BOTS = {"easy": 1200, "normal": 1500, "hard": 1900}
"""Spaced by how often each beats the one below, over the five games."""

_SAME_BOTS = {"greedy": "normal"}


def bot_rating(bot: str) -> int | None:
    return BOTS.get(_SAME_BOTS.get(bot, bot))


def why_unrated(entry: Entry) -> str:
    """As far as the table itself can tell."""
    if entry.practice:
        return "practice"
    bots = [seat.bot for seat in entry.seats if seat.bot and not seat.token_hash]
    return entry.unrated or ("bot" if not all(map(bot_rating, bots)) else "")
