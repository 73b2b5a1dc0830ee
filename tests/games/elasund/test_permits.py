import pytest
from tests.games.elasund.positions import (
    BLUE,
    RED,
    each,
    hand,
    placed,
    position,
    seen,
    targets,
)

from pentapolis.testing import legal_texts, play


def special(**table):
    """Red has taken 2 gold for the permit step."""
    state = position(**table)
    play(state, "take gold")
    return state


def test_el19_a_permit_goes_on_an_empty_square_of_the_ships_row_for_its_value():
    table = {"permits": {"B8": (BLUE, 0), "B2": (RED, 1)}, "built": {"E8": ("well", BLUE)}}
    state = position(ship="8", gold={RED: 3}, **table)
    assert legal_texts(state, "permit") == [f"permit {v} {at}8" for v in (0, 2, 3) for at in "AD"]
    play(state, "permit 2 A8")
    assert placed(state)["A8"] == (RED, 2) and each(state, "gold")[RED] == 1


def test_el19_or_take_2_gold():
    assert each(special(), "gold")[RED] == 22


def test_el19_two_alike_put_the_permit_in_any_row():
    state = position(influence={RED: "red blue blue"})
    assert legal_texts(state, "pay") == ["pay blue for any row"]
    play(state, "pay blue for any row", "permit 1 E12")
    assert hand(state, RED) == "red" and each(state, "gold")[RED] == 19


@pytest.mark.parametrize(("row", "neighbours"), [("6", {"5", "8"}), ("2", {"3"}), ("12", {"11"})])
def test_el19_if_the_row_is_full_either_neighbour_will_do(row, neighbours):
    state = position(ship=row, permits={f"{at}{row}": (BLUE, v) for v, at in enumerate("ABCDE")})
    assert {square[1:] for square in targets(legal_texts(state, "permit"))} == neighbours


def test_el19_gold_takes_itself_when_nothing_else_is_possible():
    state = position(gold={RED: 0}, permits={"B2": (RED, 0)})
    assert each(state, "gold")[RED] == 2 and seen(state)["turn"] == BLUE


def test_el20_one_of_each_colour_buys_2_gold():
    assert "pay one of each" not in legal_texts(special(influence={RED: "red red blue"}))
    state = special(influence={RED: "red blue green " * 2})
    play(state, "pay one of each", "take gold")
    assert each(state, "gold")[RED] == 24 and hand(state, RED) == "red blue green"
    assert seen(state)["turn"] == BLUE, "there is one special action a turn"


def test_el20_or_another_permit_anywhere_for_its_value():
    state = special(influence={RED: "red blue green"})
    play(state, "pay one of each", "permit 3 D11")
    assert placed(state) == {"D11": (RED, 3)} and each(state, "gold")[RED] == 19


def test_el21_two_alike_upgrade_a_permit_for_the_difference():
    claims = {"B2": (RED, 1), "B5": (RED, 2)}
    state = special(gold={RED: 0, BLUE: 0}, permits=claims, influence={RED: "green green"})
    play(state, "pay green to change a permit")
    upgrades = ["1 to 3", "2 to 3", "2 to 4"]
    assert legal_texts(state, "upgrade") == [f"upgrade permit {step}" for step in upgrades]
    play(state, "upgrade permit 1 to 3")
    assert placed(state) == {"B2": (RED, 3), "B5": (RED, 2)} and each(state, "gold")[RED] == 0


def test_el21_or_move_your_own_to_any_empty_square():
    state = special(permits={"B2": (RED, 1), "B5": (BLUE, 2)}, influence={RED: "green green"})
    play(state, "pay green to change a permit")
    assert len(legal_texts(state, "move")) == len(legal_texts(state, "move permit 1")) == 50 - 3
    play(state, "move permit 1 E12")
    assert placed(state) == {"E12": (RED, 1), "B5": (BLUE, 2)} and each(state, "gold")[RED] == 22
