"""Writing to a terminal."""

import json


def printable(text: str) -> str:
    """Users' text with nothing left in it that a terminal would obey."""
    return "".join(char if char.isprintable() or char == "\n" else "?" for char in text)


def print_json(data: object) -> None:
    print(json.dumps(data, indent=2))
