"""Reads the sheets of a workbook as text: .xlsx, .xlsm, .xlsb, .xls or .ods."""

import datetime
import io
import zipfile
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import PurePath
from xml.etree.ElementTree import ParseError

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    SheetTypeEnum,
)

from pentapolis.core.content.limits import MOST_COLUMNS, MOST_LINES, MOST_SHEETS, TOO_MANY_LINES
from pentapolis.core.content.package import Remarks, error_value, read_remarks
from pentapolis.core.content.problems import BadPhrase
from pentapolis.core.content.schema import Merge, Sheet

_SAVE_AGAIN = "Open it in a spreadsheet program and save it as .xlsx, with no password."
_DAMAGE = (CalamineError, zipfile.BadZipFile, zlib.error, ParseError)
# What `zipfile` and the XML parser raise for a missing part, a bad number or an odd compression.
_NONSENSE = (LookupError, ValueError, EOFError, RuntimeError, OSError)


def read_workbook(name: str, data: bytes) -> list[Sheet]:
    try:
        sheets = _sheets(name, data, read_remarks(data) if data.startswith(b"PK") else {})
    except (*_DAMAGE, *_NONSENSE) as error:
        # Given bytes, calamine says of a locked workbook only that it knows no such format.
        cause = "It has a password, is damaged or cut short, or is no .xlsx, .xls or .ods workbook."
        raise BadPhrase(cause, _SAVE_AGAIN) from error
    filled = [sheet for sheet in sheets if sheet.lines or sheet.fault]
    if len(filled) == 1:
        alone = replace(filled[0], titles=(*filled[0].titles, PurePath(name).stem))
        return [alone if sheet is filled[0] else sheet for sheet in sheets]
    return sheets


def _sheets(name: str, data: bytes, remarks: Mapping[str, Remarks]) -> list[Sheet]:
    sheets = []
    with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
        titles = [each.name for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
        if len(titles) > MOST_SHEETS:
            raise BadPhrase(f"It has more than {MOST_SHEETS} sheets, which is the limit.")
        for title in titles:
            noted = remarks.get(title) or Remarks()
            empty = Sheet(f"{name}, sheet {title}", [], titles=(title,))
            if noted.too_long:
                sheets.append(replace(empty, fault=TOO_MANY_LINES))
                continue
            page = book.get_sheet_by_name(title, load_merged_cells=noted.merges is None)
            sheets.append(_filled(empty, page, noted))
    return sheets


def _filled(sheet: Sheet, page: CalamineSheet, noted: Remarks) -> Sheet:
    if page.end and page.end[0] >= MOST_LINES:
        return replace(sheet, fault=TOO_MANY_LINES)
    faults = {cell: fault for cell, fault in noted.bad_cells.items() if cell[1] < MOST_COLUMNS}
    lines = []
    cells: Sequence[Sequence[object]] = page.to_python(skip_empty_area=False, preserve_errors=True)
    for line, values in enumerate(cells, start=1):
        texts = []
        for at, value in enumerate(values[:MOST_COLUMNS]):
            try:
                texts.append(_text(value))
            except BadPhrase as fault:
                faults[line, at] = fault
                texts.append("")
        lines.append(texts)
    for line, at in faults:  # which must not pass for blanks, even beyond the last value
        lines += [[] for _ in range(line - len(lines))]
        lines[line - 1] += [""] * (at + 1 - len(lines[line - 1]))
        lines[line - 1][at] = "?"
    merges = noted.merges
    if merges is None:
        merges = [
            Merge(range(top + 1, bottom + 2), range(left, right + 1))
            for (top, left), (bottom, right) in page.merged_cell_ranges
        ]
    return replace(sheet, lines=lines, bad_cells=faults, merges=merges)


def _text(value: object) -> str:
    if isinstance(value, CellError):
        raise error_value(value.value)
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
