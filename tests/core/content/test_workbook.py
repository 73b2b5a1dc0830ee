import datetime
import zipfile
from pathlib import Path

import openpyxl
import pytest
from tests.core.content.reading import UNDERSTOOD, read, refusal, saved

import pentapolis

ROWS = [["name", "gold_cost", "rare", "bonus"], ["Café", 3, "yes", None], ["Mill", 12, "no", 0]]
SHEET = "xl/worksheets/sheet1.xml"


def workbook(folder, title="cards", **cells):
    book = openpyxl.Workbook()
    book.active.title = title
    for row in ROWS:
        book.active.append(row)
    for cell, value in cells.items():
        book.active[cell] = value
    book.create_sheet("Notes")["A1"] = "=1/0"
    book.save(folder / "mine.xlsx")
    return folder / "mine.xlsx"


def rewritten(file, *replacements):
    """The workbook with its first sheet's XML as another program would have written it."""
    with zipfile.ZipFile(file) as package:
        parts = {name: package.read(name) for name in package.namelist()}
    for old, new in replacements:
        assert old.encode() in parts[SHEET]
        parts[SHEET] = parts[SHEET].replace(old.encode(), new.encode())
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as package:
        for name, data in parts.items():
            package.writestr(name, data)
    return file


@pytest.mark.parametrize("title", ["cards", " Cards ", "Sheet1"])
def test_cells_of_any_type_read_alike(tmp_path, title):
    file = workbook(tmp_path, title, B2=2.9999999999999996, B3=" 12 ", C2=True, F2="=NOW()")
    assert read(file) == {"cards": UNDERSTOOD}


def test_formulas_give_their_stored_values(tmp_path):
    file = rewritten(
        workbook(tmp_path, B3="=B2*4", D2='=""'),
        ("B2*4</f><v />", "B2*4</f><v>12</v>"),
        ('<c r="D2">', '<c r="D2" t="str">'),
    )
    assert read(file) == {"cards": UNDERSTOOD}


def test_a_wrongly_stated_size_hides_no_row(tmp_path):
    assert read(rewritten(workbook(tmp_path), ("A1:D3", "A1:B2"))) == {"cards": UNDERSTOOD}


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ("=B2*4", "The formula has no stored value"),
        ("#REF!", "The cell holds the error '#REF!'"),
        (datetime.date(2026, 1, 2), "The spreadsheet has turned this into a date"),
        (1.125, "'1.1250' is not a whole number"),
    ],
)
def test_a_cell_with_no_usable_value_is_never_read_as_blank(tmp_path, value, cause):
    place = "mine.xlsx, sheet cards, row 2, column bonus (cell D2)"
    assert refusal(workbook(tmp_path, D2=value)).startswith(f"{place}: {cause}")


def test_a_row_far_down_is_refused_rather_than_lost(tmp_path):
    assert "more than 5,000 rows" in refusal(workbook(tmp_path, A9000="Inn"))
    assert "more than 5,000 rows" in refusal(workbook(tmp_path, XFD1048576="Inn"))


def test_a_small_file_that_unpacks_to_a_huge_one_is_refused(tmp_path):
    file = rewritten(workbook(tmp_path), ("<sheetData>", "<sheetData>" + " " * 21_000_000))
    assert file.stat().st_size < 100_000
    assert "Unpacked, it is over the limit of 20 MB" in refusal(file)


def test_files_that_are_no_whole_workbook(tmp_path):
    whole = workbook(tmp_path).read_bytes()
    assert "damaged or cut short" in refusal(saved(tmp_path, whole[:2000], "cut.xlsx"))
    assert "damaged" in refusal(rewritten(workbook(tmp_path), ("</sheetData>", "")))
    assert "has a password" in refusal(saved(tmp_path, b"\xd0\xcf\x11\xe0" + bytes(99), "a.xls"))
    with zipfile.ZipFile(tmp_path / "a.ods", "w") as package:
        package.writestr("mimetype", "spreadsheet")
    assert "save it as .xlsx" in refusal(tmp_path / "a.ods")


def test_a_stored_workbook_still_reads():
    """An export of version 0.1, edited to hold formulas and then saved by LibreOffice 7.4."""
    file = Path(__file__).with_name("elasund-saved-by-libreoffice.xlsx")
    content = pentapolis.load("elasund", players=4, content=file).content
    edited = content["buildings"][2].cells
    assert (edited["name"], edited["gold"], edited["rulebook_gold"]) == ("=Café", 4, None)
    assert content.number("cubes") == 9
