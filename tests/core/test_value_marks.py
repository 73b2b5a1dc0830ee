import pytest

import pentapolis
from pentapolis.core.value_marks import MARK, cells, unmarked, with_values

STANDARD = {"prices": [{"name": "Town hall", "gold": 5}, {"name": "Well", "gold": 5}]}


@pytest.mark.parametrize("game_id", pentapolis.list_games())
def test_every_mark_names_cells_that_hold_its_figure(game_id):
    game = pentapolis.load(game_id)
    marks = MARK.findall(game.marked_rules() + game.marked_paper_rules())
    assert marks and "value:" not in game.rules_page()
    for text, place in marks:
        values = cells(game.content.as_json(), place)
        assert values and (not text.isdigit() or set(values) == {int(text)}), place


def test_a_variant_changes_only_the_marks_of_its_changed_cells():
    page = "A hall costs [five](value:prices/town_hall), a well [five](value:prices/well/gold)."
    variant = {"prices": [{"name": "Town hall", "gold": "*6*"}, {"name": "Well", "gold": 5}]}
    assert with_values(page, STANDARD, STANDARD) == unmarked(page)
    assert with_values(page, variant, STANDARD) == r"A hall costs [\*6\*](value:), a well five."
    assert with_values("[5](value:prices/*)", {"prices": []}, STANDARD) == "[none](value:)"
