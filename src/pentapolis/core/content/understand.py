"""Checks sheets against a game's tables, and gives their cells types."""

import re
from collections.abc import Mapping, Sequence

from pentapolis.core.content.problems import BadPhrase, Problem
from pentapolis.core.content.schema import Column, Sheet, Table
from pentapolis.core.content.values import Cell, Content, Row
from pentapolis.core.content.words import known_word, tidy
from pentapolis.core.errors import quoted

_WHOLE_NUMBER = re.compile(r"([+-]?[0-9]{1,9})(?:[.,]0{1,2})?")


def understand(tables: Sequence[Table], sheets: Mapping[str, Sheet]) -> Content:
    """Problems are noted in the result, for `Content.checking` to raise with the game's own."""
    content = Content()
    for table in tables:
        sheet = sheets[table.name]
        content.sources[table.name] = sheet.source
        content.tables[table.name] = []
        try:
            content.tables[table.name] = _rows(table, sheet)
        except BadPhrase as error:
            content.table_problems.append(Problem(sheet.source, error.cause, error.suggestion))
        else:
            _check_rows(table, content)
    return content


def _rows(table: Table, sheet: Sheet) -> list[Row]:
    header_line, positions = _header(table, sheet)
    letters = {name: _letter(position) for name, position in positions.items()}
    rows: list[Row] = []
    for line, cells in enumerate(sheet.lines[header_line:], start=header_line + 1):
        texts = {name: tidy(cells[at]) for name, at in positions.items() if at < len(cells)}
        if not any(texts.values()):
            continue
        if len(rows) == table.most_rows:
            raise BadPhrase(f"It has more than {table.most_rows} rows, which is the limit.")
        row = Row(sheet.source, line, letters)
        for column in table.columns:
            _fill(row, column.name, column, texts.get(column.name, ""))
        rows.append(row)
    return rows


def _header(table: Table, sheet: Sheet) -> tuple[int, dict[str, int]]:
    """The line that names most of the columns, and where each stands in it."""
    names = {column.name.casefold(): column.name for column in table.columns}
    best_line, best = 0, dict[str, int]()
    for line, cells in enumerate(sheet.lines[:20], start=1):
        folded = [tidy(cell).casefold() for cell in cells]
        found = {name: folded.index(key) for key, name in names.items() if key in folded}
        if len(found) > len(best):
            best_line, best = line, found
    if missing := [name for name in names.values() if name not in best]:
        raise BadPhrase(
            f"The header has no column {', '.join(missing)}.",
            f"It needs: {', '.join(names.values())}.",
        )
    return best_line, best


def _letter(position: int) -> str:
    before = _letter(position // 26 - 1) if position >= 26 else ""
    return before + chr(ord("A") + position % 26)


def _fill(row: Row, name: str, column: Column, text: str) -> None:
    try:
        row.cells[name] = _cell(column, text)
    except BadPhrase as error:
        row.refuse(name, error.cause, error.suggestion)
        # A stand-in, so that the game can go on to find the other problems.
        row.cells[name] = column.least if column.kind == "number" else (*column.words, "")[0]


def _cell(column: Column, text: str) -> Cell:
    if not text:
        if column.optional:
            return None
        raise BadPhrase("The cell is blank.", column.help)
    if column.kind == "word":
        return known_word(text, column.words)
    if column.kind == "number":
        allowed = f"Use a whole number from {column.least} to {column.most}."
        match = _WHOLE_NUMBER.fullmatch(text)
        if not match:
            raise BadPhrase(f"{quoted(text)} is not a whole number.", allowed)
        if not column.least <= int(match[1]) <= column.most:
            raise BadPhrase(f"{match[1]} is out of range.", allowed)
        return int(match[1])
    if len(text) > column.most:
        raise BadPhrase(f"It has {len(text)} characters.", f"Use at most {column.most}.")
    if not text.isprintable():
        raise BadPhrase(f"{quoted(text)} has a control character.", "Type it again.")
    return text


def _check_rows(table: Table, content: Content) -> None:
    rows = content[table.name]
    key = table.columns[0].name
    first_lines: dict[str, int] = {}
    for row in rows:
        if table.unique and key not in row.problems:
            first = first_lines.setdefault(row.text(key).casefold(), row.line)
            if first != row.line:
                row.refuse(key, f"{quoted(row.text(key))} is also in row {first}.", "Rename one.")
    for setting in table.settings:
        found = [row for row in rows if row.text(key) == setting.name and key not in row.problems]
        if found:
            _fill(found[0], "value", setting, found[0].text("value"))
        else:
            content.refuse(table.name, f"There is no row {setting.name!r}.", setting.help)
    if len(rows) < table.least_rows:
        content.refuse(table.name, f"It has {len(rows)} rows.", f"It needs {table.least_rows}.")
