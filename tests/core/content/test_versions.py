"""The games' own tables, edited and saved as designers do it."""

import csv
import io
from pathlib import Path

import openpyxl
import pytest
import xlsxwriter
from tests.core.content.reading import saved
from typer.testing import CliRunner

import pentapolis
from pentapolis.cli.main import app
from pentapolis.core.content.problems import ContentError
from pentapolis.lab.edits import edits
from pentapolis.lab.spreadsheets import workbook_bytes

GAME = "micro-architects"
EDIT = "goals: Waterfront Homes, points 3 becomes 4"
LOG = [["date", "name", "points"], ["Friday", "Ada", 31], ["Friday", "Waterfront Homes", 3]]


def text(table, game=GAME):
    return (pentapolis.load(game).folder() / "content" / f"{table}.csv").read_text("utf-8")


def rows(table_text):
    lines = csv.reader(io.StringIO(table_text))
    return [[int(cell) if cell.isdigit() else cell for cell in line] for line in lines]


def goals(points=4):
    return text("goals").replace("on river,3", f"on river,{points}", 1)


def workbook(file, sheets, finish=lambda page: None):
    with xlsxwriter.Workbook(file) as book:
        for title, lines in sheets.items():
            page = book.add_worksheet(title)
            for at, line in enumerate(lines):
                page.write_row(at, 0, line)
        finish(page)
    return file


def changes(path, game=GAME):
    return edits(pentapolis.load(game), pentapolis.load(game, content=path))


def refusal(path, game=GAME):
    with pytest.raises(ContentError) as error:
        pentapolis.load(game, content=path)
    return str(error.value)


@pytest.mark.parametrize(
    "name",
    [
        "Goals and services - goals.csv",
        "Requirements rework - goals.csv",
        "services - Goals (2).csv",
        "goals for the services expansion.csv",
        "Untitled.csv",
    ],
)
def test_a_download_replaces_the_table_that_it_holds(tmp_path, name):
    assert changes(saved(tmp_path, goals(), name)) == [EDIT]


def test_a_name_and_rows_that_disagree_are_refused(tmp_path):
    message = refusal(saved(tmp_path, goals(), "Requirements rework.csv"))
    assert "could be the table" in message and "goals" in message


@pytest.mark.parametrize("tab", ["goals", "Sheet1"])
def test_a_table_saved_again_as_a_workbook_is_never_passed_over(tmp_path, tab):
    saved(tmp_path, text("bag"), "bag.csv")
    workbook(tmp_path / "goals.xlsx", {tab: rows(goals())})
    assert changes(tmp_path) == [EDIT]
    saved(tmp_path, goals(), "goals.csv")
    assert changes(tmp_path) == [EDIT]
    saved(tmp_path, goals(3), "goals.csv")
    assert f"Both goals.csv and goals.xlsx, sheet {tab} hold the table goals" in refusal(tmp_path)


@pytest.mark.parametrize("name", ["goals (1).csv", "goals v2.txt", "Mine - goals.csv"])
def test_a_second_copy_of_a_table_is_refused_until_it_is_set_aside(tmp_path, name):
    saved(tmp_path, goals(), "goals.csv")
    copy = saved(tmp_path, goals(5), name)
    assert f"Both goals.csv and {name}" in refusal(tmp_path)
    copy.rename(tmp_path / f"_{name}")
    assert changes(tmp_path) == [EDIT]


def test_a_table_in_a_format_that_cannot_be_read_is_refused(tmp_path):
    saved(tmp_path, text("bag"), "bag.csv")
    saved(tmp_path, b"PK\3\4 of another program", "goals.numbers")
    assert "save it as .xlsx" in refusal(tmp_path)


@pytest.mark.parametrize("game_id", pentapolis.list_games())
def test_any_sheet_that_is_renamed_and_translated_is_refused(tmp_path, game_id):
    game = pentapolis.load(game_id)
    own = {table.name: rows(text(table.name, game_id)) for table in game.tables}
    for name, (header, *body) in own.items():
        others = {title: lines for title, lines in own.items() if title != name}
        renamed = {"Einstellungen": [[header[0], "Wert", *header[2:]], *body]}
        message = refusal(workbook(tmp_path / "mine.xlsx", others | renamed), game_id)
        assert f"sheet Einstellungen: The header has no column {header[1]}" in message


@pytest.mark.parametrize("title", ["Playtest log", "Friday"])
def test_a_sheet_that_only_shares_some_columns_is_left_alone_and_named(tmp_path, title):
    file = workbook(tmp_path / "mine.xlsx", {"goals": rows(goals()), title: LOG})
    assert changes(file) == [EDIT]
    said = CliRunner().invoke(app, ["content", "check", GAME, str(file)]).output
    assert f"Not read: mine.xlsx, sheet {title}." in said


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Więzienie", "cp1250"),
        ("Tržiště", "cp1250"),
        ("Дом у реки", "cp1251"),  # noqa: RUF001
        ("Mühle", "cp1252"),
        ("Città", "cp1252"),
        ("Mayor’s Château", "cp1252"),
        ("Σπίτι", "cp1253"),
        ("川沿いの家", "cp932"),
        ("河边的房子", "gbk"),
        ("강변의 집", "cp949"),
        ("Café", "mac-roman"),
    ],
)
def test_one_name_in_an_english_table_reads_in_its_code_page(tmp_path, name, encoding):
    file = saved(tmp_path, goals().replace("Waterfront Homes", name).encode(encoding), "goals.csv")
    assert pentapolis.load(GAME, content=file).content["goals"][0].text("name") == name


