"""Writing to a terminal."""

import codecs
import io
import json
import sys
import unicodedata
from collections.abc import Sequence

from pentapolis.core.outcome import Outcome
from pentapolis.core.wording import who_won

_PLAIN = str.maketrans(
    {"’": "'", "“": '"', "”": '"', "–": "-", "−": "-", "×": "x", "→": "->"}
    | {"·": "-", "•": "*", "★": "*", "─": "-", "━": "-", "▌": "|", "±": "+/-"}
    | {"↔": "<->", "←": "<-", "≤": "<=", "≥": ">=", "≈": "~", "÷": "/", "—": "--", "°": " deg"}
    | {"ł": "l", "Ł": "L", "ø": "o", "Ø": "O", "ß": "ss", "æ": "ae", "œ": "oe"}
)


def _respelt(error: UnicodeError) -> tuple[str, int]:
    """The nearest ASCII for what a terminal's encoding lacks."""
    assert isinstance(error, UnicodeEncodeError)
    lacking = unicodedata.normalize("NFKD", error.object[error.start : error.end].translate(_PLAIN))
    bare = "".join(char for char in lacking if not unicodedata.combining(char))
    return bare.encode("ascii", "replace").decode(), error.end


codecs.register_error("respell", _respelt)


def suit_any_locale() -> None:
    """An ASCII locale, or a pipe on Windows, lacks most of Unicode. That must not end a command."""
    for stream, errors in (
        (sys.stdin, "replace"),
        (sys.stdout, "respell"),
        (sys.stderr, "respell"),
    ):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def printable(text: str) -> str:
    """Users' text with nothing left in it that a terminal would obey."""
    shown = "".join(char if char.isprintable() or char in "\n\xa0" else "?" for char in text)
    return shown.replace("−", "-")


def print_json(data: object) -> None:
    print(json.dumps(data, indent=2))


def result_line(outcome: Outcome, names: Sequence[str]) -> str:
    scores = ", ".join(f"{name} {score}" for name, score in zip(names, outcome.scores, strict=True))
    how = outcome.reason
    if tie := outcome.tie_break:
        how += f"; tie-break: {tie.name + ', ' if tie.name else ''}{tie.winner} to {tie.rival}"
    return f"{who_won(outcome.winners, names)} ({how}). Scores: {scores}."
