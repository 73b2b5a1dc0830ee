import pytest
from tests.drawing.boxes import box, counts, named

import pentapolis
from pentapolis.games.micro_architects.scene.layout import PLOT_HEIGHT, PLOT_WIDTH, STREET, WIDTH


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_box_holds_what_the_rules_list(players):
    game = pentapolis.load("micro-architects", players)
    parts = game.artist.printables()
    decks = {
        deck.title(): len(game.content[deck]) for deck in ("goals", "requirements", "services")
    }
    assert decks["Goals"] >= 18 and min(decks["Requirements"], decks["Services"]) >= 24
    shared = {"Architects board": 1, "First Player": 1, "Buildings": 120, "Boats": 8 * players}
    assert counts(parts) == shared | decks
    assert [each.copies for each in parts if each.pile == "Buildings"] == [21] * 5 + [15]
    for seat in range(players):
        assert counts(parts, seat) == {"City board": 1, "Action tokens": 6, "Score marker": 2}


def test_the_architects_board_has_the_score_track_and_six_backup_plans():
    board = named(box("micro-architects"), "Architects board").svg
    assert all(f">{label}</text>" in board for label in (*range(100), "+100", "+200"))
    assert board.count('width="20" height="20"') == 6


def test_a_building_fits_a_space_and_a_requirement_a_block():
    parts = box("micro-architects")
    scale = named(parts, "City board").width_mm / WIDTH
    assert 0.8 < named(parts, "Buildings").width_mm / (PLOT_HEIGHT * scale) <= 1
    assert named(parts, "Requirements").width_mm <= (2 * PLOT_WIDTH + STREET) * scale
    assert named(parts, "Boats").back not in ("", named(parts, "Boats").svg)
