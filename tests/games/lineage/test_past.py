import random

from tests.games.lineage.positions import (
    BLUE,
    KINDS,
    RED,
    SQUARES,
    cells,
    family,
    first_rules,
    moment,
    places,
    present,
    settled,
    sown,
)

import pentapolis
from pentapolis.testing import play


def test_li01_four_resources_lie_on_six_columns_by_four_rows():
    assert places(sown(()), "roll square") == {f"{x}-{y}" for x in "123456" for y in "1234"}
    assert set(sown().view(None)["past"].values()) == set(KINDS)


def test_li02_each_square_becomes_four_cells_of_twelve_by_eight():
    state = settled()
    flights = {text[4:] for text in state.game.action_texts if text.startswith("fly ")}
    assert flights == cells("ABCDEFGHIJKL", "12345678")
    assert places(state, "start") == {"I5", "J5", "I6", "J6"}


def test_li02_travel_is_orthogonal():
    state = present({"walker": "E4"})
    play(state, "roll 1")
    assert places(state, "walk") == {"E3", "D4", "F4", "E5"}


def test_li03_each_player_rolls_one_of_each_resource():
    assert sown().view(None)["past"] == dict(zip(SQUARES, KINDS * 2, strict=True))
    assert [moment(sown(SQUARES[:placed]))[0] for placed in range(8)] == [RED] * 4 + [BLUE] * 4


def test_li03_an_occupied_square_is_rolled_again():
    state = sown(["1-1", "2-1"])
    assert [weight for _, weight in state.chance_outcomes()] == [1] * 22
    assert not places(state, "roll square") & {"1-1", "2-1"}


def test_li04_a_village_needs_an_empty_square_adjacent_to_a_resource():
    state = sown(["1-1", "2-1", "1-2", "2-2", "1-3", "2-3", "1-4", "3-1"])
    assert state.player == RED
    assert places(state, "village") == {"4-1", "3-2", "4-2", "3-3", "2-4", "3-4"}


def test_li04_the_villages_may_not_be_adjacent():
    state = sown()
    play(state, "village 2-2")
    assert state.player == BLUE
    east = {"4-1", "5-1", "4-2", "5-2", "6-2", "4-3", "5-3", "6-3"}
    assert places(state, "village") == east | {"2-4", "3-4"}


def test_li04_only_version_1_makes_the_first_village_leave_an_inland_square():
    squares = ["5-2", "5-3", "1-1", "1-2", "1-3", "1-4", "3-1", "3-4"]
    inland = {f"{x}-{y}" for x in "234" for y in "23"}
    assert inland <= places(sown(squares), "village")
    assert inland - places(sown(squares, first_rules()), "village") == {"3-2", "3-3"}


def test_li04_in_version_1_any_inland_square_will_do_if_only_one_village_fits_inland():
    state = sown(["2-2", "2-3", "5-2", "5-3", "1-1", "1-4", "6-1", "6-4"], first_rules())
    assert {"3-2", "3-3", "4-2", "4-3"} <= places(state, "village")


def test_li04_a_second_square_always_exists():
    rng = random.Random(4)
    for _ in range(60):
        state = pentapolis.load("lineage").new_state()
        while state.player == pentapolis.CHANCE:
            state.apply(state.sample_chance(rng))
        for action in state.legal_actions():
            after = state.copy()
            after.apply(action)
            assert places(after, "village") or family(after, BLUE)["village"]
