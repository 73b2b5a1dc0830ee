"""Which sheet is which table. One that may hold an edit is read or refused, not passed over."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from difflib import get_close_matches

from pentapolis.core.content.header import Header, fold, likeliest_header
from pentapolis.core.content.problems import BadPhrase
from pentapolis.core.content.schema import Sheet, Table
from pentapolis.core.content.words import tidy

_ASIDE = re.compile(
    r"^_|(?<![a-z])(old|backup|bak|archived?|original|unused|ideas|notes|log)(?![a-z])", re.I
)
# An online spreadsheet calls a download "Workbook - sheet (2)".
_DOWNLOAD = re.compile(r".* - (.+?)(?: ?\([0-9]+\))?")
_SET_ASIDE = "To keep a sheet or file without playing it, start its name with an underscore."


def assign(
    sheets: Sequence[Sheet], tables: Sequence[Table], own: Mapping[str, Sheet]
) -> dict[str, Sheet]:
    """The sheet for each table that has one. The game's `own` help to know one that was renamed."""
    claims: dict[str, list[Sheet]] = {}
    others = []
    for sheet in sheets:
        if named := _named(sheet, tables):
            claims.setdefault(_only(sheet, named), []).append(sheet)
        else:
            others.append(sheet)
    taken = set(claims)
    for sheet in others:
        aside = len(sheets) > 1 and any(map(sets_aside, sheet.titles))
        if aside and any(title.startswith("_") for title in sheet.titles):
            continue
        likeliest = _likeliest(sheet, tables, own)
        if aside:
            # "cards old" alone may well be the table, and "ideas" with its header is not.
            likeliest = [t for t in likeliest if _mentions(sheet, t) or resembles(sheet, t, own)]
            likeliest = [table for table in likeliest if _is_whole(sheet, table)]
        free = [table for table in likeliest if table.name not in taken]
        rivalled = [
            t for t in likeliest if not aside and _mentions(sheet, t) and _is_whole(sheet, t)
        ]
        if free or rivalled:
            claims.setdefault(_only(sheet, free or rivalled[:1]), []).append(sheet)
    if not claims:
        if not any(sheet.fault or any(map(any, sheet.lines)) for sheet in sheets) and sheets:
            raise BadPhrase("It is empty.")
        raise BadPhrase(
            f"It has none of the tables {', '.join(table.name for table in tables)}.",
            "Each is known by its name or its header row: start from `pentapolis content export`.",
        )
    return {name: _winner(name, rivals) for name, rivals in claims.items()}


def sets_aside(title: str) -> bool:
    """Whether a name says that this is not the version to play."""
    return bool(_ASIDE.search(title))


def resembles(sheet: Sheet, table: Table, own: Mapping[str, Sheet]) -> bool:
    """Whether half of the game's own rows stand in the sheet, under whatever header."""
    if table.settings:
        cells = {tidy(cell).casefold() for line in sheet.lines for cell in line}
        return 2 * sum(each.name.casefold() in cells for each in table.settings) > len(
            table.settings
        )
    rows = [Counter(line) for line in _filled(own[table.name])[1:]] if table.name in own else []
    lines = [Counter(line) for line in _filled(sheet) if len(line) <= len(table.columns) + 1]
    found = sum(any(row <= line for line in lines[: 2 * table.most_rows]) for row in rows)
    return found > 1 and 2 * found >= len(rows)


def _named(sheet: Sheet, tables: Sequence[Table]) -> list[Table]:
    """The tables whose very name the sheet bears."""
    titles = [title for title in sheet.titles if not title.startswith("_")]
    named = [table for table in tables if fold(table.name) in map(fold, titles)]
    if len(titles) < len(sheet.titles):
        return []
    return [table for table in named if len(named) > 1 and _is_whole(sheet, table)] or named


def _likeliest(sheet: Sheet, tables: Sequence[Table], own: Mapping[str, Sheet]) -> list[Table]:
    """The tables that best fit a sheet called something like "Copy of cards (2)" or "Sheet1"."""
    whole = [table for table in tables if _is_whole(sheet, table)]
    alike = [table for table in whole or tables if resembles(sheet, table, own)]
    fits = whole or [table for table in tables if table in alike or _is_near(sheet, table)]
    tabs = [fold(match[1]) for match in map(_DOWNLOAD.fullmatch, sheet.titles) if match]
    mentioned = [table for table in fits if _mentions(sheet, table)]
    return (
        [table for table in fits if fold(table.name) in tabs]
        or [table for table in mentioned if table in alike]
        or [table for table in fits if table in mentioned or table in alike]
        or fits
    )


def _mentions(sheet: Sheet, table: Table) -> bool:
    return any(fold(table.name) in fold(title) for title in sheet.titles)


def _is_whole(sheet: Sheet, table: Table) -> bool:
    return likeliest_header(table, sheet.lines).positions.keys() >= set(table.needed)


def _is_near(sheet: Sheet, table: Table) -> bool:
    """Whether this is the table with a flawed header, and no list that shares a column or two."""
    header = likeliest_header(table, sheet.lines)
    found, wanted = len(header.positions), len(table.needed)
    if _mentions(sheet, table) and (found or sheet.fault):
        return True
    return 2 * found > wanted and (found > 2 or _has_layout(sheet, table, header))


def _has_layout(sheet: Sheet, table: Table, header: Header) -> bool:
    """Whether each column is where the export put it, or the missing ones are only misspelt."""
    names = [column.name for column in table.columns]
    spare = set(map(fold, sheet.lines[header.line - 1])) - set(map(fold, names))
    return all(names.index(name) == at for name, at in header.positions.items()) or all(
        get_close_matches(fold(name), spare, cutoff=0.8)
        for name in table.needed
        if name not in header.positions
    )


def _only(sheet: Sheet, tables: Sequence[Table]) -> str:
    if len(tables) > 1:
        cause = f"{sheet.source} could be the table {' or '.join(each.name for each in tables)}."
        raise BadPhrase(cause, f"Give it the name of one. {_SET_ASIDE}")
    return tables[0].name


def _winner(name: str, rivals: Sequence[Sheet]) -> Sheet:
    first, *others = [s for s in rivals if not any(map(sets_aside, s.titles))] or rivals
    for other in others:
        if other.fault or _trimmed(other) != _trimmed(first):
            cause = (
                f"Both {first.source} and {other.source} hold the table {name}, and they differ."
            )
            raise BadPhrase(cause, f"Remove one. {_SET_ASIDE}")
    return first


def _filled(sheet: Sheet) -> list[list[str]]:
    return [[cell for cell in line if cell] for line in _trimmed(sheet)]


def _trimmed(sheet: Sheet) -> list[list[str]]:
    """The lines that hold anything, each up to its last filled cell."""
    lines = [[tidy(cell) for cell in line] for line in sheet.lines if any(line)]
    for line in lines:
        while line and not line[-1]:
            line.pop()
    return lines
