import pytest
from tests.games.lineage.positions import (
    BLUE,
    PLENTY,
    RED,
    STACK,
    cells,
    family,
    flying,
    future,
    moment,
    places,
    stacks,
)

from pentapolis.testing import play

BLUE_CITY = cells("IJ", "56")


def attack(roll, stack=STACK):
    state = flying({"drones": ["F5"]}, {"expansions": {"H5": stack}, "drones": ["L1"]})
    play(state, "roll 1", "fly H5", f"roll {roll}")
    return state


def test_li16_a_drone_flies_up_to_two_cells_a_pip_or_stays():
    state = flying({"drones": ["A1"]})
    assert places(state, "roll") == set("123456")
    play(state, "roll 1")
    assert places(state, "fly") == {"A1", "B1", "C1", "A2", "B2", "A3"}


def test_li16_it_flies_over_anything_but_cannot_end_on_a_rival_drone_or_city():
    state = flying({"drones": ["H5", "G5"]}, {"expansions": stacks("K5"), "drones": ["H4"]})
    play(state, "roll 2")
    assert {"K5", "L5", "H3", "G5"} <= places(state, "fly")
    assert not places(state, "fly") & (BLUE_CITY | {"H4"})


@pytest.mark.parametrize("roll", [1, 2, 3])
def test_li17_a_low_roll_takes_nothing_and_is_the_drones_only_attack(roll):
    state = attack(roll)
    assert family(state, BLUE)["expansions"] == {"H5": STACK}
    assert moment(state) == (BLUE, "roll flight")


@pytest.mark.parametrize("roll", [4, 5])
def test_li17_a_4_or_5_takes_one_token_of_the_attackers_choice(roll):
    state = attack(roll)
    assert state.player == RED and places(state, "take") == {"trees", "wheat"}
    play(state, "take wheat")
    assert family(state, RED)["stockpile"] == {"wheat": 1}
    assert family(state, BLUE)["expansions"] == {"H5": {"trees": 2}}


def test_li17_a_6_takes_all():
    state = attack(6)
    assert family(state, RED)["stockpile"] == STACK
    assert (family(state, BLUE)["expansions"], state.view(None)["ruins"]) == ({}, ["H5"])


def test_li17_an_expansion_with_no_token_is_gone():
    state = attack(4, {"water": 1})
    assert (family(state, BLUE)["expansions"], state.view(None)["ruins"]) == ({}, ["H5"])


def test_li17_each_drone_attacks_straight_after_its_own_flight():
    state = flying({"drones": ["H5", "F5"]}, {"expansions": stacks("H5")})
    play(state, "roll 1", "fly H5")
    assert moment(state) == (RED, "roll attack")
    play(state, "roll 1", "roll 1", "fly H5")
    assert moment(state) == (RED, "roll attack")


@pytest.mark.parametrize(("guard", "attacks"), [("I6", False), ("G4", False), ("J5", True)])
def test_li18_an_adjacent_drone_guards(guard, attacks):
    state = flying({"drones": ["F5"]}, {"expansions": stacks("H5"), "drones": [guard]})
    play(state, "roll 1", "fly H5")
    assert (moment(state) == (RED, "roll attack")) == attacks


def test_li18_after_a_turn_of_guarding_all_drones_must_end_guarding_nothing():
    state = flying({"drones": ["E3", "G3"], "expansions": stacks("E3")}, {"drones": ["L8"]})
    play(state, "roll 1", "fly E3", "roll 1", "fly G3", "roll 1", "fly L8", "roll 1")
    assert places(state, "fly") == {"E1", "C3", "G3", "E5"}
    play(state, "fly E1", "roll 1")
    assert "G3" in places(state, "fly") and not places(state, "fly") & cells("DEF", "234")
    play(state, "fly G3", "roll 1", "fly L8", "roll 1")
    assert "E2" in places(state, "fly")


def test_li18_a_new_drone_recharges_too():
    red = {"built": 9, "drones": ["L1"], "stockpile": STACK, "guarded_last_turn": True}
    state = future("roll build", red)
    play(state, "roll 1", "build E3", "launch D3", "roll 1", "fly L1", "roll 1")
    assert places(state, "fly") == {"D1", "C2", "B3", "C3", "C4", "D5"}


def test_li18_with_nowhere_to_recharge_in_reach_it_goes_to_the_nearest():
    ring = stacks(*(cells("BCDE", "2345") - cells("CD", "34")))
    state = flying({"drones": ["D4"], "expansions": ring, "guarded_last_turn": True})
    play(state, "roll 1")
    assert places(state, "fly") == {"G4", "D7"}


def test_li18_a_single_nearest_cell_plays_itself():
    ring = stacks(*(cells("BCDE", "2345") - cells("CD", "34")))
    red = {"drones": ["D3"], "expansions": ring, "guarded_last_turn": True}
    state = flying(red, {"drones": ["L8"]})
    play(state, "roll 1")
    assert family(state, RED)["drones"] == ["G3"] and moment(state) == (BLUE, "roll flight")


def test_li18_a_recharging_drone_may_still_win():
    red = {"drones": ["E3"], "expansions": stacks("E3", "F3"), "guarded_last_turn": True}
    state = flying(red, {"village": "4-2"})
    play(state, "roll 1", "fly G3")
    assert state.outcome().winners == (RED,)


def test_li22_landing_in_a_city_with_no_expansions_wins_whatever_drones_are_in_it():
    state = flying({"drones": ["G5"]}, {"drones": ["I5"], "stockpile": PLENTY})
    play(state, "roll 1", "fly I5")
    assert (state.outcome().winners, state.outcome().reason) == ((RED,), "landing")


def test_li22_one_drone_can_clear_the_way_for_the_next():
    state = flying({"drones": ["H5", "H6"]}, {"expansions": stacks("H5")})
    play(state, "roll 1", "fly H5", "roll 6", "roll 1", "fly I6")
    assert state.outcome().winners == (RED,)


def last_round(red, blue):
    state = flying({"drones": ["A8"], **red}, {"drones": ["L1"], **blue}, age_round=100)
    play(state, "roll 1", "fly A8")
    assert state.outcome() is None
    play(state, "roll 1", "fly L1")
    assert state.outcome().reason == "round limit"
    return state.outcome()


def test_li23_after_100_rounds_most_tokens_in_expansions_wins():
    red = {"expansions": {"B2": {"trees": 1}, "B3": {"trees": 1}}, "stockpile": {"water": 9}}
    outcome = last_round(red, {"expansions": stacks("H5")})
    assert (outcome.winners, outcome.scores) == ((BLUE,), (2, 3))


def test_li23_then_the_bigger_stockpile_with_its_time_stacks():
    red = {"stockpile": {"water": 1}, "time_stacks": {"A1": {"trees": 4}, "A2": {"wheat": 4}}}
    assert last_round(red, {"stockpile": {"water": 8}}).winners == (RED,)


def test_li23_then_it_is_shared():
    assert last_round({"stockpile": {"trees": 2}}, {"stockpile": {"water": 2}}).winners == (0, 1)
