import pytest
from tests.games.lineage.positions import (
    BLUE,
    RED,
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


def test_li05_each_resource_square_holds_four_tokens():
    state = sown(game=first_rules())
    play(state, "village 2-2", "village 5-3")
    assert set(state.view(None)["tokens"]) == cells("ABCDEFKL", "12") | cells("ABGHIJKL", "78")


def test_li05_a_settlement_brings_in_a_token_from_each_adjacent_resource():
    state = sown()
    play(state, "village 2-2", "village 4-1")
    assert family(state, RED)["haul"] == {"trees": 1, "wheat": 1, "water": 1}
    assert family(state, BLUE)["haul"] == {"water": 1}
    tokens = cells("ABCDEFKL", "12") | cells("ABGHIJKL", "78")
    assert tokens - set(state.view(None)["tokens"]) == {"B2", "C2", "E2", "F1"}


def test_li05_the_second_to_settle_moves_first():
    state = settled()
    play(state, "start J6")
    assert places(state, "start") == {"C3", "D3", "C4", "D4"}
    play(state, "start D4")
    assert moment(state) == (BLUE, "roll walk")
    assert [family(state, seat)["walker"] for seat in (RED, BLUE)] == ["D4", "J6"]


def test_li06_a_d6_gives_the_moves():
    assert places(present(), "roll") == set("123456")


def test_li06_extraction_costs_0_1_2_and_3():
    for start, token, kind, cost in (
        ("A3", "A2", "trees", 0),
        ("C3", "C2", "wheat", 1),
        ("E3", "E2", "water", 2),
        ("A6", "A7", "minerals", 3),
    ):
        state = present({"walker": start})
        play(state, "roll 6", f"walk {token}")
        assert family(state, RED)["haul"] == {kind: 1}
        assert state.view(None)["allowance"] == 6 - 1 - cost


def test_li07_the_way_goes_round_the_rivals_settlement():
    state = present({"walker": "H5"})
    play(state, "roll 6")
    assert not places(state, "walk") & {"I5", "J5", "I6", "J6"}
    play(state, "walk K5")
    assert state.view(None)["allowance"] == 6 - 5


def test_li07_the_way_goes_round_the_rivals_walker():
    state = present({"walker": "E4"}, {"walker": "F4"})
    play(state, "roll 3")
    assert not places(state, "walk") & {"F4", "G4"}


def test_li07_passing_over_a_token_does_not_take_it():
    state = present({"walker": "A3"})
    play(state, "roll 3", "walk A1")
    assert family(state, RED)["haul"] == {"trees": 1}
    assert "A2" in state.view(None)["tokens"]


def test_li07_a_walker_may_land_on_empty_cells_and_stop_early():
    state = present()
    play(state, "roll 5", "walk D4", "walk E4", "stop walking")
    assert family(state, RED)["walker"] == "E4" and moment(state) == (BLUE, "roll walk")


def test_li07_a_walker_cannot_be_boxed_in():
    """A cell has a way out in its own square, and the rival's walker can bar only one of two."""
    state = present({"walker": "L8"}, {"walker": "K8", "village": "6-3"}, tokens=["A1"])
    play(state, "roll 4")
    assert places(state, "walk") == {"L7", "K7", "J7", "I7", "J6", "J8"}


def test_li08_what_is_owed_comes_out_of_the_next_rolls():
    state = present({"walker": "A6"})
    play(state, "roll 1", "walk A7")
    assert family(state, RED)["owed"] == 3 and moment(state) == (BLUE, "roll walk")
    play(state, "roll 1", "stop walking", "roll 2")
    assert (family(state, RED)["owed"], family(state, RED)["haul"]) == (1, {})
    play(state, "roll 1", "stop walking", "roll 5")
    assert family(state, RED)["haul"] == {"minerals": 1}
    assert moment(state) == (RED, "walk") and state.view(None)["allowance"] == 4


def test_li08_an_unpaid_token_is_lost_at_the_backstop():
    state = present({"walker": "A6", "haul": {"trees": 1, "wheat": 1}}, age_round=60)
    play(state, "roll 2", "walk A7")
    assert family(state, RED)["stockpile"] == {"trees": 4, "wheat": 4}


def test_li09_the_present_ends_with_its_last_token():
    state = present({"walker": "A3", "haul": {"wheat": 1}}, tokens=["A2"])
    play(state, "roll 6", "walk A2")
    assert moment(state) == (RED, "roll build")


def test_li09_the_present_lasts_at_most_60_rounds_of_one_turn_each():
    state = settled()
    play(state, "start J6", "start C3")
    play(state, *["roll 1", "stop walking"] * 119)
    assert state.view(None)["age"] == "present"
    play(state, "roll 1", "stop walking")
    assert (state.view(None)["age"], state.view(None)["tokens"]) == ("future", [])


def test_li10_stockpiles_are_four_times_the_haul_and_the_bigger_haul_starts():
    blue = {"haul": {"water": 2, "minerals": 1}}
    state = present({"walker": "A3", "haul": {"wheat": 1}}, blue, tokens=["A2"])
    play(state, "roll 1", "walk A2")
    assert family(state, RED)["stockpile"] == {"trees": 4, "wheat": 4}
    assert family(state, BLUE)["stockpile"] == {"water": 8, "minerals": 4}
    assert moment(state) == (BLUE, "roll build")


@pytest.mark.parametrize(("rules", "opener"), [(1, RED), (2, BLUE)])
def test_li10_a_tie_goes_to_the_second_village_since_version_2(rules, opener):
    red, blue = {"haul": {"water": 1, "minerals": 1}}, {"walker": "A3", "haul": {"wheat": 1}}
    state = present(red, blue, pentapolis.load("lineage", rules=rules), tokens=["A2"], turn=BLUE)
    play(state, "roll 1", "walk A2")
    assert moment(state) == (opener, "roll build")


def test_li10_in_version_1_the_first_player_starts_if_nobody_collected():
    state = present(game=first_rules(), age_round=60)
    play(state, "roll 1", "stop walking")
    assert state.view(None)["opener"] == RED
    assert (state.outcome().winners, state.outcome().reason) == ((RED, BLUE), "round limit")
