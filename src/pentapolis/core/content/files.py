"""Finds a game's tables in a folder of CSV, or in one table's CSV."""

import csv
import io
from collections.abc import Sequence
from pathlib import Path

from pentapolis.core.content.problems import ContentError, Problem
from pentapolis.core.content.schema import Sheet, Table


def read_sheets(path: Path, tables: Sequence[Table]) -> dict[str, Sheet]:
    names = [table.name for table in tables]
    files = sorted(path.glob("*.csv")) if path.is_dir() else [path]
    sheets = {file.stem: _read_csv(file) for file in files if file.stem in names}
    if not sheets:
        raise ContentError([Problem(str(path), f"It has none of the tables {', '.join(names)}.")])
    return sheets


def _read_csv(file: Path) -> Sheet:
    try:
        text = file.read_text(encoding="utf-8-sig")
    except (OSError, UnicodeError) as error:
        raise ContentError([Problem(str(file), f"It cannot be read: {error}.")]) from error
    return Sheet(file.name, list(csv.reader(io.StringIO(text))))
