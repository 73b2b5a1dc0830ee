import codecs
import unicodedata

import pytest
from tests.core.content.reading import CLEAN, UNDERSTOOD, read, refusal, saved

SEMICOLONS = CLEAN.replace(",", ";")
ALIKE = {
    "clean": CLEAN,
    "mark": codecs.BOM_UTF8 + CLEAN.encode(),
    "windows": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "old mac line ends": CLEAN.replace("\n", "\r"),
    "unicode text": CLEAN.replace(",", "\t").encode("utf-16"),
    "utf-16 unmarked": CLEAN.encode("utf-16-le"),
    "utf-16 big-endian": CLEAN.encode("utf-16-be"),
    "utf-32": CLEAN.encode("utf-32"),
    "decomposed": unicodedata.normalize("NFD", CLEAN),
    "decimal commas": SEMICOLONS.replace(";3;", ";3,0;").replace(";12;", ";12,00;"),
    "pipes": CLEAN.replace(",", "|"),
    "stated separator": "sep=:\r\n" + CLEAN.replace(",", ":"),
    "title": "Cards, by name, 3rd draft;;;\n;;;\n" + SEMICOLONS,
    "title that is a column's name": "Name\n" + CLEAN,
    "gaps": CLEAN.replace("\n", "\n,,,\n\n"),
    "a million empty rows": CLEAN + ",,,\n" * 1_000_000,
    "case and spaces": ' NAME , Gold Cost,Rare,bonus\n"Café" , 3\xa0, YES,\n Mill\u200b,12,No, "0"',
    "reordered": ",bonus,note,rare,name,gold_cost\n,,hm,yes,Café,3\n,0,,no,Mill,12\n,,to do,,,\n",
    "short rows": CLEAN.replace("yes,", "yes"),
    "total": CLEAN + "\nTotal,15,,0\nAverage:,7.5,,\n",
    "total in German": CLEAN.replace("Mill", "Summe,3,,\nMill"),
    "sums": CLEAN + "Total cost,15,,\n,15,,\n",
    "header again": CLEAN.replace("Mill", "name,gold_cost,rare,bonus\nMill"),
    "truth values": CLEAN.replace("yes", "TRUE").replace("no", "FALSE"),
    "kept as text": CLEAN.replace(",3,", ',="3",').replace(",12,", ",'12,"),
}


@pytest.mark.parametrize("form", ALIKE)
def test_files_as_people_save_them_read_like_clean_ones(tmp_path, form):
    assert read(saved(tmp_path, ALIKE[form])) == {"cards": UNDERSTOOD}


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        ("3.0", 3),
        ("+3", 3),
        ("003", 3),
        ("3.0000", 3),
        ("−2", -2),
        ("1.2E+01", 12),
        ("1 200", 1200),
        ("1,200.00", 1200),
        ("\uff11\uff12", 12),
    ],
)
def test_ways_of_writing_a_whole_number(tmp_path, typed, number):
    file = saved(tmp_path, SEMICOLONS.replace(";3;", f";{typed};"))
    assert read(file)["cards"][0]["gold_cost"] == number


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("1.000", "ambiguous"),
        ("1,200", "ambiguous"),
        ("2.5", "not a whole number"),
        ("NaN", "not a whole number"),
        ("9" * 5000, "not a whole number"),
        ("1e99", "out of range"),
        ("2001", "out of range"),
        ("", "blank"),
        ("=B3+1", "formula"),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_number_is_refused_with_its_cell(tmp_path, typed, cause):
    message = refusal(saved(tmp_path, "Title\n\n" + SEMICOLONS.replace(";3;", f";{typed};")))
    assert "cards.csv, row 4, column gold_cost (cell B4)" in message and cause in message


@pytest.mark.parametrize(
    "name", ["Мельница", "水車", "Smith \U0001f469\u200d\U0001f527", "a, b; c", "Total"]
)
def test_names_come_back_as_typed(tmp_path, name):
    assert read(saved(tmp_path, CLEAN.replace("Mill", f'"{name}"')))["cards"][1]["name"] == name


REFUSED = {
    "It is empty": "",
    "no header row": "Café,3,yes,\n",
    "Should 'bonsu' be 'bonus'": CLEAN.replace("bonus", "bonsu"),
    "C1 and E1 both head a column rare": CLEAN.replace("bonus", "bonus,Rare"),
    "has 5 cells, but the header has 4": CLEAN + "Inn,3,no,1,5\n",
    "quote opens in row 3": CLEAN.replace("Mill", '"Mill') + "Inn,3,no,\n",
    "also in row 3": CLEAN + "MILL,1,no,\n",
    "row 4, column rare (cell C4): The cell is blank": CLEAN + "Total War,4,,\n",
    "'4' stands alone": CLEAN + ",4,,\n",
    "control character": CLEAN.replace("Mill", "Mi\x1b[31mll"),
    "damaged or cut short": CLEAN.encode("utf-16")[:-1],
    "neither CSV text nor": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" * 9,
    "more than 50 rows": CLEAN + "".join(f"Card {at},1,no,\n" for at in range(49)),
    "more than 5,000 rows": CLEAN + "x\n" * 6000,
    "limit of 5 MB": CLEAN + " " * 5_000_000,
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, cause):
    assert cause in refusal(saved(tmp_path, REFUSED[cause]))


def test_every_problem_is_listed_at_once_with_a_suggestion(tmp_path):
    saved(tmp_path, CLEAN.replace("yes", "yse").replace("12", "twelve"))
    saved(tmp_path, "face\n1\n", "dice.csv")
    first, second, third = refusal(tmp_path).splitlines()
    assert "cell C2" in first and "Did you mean 'yes'?" in first
    assert "cell B3" in second and "from -5 to 2000" in second
    assert third.startswith("dice.csv: The header has no column does.")


def test_a_word_alone_in_its_row_is_one_problem(tmp_path):
    [line] = refusal(saved(tmp_path, CLEAN + "Late game,,,\n")).splitlines()
    assert "(cell A4): 'Late game' stands alone in its row" in line
