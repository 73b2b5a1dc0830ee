"""Finds a table's header among the lines of a sheet, below any title."""

from collections.abc import Sequence
from difflib import get_close_matches
from itertools import islice
from typing import NamedTuple

from pentapolis.core.content.problems import BadPhrase
from pentapolis.core.content.schema import Table
from pentapolis.core.content.words import tidy
from pentapolis.core.errors import nearest, quoted

MOST_TITLE_LINES = 30


class Header(NamedTuple):
    line: int
    """From 1, or 0 if no line names any column."""
    positions: dict[str, int]


def fold(name: str) -> str:
    """A column's or table's name without its letter case, spaces and joining signs."""
    return "".join(char for char in tidy(name[:200]).casefold() if char.isalnum())


def letter(position: int) -> str:
    """What a spreadsheet calls a column."""
    before = letter(position // 26 - 1) if position >= 26 else ""
    return before + chr(ord("A") + position % 26)


def likeliest_header(table: Table, lines: Sequence[Sequence[str]]) -> Header:
    """The first line that names the most columns."""
    names = {fold(column.name): column.name for column in table.columns}
    filled = ((line, cells) for line, cells in enumerate(lines, start=1) if any(cells))
    best = Header(0, {})
    for line, cells in islice(filled, MOST_TITLE_LINES + 1):
        folded = [fold(cell) for cell in cells]
        found = {name: folded.index(key) for key, name in names.items() if key in folded}
        if len(found) > len(best.positions):
            best = Header(line, found)
        if len(found) == len(names):
            break
    return best


def whole_header(table: Table, lines: Sequence[Sequence[str]]) -> Header:
    """The header, which must name each column exactly once."""
    header = likeliest_header(table, lines)
    names = [column.name for column in table.columns]
    needs = f"It needs: {', '.join(names)}."
    if not header.line:
        empty = not any(map(any, lines))
        raise BadPhrase("It is empty." if empty else "It has no header row.", needs)
    cells = lines[header.line - 1]
    spare = [cell for at, cell in enumerate(cells) if at not in header.positions.values()]
    # A column that may be absent must not be lost to a slip of the pen.
    wanted = [
        name
        for name in names
        if name in table.needed or get_close_matches(fold(name), map(fold, spare), cutoff=0.8)
    ]
    if missing := [name for name in wanted if name not in header.positions]:
        guess = nearest(missing[0], spare)
        hint = f"Should {quoted(guess)} be {missing[0]!r}? " if guess else ""
        cause = f"The header has no column {', '.join(missing)}."
        raise BadPhrase(cause, hint + needs)
    for name, first in header.positions.items():
        for at in range(first + 1, len(cells)):
            if fold(cells[at]) == fold(name):
                both = f"{letter(first)}{header.line} and {letter(at)}{header.line}"
                raise BadPhrase(f"The cells {both} both head a column {name}.", "Rename one.")
    return header
