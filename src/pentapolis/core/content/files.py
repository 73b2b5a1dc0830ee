"""Reads the sheets of a workbook, a CSV or a folder of them."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from pentapolis.core.content.claims import assign, sets_aside
from pentapolis.core.content.csv_text import read_csv
from pentapolis.core.content.limits import MOST_BYTES, MOST_SHEETS
from pentapolis.core.content.problems import BadPhrase, blaming
from pentapolis.core.content.schema import Sheet, Table

_WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
# The last three cannot be read, but a table that is saved so must not go unnoticed.
_SUFFIXES = (
    *(".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"),
    *(".fods", ".numbers", ".gsheet"),
)


class Upload(NamedTuple):
    name: str
    data: bytes


def read_sheets(path: Path, tables: Sequence[Table]) -> dict[str, Sheet]:
    """The tables that `path` holds, by name. It need not hold them all."""
    with blaming(str(path)):
        return assign(all_sheets(path, tables), tables, {})


def all_sheets(source: Path | Upload, tables: Sequence[Table]) -> list[Sheet]:
    """What a file's bytes are counts for more than what it is called."""
    if isinstance(source, Path) and source.is_dir():
        return _folder(source, tables)
    if isinstance(source, Upload):
        data = source.data
    else:
        with source.open("rb") as stream:
            data = stream.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise BadPhrase(f"It is over the limit of {MOST_BYTES // 10**6} MB.")
    if not data.startswith(_WORKBOOK_MARKS):
        return [read_csv(source.name, data, tables)]
    from pentapolis.core.content.workbook import read_workbook

    return read_workbook(source.name, data)


def _folder(folder: Path, tables: Sequence[Table]) -> list[Sheet]:
    files = [
        file
        for file in sorted(folder.iterdir())
        if file.suffix.lower() in _SUFFIXES
        and not file.name.startswith((".", "~", "README."))
        and not file.is_dir()
    ]
    if len(files) > MOST_SHEETS:
        raise BadPhrase(f"It has more than {MOST_SHEETS} files, which is the limit.")
    sheets = []
    for file in files:
        try:
            found = all_sheets(file, tables)
        except BadPhrase as error:
            fault = f"{error.cause} {error.suggestion}".rstrip()
            found = [Sheet(file.name, [], fault=fault, titles=(file.stem,))]
        if len(found) == 1 or not sets_aside(file.stem):
            sheets += found
    return sheets
