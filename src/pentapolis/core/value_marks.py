"""Marks in a rules page that tie its figures to the content, so that a variant's page is true.

`[7](value:numbers/church_gold)` names a table and a row, and `[3](value:buildings/tavern/gold)` a
column too, which is otherwise the second. Spaces are written `_`. Rows may be listed, or be `*`.
"""

import re
from collections.abc import Mapping, Sequence

from pentapolis.core.content.values import Cell

Tables = Mapping[str, Sequence[Mapping[str, Cell]]]

MARK = re.compile(r"\[([^][]*)\]\(value:([^)]*)\)")
CHANGED = "value:"
"""The address of the link that stands for a variant's own value."""


def unmarked(page: str) -> str:
    return MARK.sub(r"\1", page)


def with_values(page: str, content: Tables, standard: Tables) -> str:
    """A mark keeps its text unless the content differs from the standard there."""

    def worded(mark: re.Match[str]) -> str:
        values = cells(content, mark[2])
        if values == cells(standard, mark[2]):
            return mark[1]
        texts = [str(value) for value in values if value is not None]
        text = ", ".join(texts if len(set(texts)) > 1 else texts[:1]) or "none"
        escaped = re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", " ".join(text.split()))
        return f"[{escaped}]({CHANGED})"

    return MARK.sub(worded, page)


def cells(content: Tables, place: str) -> list[Cell]:
    table, names, *column = place.split("/")
    found = []
    for row in content[table]:
        columns = {_plain(name): value for name, value in row.items()}
        first, second, *_ = row.values()
        if names == "*" or _plain(str(first)) in names.split(","):
            found.append(columns[column[0]] if column else second)
    return found


def _plain(name: str) -> str:
    return re.sub(r"\W+", "_", name.lower())
