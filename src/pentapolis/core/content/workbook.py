"""Reads the sheets of an .xlsx workbook as text."""

import datetime
import io
import warnings
import zipfile
from types import ModuleType
from typing import Any

from pentapolis.core.content.limits import (
    MOST_COLUMNS,
    MOST_LINES,
    MOST_SHEETS,
    MOST_UNPACKED_BYTES,
    TOO_MANY_LINES,
)
from pentapolis.core.content.problems import BadPhrase
from pentapolis.core.content.schema import Sheet
from pentapolis.core.errors import missing_extra, quoted

SAVE_AS_XLSX = "Open it in a spreadsheet program and save it as .xlsx, with no password."
_LAST_LINE = 1_048_576  # of any spreadsheet. The gap above a later one would take minutes to cross.


def import_openpyxl() -> ModuleType:
    try:
        import openpyxl
    except ImportError as error:
        raise missing_extra("lab", "openpyxl") from error
    return openpyxl


def read_workbook(name: str, data: bytes) -> list[tuple[str, Sheet]]:
    """Each sheet, with its title."""
    openpyxl = import_openpyxl()
    try:
        _check_package(data)
        with warnings.catch_warnings(action="ignore"):  # about features that we do not read
            values, formulas = (
                openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=stored)
                for stored in (True, False)
            )
            if len(values.worksheets) > MOST_SHEETS:
                raise BadPhrase(f"It has more than {MOST_SHEETS} sheets, which is the limit.")
            return [
                (page.title, _sheet(f"{name}, sheet {page.title}", page, formulas[page.title]))
                for page in values.worksheets
            ]
    except BadPhrase:
        raise
    except Exception as error:  # openpyxl lets the errors of zip, zlib and XML through
        raise BadPhrase("The workbook is damaged or cut short.", SAVE_AS_XLSX) from error


def _check_package(data: bytes) -> None:
    """`zipfile` never unpacks more than a part's stated size, so the sum can be trusted."""
    with zipfile.ZipFile(io.BytesIO(data)) as package:
        if sum(part.file_size for part in package.infolist()) > MOST_UNPACKED_BYTES:
            limit = MOST_UNPACKED_BYTES // 10**6
            raise BadPhrase(
                f"Unpacked, it is over the limit of {limit} MB.", "Remove spare sheets."
            )
        if "[Content_Types].xml" not in package.namelist():
            raise BadPhrase("It is not an .xlsx workbook.", SAVE_AS_XLSX)


def _sheet(source: str, values: Any, formulas: Any) -> Sheet:
    lines: list[list[str]] = []
    faults = {}
    values.reset_dimensions()  # some programs state them wrongly
    formulas.reset_dimensions()
    for line, (cells, typed) in enumerate(zip(values.rows, formulas.rows, strict=True), start=1):
        if line > MOST_LINES:
            filled = cells and any(cell.value is not None for cell in typed[:MOST_COLUMNS])
            if filled or line > _LAST_LINE:
                return Sheet(source, lines, fault=TOO_MANY_LINES)
            continue
        texts = []
        for at, (cell, as_typed) in enumerate(zip(cells[:MOST_COLUMNS], typed, strict=False)):
            try:
                texts.append(_text(cell, as_typed))
            except BadPhrase as fault:
                texts.append("?")
                faults[line, at] = fault
        lines.append(texts)
    return Sheet(source, lines, faults)


def _text(cell: Any, as_typed: Any) -> str:
    value = cell.value
    if value is None:
        if as_typed.data_type == "f" and cell.data_type != "str":
            raise BadPhrase(
                "The formula has no stored value.",
                "Open the workbook in a spreadsheet program and save it, or type the value.",
            )
        return ""
    if cell.data_type == "e":
        raise BadPhrase(f"The cell holds the error {quoted(value)}.", "Mend its formula.")
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        raise BadPhrase(
            f"The spreadsheet has turned this into a date or time, {value}.",
            "Format the cell as text and type it again.",
        )
    if isinstance(value, float):
        # Twelve digits drop the noise of a formula. A trailing 0 keeps 1.125 unambiguous.
        text = f"{value:.12g}"
        return f"{text}0" if text[-4:-3] == "." and "e" not in text else text
    return str(value)
