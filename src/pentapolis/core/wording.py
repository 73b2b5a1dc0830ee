"""Small pieces of English that games, reports and commands all need."""

from collections.abc import Iterable, Sequence


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def listed(words: Iterable[object], joint: str = "and") -> str:
    """Such as "Ada, Ben and Cy". Nothing gives the empty text."""
    *first, last = [*map(str, words)] or [""]
    return f"{', '.join(first)} {joint} {last}" if first else last


def who_won(winners: Sequence[int], names: Sequence[str]) -> str:
    verb = "wins" if len(winners) == 1 else "share the win"
    return f"{listed(names[seat] for seat in winners)} {verb}"
