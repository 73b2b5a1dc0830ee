"""Finds a game's tables in a workbook, a folder of CSV or one table's CSV."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from pentapolis.core.content.csv_text import read_csv
from pentapolis.core.content.header import fold, likeliest_header
from pentapolis.core.content.limits import MOST_BYTES, MOST_SHEETS
from pentapolis.core.content.problems import BadPhrase, ContentError, Problem
from pentapolis.core.content.schema import Sheet, Table

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"

Titled = Sequence[tuple[str, Sheet]]


def read_sheets(path: Path, tables: Sequence[Table]) -> dict[str, Sheet]:
    """The tables that `path` holds, by name. It need not hold them all."""
    with _blaming(str(path)):
        if path.is_dir():
            return _assign(_folder(path, tables), tables)
        return read_upload(path.name, _bytes(path), tables)


def read_upload(name: str, data: bytes, tables: Sequence[Table]) -> dict[str, Sheet]:
    """`read_sheets` for one file's bytes. What they are counts for more than what it is called."""
    with _blaming(name):
        _check_size(data)
        if not data.startswith((_ZIP, _OLD_OFFICE)):
            return _assign([(Path(name).stem, read_csv(name, data, tables))], tables)
        from pentapolis.core.content.workbook import SAVE_AS_XLSX, read_workbook

        if data.startswith(_OLD_OFFICE):
            raise BadPhrase("It is an old .xls workbook, or has a password.", SAVE_AS_XLSX)
        return _assign(read_workbook(name, data), tables)


@contextmanager
def _blaming(source: str) -> Iterator[None]:
    try:
        yield
    except BadPhrase as error:
        raise ContentError([Problem(source, error.cause, error.suggestion)]) from error
    except OSError as error:
        raise ContentError([Problem(source, f"It cannot be read: {error.strerror}.")]) from error


def _bytes(file: Path) -> bytes:
    with file.open("rb") as stream:
        return stream.read(MOST_BYTES + 1)


def _check_size(data: bytes) -> None:
    if len(data) > MOST_BYTES:
        raise BadPhrase(f"It is over the limit of {MOST_BYTES // 10**6} MB.")


def _folder(folder: Path, tables: Sequence[Table]) -> Titled:
    files = [
        file
        for file in sorted(folder.iterdir())
        if file.suffix.lower() in (".csv", ".tsv") and not file.name.startswith((".", "~"))
    ]
    if len(files) > MOST_SHEETS:
        raise BadPhrase(f"It has more than {MOST_SHEETS} CSV files, which is the limit.")
    sheets = []
    for file in files:
        try:
            data = _bytes(file)
            _check_size(data)
            sheet = read_csv(file.name, data, tables)
        except BadPhrase as error:
            sheet = Sheet(file.name, [], fault=f"{error.cause} {error.suggestion}".rstrip())
        sheets.append((file.stem, sheet))
    return sheets


def _assign(sheets: Titled, tables: Sequence[Table]) -> dict[str, Sheet]:
    """A sheet with a table's very name is that table. The others may stand in for the rest."""
    by_name = {fold(table.name): table for table in tables}
    claims: dict[str, list[Sheet]] = {}
    for title, sheet in sheets:
        if fold(title) in by_name:
            claims.setdefault(by_name[fold(title)].name, []).append(sheet)
    named = set(claims)
    for title, sheet in sheets:
        if fold(title) not in by_name:
            likeliest = [name for name in _likeliest(title, sheet, tables) if name not in named]
            if len(likeliest) > 1:
                cause = f"{sheet.source} could be the table {' or '.join(likeliest)}."
                raise BadPhrase(cause, "Give it the name of one.")
            if likeliest:
                claims.setdefault(likeliest[0], []).append(sheet)
    if not claims:
        if len(sheets) == 1 and not sheets[0][1].fault and not any(map(any, sheets[0][1].lines)):
            raise BadPhrase("It is empty.")
        raise BadPhrase(
            f"It has none of the tables {', '.join(table.name for table in tables)}.",
            "Each is known by its name or its header row: start from `pentapolis content export`.",
        )
    for name, rivals in claims.items():
        if len(rivals) > 1:
            cause = f"Both {rivals[0].source} and {rivals[1].source} hold the table {name}."
            raise BadPhrase(cause, f"Remove one, or call just one of them {name}.")
    return {name: rivals[0] for name, rivals in claims.items()}


def _likeliest(title: str, sheet: Sheet, tables: Sequence[Table]) -> list[str]:
    """The tables that best fit a sheet called something like "Copy of cards (2)" or "Sheet1"."""
    fits = {}
    for table in tables:
        found = len(likeliest_header(table, sheet.lines).positions)
        in_title = len(table.name) if fold(table.name) in fold(title) else 0
        if found > len(table.columns) / 2 or (in_title and (found or sheet.fault)):
            fits[table.name] = found == len(table.columns), in_title, found
    return [name for name, fit in fits.items() if fit == max(fits.values())]
