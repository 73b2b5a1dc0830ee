import csv
from pathlib import Path

import openpyxl
import pytest
from tests.lab.bench import bazaar

import pentapolis
from pentapolis.core.registry import _built_in, load_stored
from pentapolis.lab.spreadsheets import export

EXPANSIONS = Path(__file__).parents[2] / "examples" / "expansions"
AWKWARD = ["=1+1", "+cmd|' /C calc'!A0", "-2", "@SUM(A1)", "'=quoted", "#N/A", '1-2; "é", 007']


@pytest.mark.parametrize("target", ["content.xlsx", "folder"])
@pytest.mark.parametrize("game_id", sorted(_built_in()))
def test_each_game_reads_back_as_it_was_written(tmp_path, game_id, target):
    game = pentapolis.load(game_id)
    export(game, tmp_path / target)
    again = pentapolis.load(game_id, content=tmp_path / target).content
    assert again.as_json() == game.content.as_json()


@pytest.mark.parametrize("game_id", sorted(_built_in()))
def test_every_column_has_its_help(tmp_path, game_id):
    game = pentapolis.load(game_id)
    export(game, tmp_path / "a.xlsx")
    book = openpyxl.load_workbook(tmp_path / "a.xlsx")
    for table in game.tables:
        for column, cell in zip(table.columns, book[table.name][1], strict=False):
            assert cell.value == column.name and column.help in cell.comment.text


@pytest.mark.parametrize("game_id", sorted(_built_in()))
def test_the_help_has_examples_of_abilities_and_each_can_be_played(tmp_path, game_id):
    game = pentapolis.load(game_id, content=EXPANSIONS / f"{game_id}.xlsx")
    export(game, tmp_path / "a.xlsx")
    page = openpyxl.load_workbook(tmp_path / "a.xlsx")["Read me"]
    examples = [row for row in page.values if row[2] == "For example:"]
    assert len(examples) > 8
    for table, column, _, phrase in examples:
        content = game.content.as_json()
        content[table][-1][column] = phrase
        load_stored(game_id, game.players, None, content, None)


def test_names_that_look_like_formulas_stay_text_and_come_back(tmp_path):
    content = bazaar().content.as_json()
    content["charms"] = [{"name": name, "points": 1} for name in AWKWARD]
    for target in ("a.xlsx", "folder"):
        export(load_stored("bazaar", 2, None, content, None), tmp_path / target)
        assert pentapolis.load("bazaar", content=tmp_path / target).content.as_json() == content
    cells = openpyxl.load_workbook(tmp_path / "a.xlsx")["charms"]["A"]
    assert {cell.data_type for cell in cells} == {"s"}
    lines = csv.reader((tmp_path / "folder/charms.csv").read_text("utf-8-sig").splitlines())
    assert not [name for name, _ in lines if name[0] in "=+-@"]
