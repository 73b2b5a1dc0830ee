import pytest
from tests.drawing.boxes import box, counts, named, variant

from pentapolis.games.elasund.scene.geography import NORTH, WEST


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_box_holds_what_the_rules_list(players):
    parts = box("elasund", players)
    assert counts(parts) == {
        **{"Board": 1, "Ship": 1, "Church piece": 9, "Gold": 51, "Influence": 39},
        **{"Well": 4, "Market stands": 4, "Tavern": 5, "Merchant": 5},
        **{"Town hall": 1, "Count's estate": 1, "Trade office": 1},
        **{"Lots for a D6 (1)": 6, "Lots for a D6 (2)": 6},
    }
    assert [counts(parts, by="name")[colour] for colour in ("Red", "Blue", "Green")] == [13] * 3
    for seat in range(players):
        assert counts(parts, seat) == {
            **{"Small hut": 1, "Tall hut": 1, "Shopkeeper": 1, "Craftsman": 1},
            **{"Wall": 9, "Permit": 5, "Cube": 10, "Trade marker": 1},
        }


def test_tiles_match_the_squares_between_which_the_board_is_split():
    parts = box("elasund")
    square, hall, board = named(parts, "Well").width_mm, named(parts, "Town hall"), parts[0]
    assert (hall.width_mm, hall.height_mm) == pytest.approx((2 * square, 3 * square))
    units = float(board.svg.split('viewBox="')[1].split()[2]) / board.width_mm
    assert square * units == pytest.approx(60)
    for (x, y), _ in board.seams:
        squares = (x * units - WEST if x else y * units - NORTH) / 60
        assert squares == pytest.approx(round(squares))


def test_el7_gold_and_influence_look_alike_from_behind_as_do_church_pieces():
    backs = {
        (each.pile == "Church piece", each.back) for each in box("elasund") if each.kind == "card"
    }
    assert len(backs) == 2


def test_a_designers_dice_are_printed_face_for_face(tmp_path):
    parts = variant("elasund", tmp_path, {"dice": ("6,1", "6,3")}).artist.printables()
    assert [each.name for each in parts if each.pile == "Lots for a D8 (1)"] == [*"12345666"]


def test_a_building_with_an_ability_gets_a_card_that_says_it(tmp_path):
    edit = {"buildings": ("1,well,", "1,well,when built: gain 2 trade")}
    parts = variant("elasund", tmp_path, edit).artist.printables()
    [card] = [each for each in parts if each.pile == "Abilities"]
    assert card.name == "Well" and "2 trade" in card.svg
    [tile] = [each for each in parts if each.name == "Well" and each is not card]
    assert tile.svg != named(box("elasund"), "Well").svg
