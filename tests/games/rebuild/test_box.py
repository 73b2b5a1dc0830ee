from pathlib import Path

import pytest
from tests.drawing.boxes import box, counts, named

import pentapolis
from pentapolis.games.rebuild.scene.scenery import TILE_HEIGHT

TOKENS = ("Food", "Water", "Material", "Technology", "Structure", "Survivor", "Threat")


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_box_holds_what_the_rules_list(players):
    parts = box("rebuild", players)
    assert counts(parts) == dict.fromkeys(TOKENS, 9) | {
        **{"Board": 1, "Victory point": 8, "Turn token": 1},
        **{"Dice board": 1, "Roll marker": 6, "Lots for a D6": 6},
    }
    for seat in range(players):
        own = {"Leader": 1, "Player's mat": 1, "Pledge of alliance": players - 1}
        assert counts(parts, seat) == own
    assert named(parts, "Dice board").svg.count("data-die") == 6 + 36


def test_no_seam_crosses_a_zone():
    artist = pentapolis.load("rebuild").artist
    board, layout = named(artist.printables(), "Board"), artist.art.layout
    assert board.seams
    for (_, y), _ in board.seams:
        y *= layout.height / board.height_mm
        assert y and not any(top <= y <= top + TILE_HEIGHT for _, top in layout.tiles)


def test_an_expansions_tokens_come_with_cards_that_explain_them():
    content = Path(__file__).parents[3] / "examples" / "expansions" / "rebuild.xlsx"
    parts = pentapolis.load("rebuild", content=content).artist.printables()
    wanted = {"Medicine": 6, "Warlord": 1, "Reference: Rats": 1, "Reference: Radio Mast": 1}
    assert wanted.items() <= counts(parts).items()
    assert "ruins" in named(parts, "Reference: Rats").svg
