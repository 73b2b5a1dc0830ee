"""Helpers for tests of what a box holds."""

from collections import Counter

import pentapolis
from pentapolis.core.registry import game_class


def box(game_id, players=None, **more):
    return pentapolis.load(game_id, players, **more).artist.printables()


def counts(printables, seat=None, by="pile"):
    """How many there are of each pile or name, of one seat's own or of those that are shared."""
    found = Counter()
    for piece in printables:
        if piece.seat == seat:
            found[getattr(piece, by) or piece.name] += piece.copies
    return found


def named(printables, name):
    return next(piece for piece in printables if name in (piece.name, piece.pile))


def variant(game_id, folder, edits, players=None):
    """The game with one text replaced in each of some tables."""
    for table, (old, new) in edits.items():
        text = (game_class(game_id).folder() / "content" / f"{table}.csv").read_text("utf-8")
        assert old in text
        (folder / f"{table}.csv").write_text(text.replace(old, new, 1), "utf-8")
    return pentapolis.load(game_id, players, content=folder)
