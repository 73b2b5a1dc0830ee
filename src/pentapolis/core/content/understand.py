"""Checks sheets against a game's tables, and gives their cells types."""

import re
from collections.abc import Mapping, Sequence

from pentapolis.core.content.entries import entries
from pentapolis.core.content.header import letter, whole_header
from pentapolis.core.content.numerals import read_whole_number
from pentapolis.core.content.problems import BadPhrase, Problem
from pentapolis.core.content.schema import Column, Sheet, Table
from pentapolis.core.content.values import Cell, Content, Row
from pentapolis.core.content.words import known_word, tidy
from pentapolis.core.errors import quoted

_TRUTHS = {"true": "yes", "false": "no"}
_JOINERS = {0x200C: None, 0x200D: None}  # emoji and some scripts are spelt with them
_NO_DECIMALS = re.compile(r"(?<=[0-9])[.,]00?$")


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
            content.unread.add(table.name)
        else:
            _check_rows(table, content)
    return content


def _rows(table: Table, sheet: Sheet) -> list[Row]:
    if sheet.fault:
        raise BadPhrase(sheet.fault)
    header = whole_header(table, sheet.lines)
    header_cells = sheet.lines[header.line - 1]
    settings = {setting.name: setting for setting in table.settings}
    letters = {name: letter(position) for name, position in header.positions.items()}
    rows: list[Row] = []
    for line, texts, faults in entries(table, sheet, header):
        cells = sheet.lines[line - 1]
        if len(rows) == table.most_rows:
            raise BadPhrase(f"It has more than {table.most_rows} rows, which is the limit.")
        row = Row(sheet.source, line, letters)
        for name, fault in faults.items():
            row.refuse(name, fault.cause, fault.suggestion)
        if sheet.ragged and any(map(tidy, cells[len(header_cells) :])):
            row.refuse(
                max(header.positions, key=header.positions.__getitem__),
                f"The row has {len(cells)} cells, but the header has {len(header_cells)}.",
                "Put quotes round any cell that holds the separator.",
            )
        for column in table.columns:
            named = column.name == "value" and settings and "name" not in row.problems
            allowed = settings[row.text("name")] if named else column
            _fill(row, column.name, allowed, texts.get(column.name, ""))
        if len(row.problems) > 1 and sum(map(bool, texts.values())) == 1 and not faults:
            _refuse_lone_cell(row, texts)
        rows.append(row)
    return rows


def _refuse_lone_cell(row: Row, texts: Mapping[str, str]) -> None:
    """One problem in place of a row of blanks: it may be a heading, or a card half typed."""
    name = max(texts, key=lambda name: len(texts[name]))
    refused, row.problems = row.problems, {}
    row.refuse(
        name,
        f"{quoted(texts[name])} stands alone in its row.",
        "Fill the row in. If it is a heading or a note, merge it across the table or remove it.",
    )
    row.problems = dict.fromkeys(refused, row.problems[name])


def _fill(row: Row, name: str, column: Column, text: str) -> None:
    try:
        row.cells[name] = _cell(column, text)
    except BadPhrase as error:
        row.refuse(name, error.cause, error.suggestion)
        # A stand-in, so that the game can go on to find the other problems.
        row.cells[name] = column.least if column.kind == "number" else (*column.words, text)[0]


def _cell(column: Column, text: str) -> Cell:
    if not text:
        if column.optional:
            return None
        raise BadPhrase("The cell is blank.", f"Fill it in. {column.help}")
    if column.kind == "word":
        return _word(text, column.words)
    if column.kind == "number":
        return read_whole_number(text, column.least, column.most)
    if len(text) > column.most:
        raise BadPhrase(f"It has {len(text)} characters.", f"Use at most {column.most}.")
    if not text.translate(_JOINERS).isprintable():
        raise BadPhrase(f"{quoted(text)} has a control character.", "Type it again.")
    return text


def _word(text: str, words: Sequence[str]) -> str:
    """A spreadsheet may have made a truth value of yes or no, or a decimal of a numeral."""
    respelt = _TRUTHS.get(text.casefold()) or _NO_DECIMALS.sub("", text)
    return known_word(respelt if respelt in words and text not in words else text, words)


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
        if not found:
            content.refuse(table.name, f"There is no row {setting.name!r}.", setting.help)
    if len(rows) < table.least_rows:
        content.refuse(table.name, f"It has {len(rows)} rows.", f"It needs {table.least_rows}.")
