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
    return entry.unrated or ("" if _are_bots_rated(entry) else "bot")


def whose_loss_counts(entry: Entry) -> int | None:
    """The seat, or `HOST`, but for whose doing the game would be rated."""
    return entry.unrated_by if _are_bots_rated(entry) else None


def _are_bots_rated(entry: Entry) -> bool:
    return all(bot_rating(seat.bot) for seat in entry.seats if seat.bot and not seat.token_hash)
