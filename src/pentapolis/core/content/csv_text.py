"""Reads CSV in the encodings and with the separators that spreadsheets save."""

import codecs
import csv
import io
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

from pentapolis.core.content.header import MOST_TITLE_LINES, likeliest_header
from pentapolis.core.content.limits import MOST_COLUMNS, MOST_LINES, TOO_MANY_LINES
from pentapolis.core.content.problems import BadPhrase
from pentapolis.core.content.schema import Sheet, Table

SEPARATORS = ",;\t|"

_SAVE_AGAIN = 'Save it as "CSV UTF-8" or as an .xlsx workbook.'
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t ]*(?=[\r\n])', re.IGNORECASE)
_FORMULA_LIKE = re.compile(r"'*[=+@-]")
_KEPT_AS_TEXT = re.compile(r'="([^"]*)"')
# What other code pages look like when read as Windows-1252: a run of accents, a sign beside a
# letter, or a capital inside a word.
_NOT_WESTERN = (
    r"[^\x00-\x7f\xa0]{4}|[A-Za-z][¡-¬¯-³µ-¿ƒ†‡‰][a-z]|[a-z][À-ÖØ-ÞŠŽŒŸ„]|[a-z][³¹¿]|[£¯³][a-z]"
)


def guarded(text: str) -> str:
    """Text for a CSV cell, with an apostrophe before what a spreadsheet would run as a formula."""
    return f"'{text}" if _FORMULA_LIKE.match(text) else text


def read_csv(source: str, data: bytes, tables: Sequence[Table]) -> Sheet:
    text = _decode(data).lstrip("\ufeff").rstrip("\x1a")
    if stated := _SEPARATOR_LINE.match(text):
        separator, text = stated[1], text[stated.end() :]
    else:
        separator = _likeliest_separator(text, tables)
    text = text.rstrip(f"{separator}\r\n ")
    try:
        lines = list(islice(_split(text, separator), MOST_LINES + 1))
    except csv.Error as error:
        raise BadPhrase(f"It is not readable CSV: {error}.", "Look for a stray quote.") from error
    if len(lines) > MOST_LINES:
        raise BadPhrase(TOO_MANY_LINES)
    if lines and lines[-1] and "\n" in lines[-1][-1] and text.count('"') % 2:
        raise BadPhrase(f"A quote opens in row {len(lines)} and never closes.", "Remove it.")
    return Sheet(source, [[_unguarded(cell) for cell in cells] for cells in lines], ragged=True)


def _split(text: str, separator: str) -> Iterator[list[str]]:
    rows = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
    return (cells[:MOST_COLUMNS] for cells in rows)


def _likeliest_separator(text: str, tables: Sequence[Table]) -> str:
    """The one with which some line looks most like a header."""
    present = [separator for separator in SEPARATORS if separator in text] or [","]

    def columns_found(separator: str) -> int:
        with suppress(csv.Error):
            top = list(islice(_split(text, separator), 3 * MOST_TITLE_LINES))
            return max((len(likeliest_header(each, top).positions) for each in tables), default=0)
        return 0

    return present[0] if len(present) == 1 else max(present, key=columns_found)


def _unguarded(cell: str) -> str:
    if cell.startswith("'") and _FORMULA_LIKE.match(cell):
        return cell[1:]
    kept = cell.startswith("=") and _KEPT_AS_TEXT.fullmatch(cell)
    return kept[1] if kept else cell


def _decode(data: bytes) -> str:
    try:
        text = data.decode(_wide_encoding(data) or "utf-8")
    except UnicodeError as error:
        if _wide_encoding(data):
            raise BadPhrase("Its text is damaged or cut short.", _SAVE_AGAIN) from error
        text = None
    if "\0" in text if text is not None else b"\0" in data:
        raise BadPhrase("It is neither CSV text nor an .xlsx workbook.", _SAVE_AGAIN)
    if text is not None:
        return text
    lines = data.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)
    return "".join(_decode_line(line, number) for number, line in enumerate(lines, start=1))


def _wide_encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    for start, encoding in ((1, "utf-16-le"), (0, "utf-16-be")):
        if data[start:200:2].count(0) > len(data[:200]) / 4 and 0 not in data[1 - start : 8 : 2]:
            return encoding
    return ""


def _decode_line(line: bytes, number: int) -> str:
    """Line by line, since a file that was edited in two programs may mix their encodings."""
    with suppress(UnicodeError):
        return line.decode("utf-8")
    with suppress(UnicodeError):
        text = line.decode("cp1252")
        if not re.search(_NOT_WESTERN, text):
            return text
    raise BadPhrase(f"The encoding of line {number} is not UTF-8 or Windows-1252.", _SAVE_AGAIN)
