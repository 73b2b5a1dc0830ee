import pytest
from tests.games.elasund.positions import (
    BLUE,
    RED,
    each,
    edited,
    numbers,
    pass_to_red,
    placed,
    position,
    seen,
    targets,
    town,
)

from pentapolis.testing import legal_texts, play


def walled(count):
    """Red has built so many walls of a four-player city."""
    return {"north": [RED] * min(count, 6), "south": [RED] * max(count - 6, 0)}


@pytest.mark.parametrize("edition", ["review", "rulebook"])
def test_el16_walls_come_in_order_with_their_cards_and_towers(edition):
    cards, cubes = [], []
    for built in range(9):
        state = position(players=4, edition=edition, wall=walled(built))
        play(state, "build wall south")
        cards.append(each(state, "owed")[RED])
        cubes.append(each(state, "cubes")[RED])
    assert cards == [1, 1, 0, 2 if edition == "review" else 1, 2, 0, 2, 2, 0]
    assert cubes == [0, 0, 1, 1, 1, 2, 2, 2, 3]


def test_el16_there_is_no_tenth_wall():
    assert legal_texts(position(players=4, wall=walled(9)), "build wall") == []


@pytest.mark.parametrize(("players", "side"), [(2, 2), (3, 4), (4, 6)])
def test_el16_the_east_wall_opens_at_4_gold_when_the_sides_are_full(players, side):
    state = position(players=players, wall={"north": [BLUE] * side, "south": [RED] * (side - 1)})
    assert legal_texts(state, "build wall") == ["build wall south"]
    play(state, "build wall south", *["draw red"] * {2: 1, 4: 2, 6: 0}[side])
    assert each(state, "gold")[RED] == 18
    assert targets(legal_texts(state, "build wall east from")) == ["north", "south"]
    play(state, "build wall east from south")
    assert each(state, "gold")[RED] == 14


def test_el16_by_the_rulebook_all_four_ends_are_open_from_the_start():
    assert len(legal_texts(position(edition="rulebook"), "build wall")) == 4


def test_el16_the_east_wall_has_eight_spaces():
    wall = {"north": [RED] * 2, "south": [RED] * 2, "east from south": [BLUE] * 7}
    state = position(wall=wall)
    assert legal_texts(state, "build wall") == ["build wall east from north"]
    play(state, "build wall east from north", "draw red", "draw red")
    assert legal_texts(state, "build wall") == []


def test_el17_the_first_buyer_sees_two_pieces_and_fixes_the_picture():
    assert "build church" not in legal_texts(position(gold={RED: 6}))
    state = position()
    play(state, "build church", "peek north-west", "peek south")
    assert legal_texts(state) == ["lay north-west", "lay south"]
    play(state, "lay south")
    assert seen(state)["church"]["corner"] == "B5"
    assert each(state, "gold")[RED] == 13 and each(state, "cubes")[RED] == 1


def test_el17_the_other_piece_comes_last_and_there_are_nine(tmp_path):
    state = position(content=edited(tmp_path, numbers=numbers(church_gold=1, builds_per_turn=5)))
    play(state, "build church", "peek centre", "peek east", "lay centre")
    for left in range(7, 0, -1):
        if seen(state)["builds_left"] == 0:
            pass_to_red(state)
        play(state, "build church")
        tops = legal_texts(state)
        assert len(tops) == left and "turn up east" not in tops
        play(state, tops[0])
    play(state, "build church")
    assert legal_texts(state) == ["turn up east"]
    play(state, "turn up east")
    assert seen(state)["builds_left"] == 1 and "build church" not in legal_texts(state)


def test_el18_a_piece_removes_any_building_and_earns_no_trade():
    state = position(built={"A4": ("town-hall", BLUE)})
    assert each(state, "cubes") == [0, 3]
    play(state, "build church", "peek south-east", "peek south", "lay south-east")
    play(state, "build church", "turn up north-west")
    assert town(state) == {} and each(state, "cubes") == [2, 0] and each(state, "trade") == [0, 0]


def test_el18_a_permit_under_a_piece_goes_home_unpaid():
    state = position(permits={"D8": (BLUE, 4)})
    play(state, "build church", "peek centre", "peek west", "lay centre")
    play(state, "build church", "turn up east")
    assert placed(state) == {} and each(state, "gold") == [6, 0]
