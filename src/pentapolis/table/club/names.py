"""Names that tell the seats of a table apart."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import count

from pentapolis.table import limits
from pentapolis.table.entry import Seat

# Short, with initials that differ, and unlikely to be a person's.
BOT_NAMES = ("Cog", "Bolt", "Gizmo", "Pixel", "Rivet", "Zinc", "Volt", "Widget")


def named(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """The seats with no two names alike, and a name for each bot that lacks one."""
    names: dict[int, str] = {}
    for at in sorted(range(len(seats)), key=lambda at: not seats[at].name):
        if not seats[at].is_open:
            names[at] = distinct(seats[at].name or _for_a_bot(names.values()), names.values())
    return tuple(replace(seat, name=names.get(at, "")) for at, seat in enumerate(seats))


def distinct(name: str, others: Iterable[str]) -> str:
    taken = {_as_seen(other) for other in others}
    suffixes = (f" {number}" if number > 1 else "" for number in count(1))
    variants = (name[: limits.NAME_LENGTH - len(suffix)] + suffix for suffix in suffixes)
    return next(variant for variant in variants if _as_seen(variant) not in taken)


def _for_a_bot(others: Iterable[str]) -> str:
    initials = {_as_seen(other)[:1] for other in others}
    return min(BOT_NAMES, key=lambda name: name[0].casefold() in initials)


def _as_seen(name: str) -> str:
    folded = unicodedata.normalize("NFKC", name).casefold()
    return "".join(char for char in folded if unicodedata.category(char) != "Cf")
