import pytest
from tests.games.elasund.positions import (
    BLUE,
    NINE_CUBES,
    RED,
    each,
    position,
)

from pentapolis.testing import play


def nearly_won(**table):
    return position(players=3, built=NINE_CUBES | table.pop("built", {}), **table)


def test_el22_the_tenth_cube_wins_at_once():
    state = nearly_won(permits={"B2": (RED, 0)})
    assert state.outcome() is None
    play(state, "build church", "peek centre", "peek west", "lay centre")
    outcome = state.outcome()
    assert (outcome.winners, outcome.scores, outcome.reason) == ((RED,), (10, 0, 0), "last cube")


def test_el22_a_two_cube_building_wins_with_one_cube_left():
    state = nearly_won(permits={"B2": (RED, 0), "B3": (RED, 1), "B4": (RED, 2)})
    play(state, "build town-hall B2")
    assert state.outcome().scores == (10, 0, 0)


def test_el22_the_build_is_settled_first():
    state = nearly_won(permits={"A12": (RED, 0), "A11": (RED, 1)})
    play(state, "build merchant A11")
    assert state.outcome() is None and each(state, "cubes")[RED] == 8


@pytest.mark.parametrize(
    ("table", "winners"),
    [
        ({"built": {"B2": ("well", BLUE), "A4": ("craftsman", RED)}}, (BLUE,)),
        ({"built": {"A4": ("shopkeeper", BLUE)}}, (BLUE,)),
        ({"gold": {RED: 5, BLUE: 4}}, (RED,)),
        ({"gold": {RED: 4, BLUE: 4}}, (RED, BLUE)),
    ],
)
def test_el23_after_100_rounds_cubes_then_trade_then_gold_decide(table, winners):
    state = position(**table)
    state.round = 100
    play(state, "take gold", "roll 6 6")
    assert state.outcome() is None
    play(state, "take gold")
    assert (state.outcome().winners, state.outcome().reason) == (winners, "round limit")
