"""What calamine leaves untold of a zipped workbook: uncalculated formulas, and merges in .ods."""

import io
import re
import zipfile
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element, fromstring

from pentapolis.core.content.limits import MOST_COLUMNS, MOST_LINES, MOST_UNPACKED_BYTES
from pentapolis.core.content.problems import BadPhrase
from pentapolis.core.content.schema import Merge
from pentapolis.core.errors import quoted

_WAYS = ("rows", "columns")
_NEVER_CALCULATED = BadPhrase(
    "The formula has no stored value: it was never calculated.",
    "Recalculate the workbook in a spreadsheet program and save it, or type the value.",
)


@dataclass
class Remarks:
    bad_cells: dict[tuple[int, int], BadPhrase] = field(default_factory=dict)
    merges: list[Merge] | None = None
    """None where calamine knows them."""
    too_long: bool = False
    """Known beforehand, since calamine takes memory for each empty cell above a stray one."""


def error_value(shown: str) -> BadPhrase:
    return BadPhrase(f"The cell holds the error {quoted(shown)}.", "Mend its formula.")


def read_remarks(data: bytes) -> dict[str, Remarks]:
    """By the sheet's title."""
    with zipfile.ZipFile(io.BytesIO(data)) as package:
        # `zipfile` never unpacks more than a part's stated size, so the sum can be trusted.
        if sum(part.file_size for part in package.infolist()) > MOST_UNPACKED_BYTES:
            limit = MOST_UNPACKED_BYTES // 10**6
            raise BadPhrase(
                f"Unpacked, it is over the limit of {limit} MB.", "Remove spare sheets."
            )
        if "xl/workbook.xml" in package.namelist():
            return _xlsx(package)
        if "content.xml" in package.namelist():
            pages = fromstring(package.read("content.xml")).iterfind(".//{*}spreadsheet/{*}table")
            return {_attributes(page)["name"]: _ods_sheet(page) for page in pages}
    return {}


def _attributes(element: Element) -> dict[str, str]:
    return {name.rpartition("}")[2]: value for name, value in element.items()}


def _xlsx(package: zipfile.ZipFile) -> dict[str, Remarks]:
    book = fromstring(package.read("xl/workbook.xml"))
    links = fromstring(package.read("xl/_rels/workbook.xml.rels"))
    parts = {
        link.get("Id"): link.get("Target", "").lstrip("/").removeprefix("xl/") for link in links
    }
    # A program that cannot calculate stores 0, and asks the next one to do it.
    stale = any(each.get("fullCalcOnLoad") in ("1", "true") for each in book.iterfind("{*}calcPr"))
    return {
        page["name"]: _xlsx_sheet(fromstring(package.read(f"xl/{parts[page['id']]}")), stale)
        for page in map(_attributes, book.iterfind("{*}sheets/{*}sheet"))
        if page.get("id")
    }


def _xlsx_sheet(page: Element, stale: bool) -> Remarks:
    remarks = Remarks()
    line = 0
    for row in page.iterfind("{*}sheetData/{*}row"):
        line, at = int(row.get("r", line + 1)), -1
        for cell in row:
            at = _position(cell.attrib["r"]) if "r" in cell.attrib else at + 1
            if len(cell) and line > MOST_LINES:
                return Remarks(too_long=True)
            if len(cell) and cell.find("{*}f") is not None and cell.get("t") != "str":
                value = cell.findtext("{*}v")
                if not value or (stale and value == "0"):
                    remarks.bad_cells[line, at] = _NEVER_CALCULATED
    return remarks


def _position(cell: str) -> int:
    """The reverse of `header.letter`."""
    number = 0
    for char in re.sub("[^A-Z]", "", cell.upper()):
        number = number * 26 + ord(char) - ord("A") + 1
    return number - 1


def _ods_sheet(page: Element) -> Remarks:
    merges, bad_cells = [], {}
    line = 1
    for row in page.iterfind(".//{*}table-row"):
        at = 0
        for cell in row:
            said = _attributes(cell)
            if line <= MOST_LINES and at < MOST_COLUMNS:
                down, across = (int(said.get(f"number-{way}-spanned", 1)) for way in _WAYS)
                if down > 1 or across > 1:
                    merges.append(Merge(range(line, line + down), range(at, at + across)))
                if said.get("value-type") == "error":
                    bad_cells[line, at] = error_value("".join(cell.itertext()))
                elif "formula" in said and "value-type" not in said and not len(cell):
                    bad_cells[line, at] = _NEVER_CALCULATED
            at += int(said.get("number-columns-repeated", 1))
        line += int(_attributes(row).get("number-rows-repeated", 1))
    return Remarks(bad_cells, merges)
