"""Errors whose message is fit to show to a user as it stands."""

from collections.abc import Iterable
from difflib import get_close_matches


class PentapolisError(Exception):
    """The base of every error that bad arguments or files cause."""


class BadArgument(PentapolisError, ValueError):
    """An unknown game, option, bot or seat, or a number out of range."""


class IllegalAction(PentapolisError, ValueError):
    """The action cannot be taken now. Nothing has changed."""


class UnknownAction(IllegalAction):
    """The text or value is no action of this game at all."""


class BadRecord(PentapolisError, ValueError):
    """A record is damaged, edited or from a newer version."""


class MissingExtra(PentapolisError, ImportError):
    """An optional dependency is not installed. `name` is the module that is missing."""


def missing_extra(extra: str, module: str) -> MissingExtra:
    return MissingExtra(
        f'{module} is not installed: run pip install ".[{extra}]" in the Pentapolis folder',
        name=module,
    )


def quoted(value: object, most: int = 60) -> str:
    """A user's value for a message: short, and with no character that a terminal would obey."""
    if isinstance(value, int) and value.bit_length() > 128:
        return "a huge number"
    text = repr(value)
    return text if len(text) <= most else text[: most - 3] + "..."


def nearest(word: object, known: Iterable[str], likeness: float = 0.5) -> str:
    """The known word that `word` most resembles, or "" if none is close."""
    folded = {name.casefold(): name for name in known}
    close = get_close_matches(str(word)[:100].casefold(), folded, n=1, cutoff=likeness)
    return folded[close[0]] if close else ""


def unknown(kind: str, word: object, known: Iterable[str]) -> BadArgument:
    """The error for a name that is not one of a short list."""
    names = list(known)
    guess = nearest(word, names)
    hint = f" Did you mean {guess!r}?" if guess else ""
    choices = f"Choose from: {', '.join(names)}." if names else "There are none."
    return BadArgument(f"Unknown {kind} {quoted(word)}.{hint} {choices}")
