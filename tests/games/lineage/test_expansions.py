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

from pentapolis.testing import legal_texts, play

RING = cells("BCDE", "2345") - cells("CD", "34")
BUILD = "stack trees+trees+wheat"


def building(red=(), blue=(), **fields):
    return future("roll build", {"stockpile": PLENTY, **dict(red)}, blue, **fields)


def test_li11_a_turn_is_take_back_build_fly_and_travel():
    blue = {"drones": ["I5", "J5"], "time_stacks": {"G3": {"trees": 4}, "G4": {"water": 4}}}
    state = flying({"drones": ["C3"]}, blue)
    play(state, "roll 1", "fly C3")
    assert family(state, BLUE)["stockpile"] == {"trees": 4, "water": 4}
    seen = []
    for text in ("roll 1", "stop building", "roll 1", "fly I5", "roll 1", "fly J5", "end turn"):
        seen.append(moment(state))
        play(state, text)
    steps = ["roll build", "build", "roll flight", "fly", "roll flight", "fly", "time stack"]
    assert seen == [(BLUE, step) for step in steps]


def test_li12_a_d4_gives_the_most_that_may_be_built():
    state = building(blue={"stockpile": PLENTY})
    assert places(state, "roll") == set("1234")
    play(state, "roll 2", "build B2", BUILD)
    assert legal_texts(state, "stop") == ["stop building"]
    play(state, "build B3", BUILD)
    assert family(state, RED)["expansions"] == {"B2": STACK, "B3": STACK}
    assert family(state, RED)["stockpile"] == PLENTY | {"trees": 4, "wheat": 6}
    assert moment(state) == (BLUE, "roll build")


def test_li12_a_stack_is_three_tokens_of_at_least_two_types():
    state = building({"stockpile": {"trees": 3, "wheat": 1, "water": 1}})
    play(state, "roll 1", "build B2")
    assert places(state, "stack") == {"trees+trees+wheat", "trees+trees+water", "trees+wheat+water"}


def test_li12_one_type_or_two_tokens_build_nothing():
    for stockpile in ({"trees": 9}, {"trees": 1, "wheat": 1}):
        state = flying({"drones": ["C3"]}, {"stockpile": stockpile, "drones": ["I5"]})
        play(state, "roll 1", "fly C3")
        assert moment(state) == (BLUE, "roll flight")


def test_li12_the_only_stack_builds_itself():
    state = building({"stockpile": {"trees": 9, "wheat": 1}})
    play(state, "roll 4", "build B2")
    assert family(state, RED)["expansions"] == {"B2": STACK}


def test_li12_expansions_count_as_part_of_the_city():
    state = building()
    play(state, "roll 2")
    assert places(state, "build") == RING
    play(state, "build B2", BUILD)
    assert places(state, "build") == RING - {"B2"} | {"A1", "B1", "C1", "A2", "A3"}


def test_li13_expansions_stay_on_their_own_ground():
    state = building({"expansions": stacks(*RING, "F6")})
    play(state, "roll 1")
    assert places(state, "build") == cells("ABCDEF", "123456") - cells("BCDE", "2345") - {"F6"}


def test_li13_ruins_time_stacks_and_rival_drones_are_in_the_way_but_not_ones_own_drone():
    blue = {"village": "4-2", "drones": ["B3"], "time_stacks": {"E2": {"water": 4}}}
    state = building({"drones": ["B4"]}, blue, ruins=["B2"])
    play(state, "roll 1")
    assert places(state, "build") == RING - {"B2", "B3", "E2"}


def test_li13_shared_ground_goes_to_whoever_builds_first():
    state = building(blue={"village": "4-2", "stockpile": PLENTY})
    play(state, "roll 2", "build E3", BUILD, "build F3", BUILD, "roll 1")
    assert "F3" not in places(state, "build") and "F4" in places(state, "build")


def test_li13_full_ground_leaves_nothing_to_roll_for():
    full = stacks(*(cells("GHIJKL", "345678") - cells("IJ", "56")))
    state = flying({"drones": ["C3"]}, {"stockpile": PLENTY, "expansions": full, "drones": ["I5"]})
    play(state, "roll 1", "fly C3")
    assert moment(state) == (BLUE, "roll flight")
    play(state, "roll 1", "fly I5")
    assert moment(state) == (RED, "roll flight")


def test_li14_an_expansion_that_is_cut_off_falls_to_the_attacker():
    state = flying({"drones": ["F5"]}, {"expansions": stacks("H5", "G4", "G3", "K5")})
    play(state, "roll 1", "fly H5", "roll 6")
    assert list(family(state, BLUE)["expansions"]) == ["K5"]
    assert set(state.view(None)["ruins"]) == {"H5", "G4", "G3"}
    assert family(state, RED)["stockpile"] == {"trees": 6, "wheat": 3}


def test_li14_a_second_chain_holds_it_up():
    state = flying({"drones": ["F5"]}, {"expansions": stacks("H5", "G4", "G3", "H4")})
    play(state, "roll 1", "fly H5", "roll 6")
    assert set(family(state, BLUE)["expansions"]) == {"G4", "G3", "H4"}


def test_li15_every_fifth_expansion_standing_or_not_gives_a_drone_that_flies_at_once():
    state = building({"built": 4}, ruins=["B2", "B3", "B4", "B5"])
    play(state, "roll 2", "build E2", BUILD)
    assert places(state, "launch") == {"C3", "D3", "C4", "D4"}
    play(state, "launch D4", "build E3", BUILD)
    assert family(state, RED)["drones"] == ["D4"] and moment(state) == (RED, "roll flight")


def test_li15_the_tenth_gives_another():
    state = building({"built": 9, "drones": ["G1"]})
    play(state, "roll 1", "build E2", BUILD, "launch C3")
    assert family(state, RED)["drones"] == ["G1", "C3"]


@pytest.mark.parametrize(
    ("village", "city", "ring"),
    [
        ("1-1", cells("BC", "23"), cells("ABCD", "1234")),
        ("2-4", cells("CD", "67"), cells("BCDE", "5678")),
        ("2-2", cells("CD", "34"), cells("BCDE", "2345")),
    ],
)
def test_li13_a_city_moves_in_from_the_edge_and_has_twelve_cells_round_it(village, city, ring):
    red = {"village": village, "stockpile": PLENTY}
    assert places(future("launch", red), "launch") == city
    assert places(future("build", red, allowance=1), "build") == ring - city


def test_li13_ground_is_pushed_in_from_the_edge_but_never_under_a_city():
    red = {"village": "1-1", "stockpile": PLENTY, "drones": ["B2"]}
    ground = cells("ABCDEF", "123456") - cells("BC", "23")
    assert places(future("time stack", red), "time stack") == ground
    crowded = future("time stack", red, {"village": "3-2"})
    assert places(crowded, "time stack") == ground - cells("EF", "34")