def test_merged_cells_all_hold_what_they_show(tmp_path):
    board = {"board": rows(text("board", "elasund"))}
    file = workbook(tmp_path / "a.xlsx", board, lambda page: page.merge_range("B2:B11", 1))
    assert changes(file, "elasund") == []


def test_a_merged_title_a_section_heading_and_a_total_are_no_cards(tmp_path):
    header, first, *rest = rows(goals())
    lines = [[], header, [], first, [], *rest]

    def finish(page):
        page.merge_range("A1:C1", "Goals, third draft")
        page.merge_range("A3:C3", "By the river")
        page.merge_range("A5:B5", "The others")
        page.write_row(len(lines), 0, ["Total", "", "=SUM(C4:C9)"])

    assert changes(workbook(tmp_path / "a.xlsx", {"goals": lines}, finish)) == [EDIT]


def test_a_total_is_no_row_even_where_it_could_pass_for_one(tmp_path):
    tiles = text("tiles", "empirebuilder") + "Total,4,3,2\n"
    assert changes(saved(tmp_path, tiles, "tiles.csv"), "empirebuilder") == []


def test_a_formula_that_was_never_calculated_is_not_zero(tmp_path):
    def costing(*value):
        sheets = {"buildings": rows(text("buildings", "elasund"))}
        return workbook(
            tmp_path / "a.xlsx", sheets, lambda page: page.write_formula("F4", "=1+2", None, *value)
        )

    assert "(cell F4): The formula has no stored value" in refusal(costing(), "elasund")
    assert changes(costing(3), "elasund") == ["buildings: Shopkeeper, gold 2 becomes 3"]


def test_escapes_in_a_workbook_are_undone(tmp_path):
    header, first, *rest = rows(goals(3))
    file = workbook(tmp_path / "a.xlsx", {"goals": [header, ["Water\r\nfront", *first[1:]], *rest]})
    assert pentapolis.load(GAME, content=file).content["goals"][0].text("name") == "Water front"


@pytest.mark.parametrize("suffix", ["ods", "xls"])
def test_other_formats_read_alike(suffix):
    """Saved by LibreOffice 7.4: merged gates, a heading, a formula, a total and a spare sheet."""
    file = Path(__file__).with_name(f"elasund-edited.{suffix}")
    assert changes(file, "elasund") == ["buildings: Shopkeeper, gold 2 becomes 3"]


@pytest.mark.parametrize("suffix", ["ods", "xls"])
def test_an_error_in_other_formats_is_no_blank(suffix):
    message = refusal(Path(__file__).with_name(f"elasund-error.{suffix}"), "elasund")
    assert "(cell G4): The cell holds the error '#DIV/0!'" in message


@pytest.mark.parametrize("owner", pentapolis.list_games())
def test_another_games_workbook_is_named_as_such(tmp_path, owner):
    game = pentapolis.load(owner)
    file = saved(tmp_path, workbook_bytes(game), "mine.xlsx")
    for other in set(pentapolis.list_games()) - {owner}:
        [line] = refusal(file, other).splitlines()
        assert f"This is content for {game.about.title}," in line


@pytest.mark.parametrize("typed", ["two", 99999, None])
def test_a_refused_number_is_given_its_own_range(tmp_path, typed):
    game = pentapolis.load(GAME)
    book = openpyxl.load_workbook(io.BytesIO(workbook_bytes(game)))
    book["numbers"]["B2"] = typed
    book.save(tmp_path / "a.xlsx")
    [setting] = [s for table in game.tables for s in table.settings if s.name == "goals a round"]
    wanted = f"from {setting.least} to {setting.most}." if typed else setting.help
    assert refusal(tmp_path / "a.xlsx").endswith(wanted)


def test_a_renamed_card_is_one_edit(tmp_path):
    file = saved(tmp_path, goals(3).replace("Waterfront Homes", "Quays"), "goals.csv")
    assert changes(file) == ["goals: Waterfront Homes is renamed Quays"]


def test_a_renamed_card_is_one_edit_wherever_it_stands_and_a_new_one_is_spelt_out(tmp_path):
    header, first, *others = goals(3).replace("Waterfront Homes", "Quays").splitlines()
    lines = [header, "Spires,each landmark,2", *others, first]
    assert changes(saved(tmp_path, "\n".join(lines), "goals.csv")) == [
        "goals: Waterfront Homes is renamed Quays",
        "goals: Spires is added (pattern “each landmark”, points 2)",
    ]
