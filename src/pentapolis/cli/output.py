"""Writing to a terminal."""

import json
import sys
from collections.abc import Sequence

from pentapolis.core.outcome import Outcome
from pentapolis.core.wording import who_won


def printable(text: str) -> str:
    """Users' text with nothing left in it that a terminal would obey."""
    shown = "".join(char if char.isprintable() or char == "\n" else "?" for char in text)
    encoding = sys.stdout.encoding or "utf-8"  # a pipe on Windows lacks most of Unicode
    return shown.replace("−", "-").encode(encoding, "replace").decode(encoding)


def print_json(data: object) -> None:
    print(json.dumps(data, indent=2))


def result_line(outcome: Outcome, names: Sequence[str]) -> str:
    scores = ", ".join(f"{name} {score}" for name, score in zip(names, outcome.scores, strict=True))
    return f"{who_won(outcome.winners, names)} ({outcome.reason}). Scores: {scores}."
