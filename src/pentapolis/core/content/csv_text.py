"""Reads CSV in the encodings and with the separators that spreadsheets save."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import PurePath

from pentapolis.core.content.header import MOST_TITLE_LINES, likeliest_header
from pentapolis.core.content.limits import MOST_COLUMNS, MOST_LINES, TOO_MANY_LINES
from pentapolis.core.content.problems import BadPhrase
from pentapolis.core.content.schema import Sheet, Table

SEPARATORS = ",;\t|"

_SAVE_AGAIN = 'Save it as "CSV UTF-8" or as an .xlsx workbook.'
# What spreadsheets save: Unicode, or the code page of the computer's language.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *(f"cp{page}" for page in (874, 932, 949, *range(1250, 1258))),
    *("gb18030", "big5", "mac-roman"),
)
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t ]*(?=[\r\n])', re.IGNORECASE)
_FORMULA_LIKE = re.compile(r"'*[=+@-]")
_KEPT_AS_TEXT = re.compile(r'="([^"]*)"')


def guarded(text: str) -> str:
    """Text for a CSV cell, with an apostrophe before what a spreadsheet would run as a formula."""
    return f"'{text}" if _FORMULA_LIKE.match(text) else text


def read_csv(source: str, data: bytes, tables: Sequence[Table]) -> Sheet:
    text, encoding = _decode(data)
    text = text.lstrip("\ufeff").rstrip("\x1a")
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
    cells = [[_unguarded(cell) for cell in line] for line in lines]
    return Sheet(source, cells, titles=(PurePath(source).stem,), encoding=encoding, ragged=True)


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


def _decode(data: bytes) -> tuple[str, str]:
    """The text, and the name of its encoding."""
    # A table is mostly the game's English words, which would outvote a few names in Polish.
    telling = b"\n".join(line for line in data.splitlines() if not line.isascii())
    sample = data if b"\0" in data else telling
    if not sample:
        return data.decode(), ""
    import chardet  # slow, and the games' own tables do without it

    encoding = chardet.detect(sample, include_encodings=_ENCODINGS, prefer_superset=True)[
        "encoding"
    ]
    if not encoding:
        raise BadPhrase("It is neither CSV text nor a workbook.", _SAVE_AGAIN)
    try:
        return data.decode(encoding), encoding
    except UnicodeError as error:
        raise BadPhrase("Its text is damaged or cut short.", _SAVE_AGAIN) from error
