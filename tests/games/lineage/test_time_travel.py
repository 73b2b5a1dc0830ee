from tests.games.lineage.positions import (
    BLUE,
    KINDS,
    PLENTY,
    RED,
    cells,
    family,
    flying,
    future,
    moment,
    places,
)

from pentapolis.testing import legal_texts, play

GROUND = cells("ABCDEF", "123456") - cells("CD", "34")
FIRST_TRIP = ("time stack trees A1", "time stack wheat A2")


def after_flying(red=(), blue=(), **fields):
    red = {"drones": ["G1"], "stockpile": PLENTY, **dict(red)}
    state = flying(red, {"drones": ["L1"], **dict(blue)}, **fields)
    play(state, "roll 1", "fly G1")
    return state


def test_li19_travel_needs_a_drone():
    state = future("roll build", {"stockpile": PLENTY}, {"stockpile": PLENTY})
    play(state, "roll 1", "stop building")
    assert moment(state) == (BLUE, "roll build")
    assert moment(after_flying()) == (RED, "time stack")


def test_li19_the_first_trip_takes_two_adjacent_stacks_of_different_types():
    state = after_flying()
    assert places(state, "time stack") == GROUND
    play(state, "time stack trees A1")
    assert set(legal_texts(state)) == {
        f"time stack {kind} {cell}" for kind in KINDS[1:] for cell in ("B1", "A2", "B2")
    }
    play(state, "time stack wheat A2")
    assert moment(state) == (RED, "change past")
    assert family(state, RED)["time_stacks"] == {"A1": {"trees": 4}, "A2": {"wheat": 4}}


def test_li19_every_later_trip_takes_three_connected_stacks():
    state = after_flying({"added": ["water"]})
    play(state, *FIRST_TRIP)
    assert places(state, "time stack") == {"B1", "B2", "A3", "B3"}
    play(state, "time stack water A3")
    assert moment(state) == (RED, "change past")


def test_li19_each_stack_needs_four_of_its_type():
    poor = {"trees": 9, "wheat": 4, "water": 3}
    assert moment(after_flying({"stockpile": poor})) == (RED, "time stack")
    assert moment(after_flying({"stockpile": poor | {"wheat": 3}}))[0] == BLUE
    assert moment(after_flying({"stockpile": poor, "removed": ["water"]}))[0] == BLUE


def test_li19_a_trip_is_begun_only_where_it_can_be_finished():
    ruins = sorted(GROUND - {"A1", "A5", "A6", "F1", "F2", "F3"})
    assert places(after_flying(ruins=ruins), "time stack") == {"A5", "A6", "F1", "F2", "F3"}
    later = after_flying({"added": ["water"]}, ruins=ruins)
    assert places(later, "time stack") == {"F1", "F2", "F3"}
    assert moment(after_flying({"added": ["water"]}, ruins=[*ruins, "F2"]))[0] == BLUE


def test_li20_adding_gains_four_on_a_random_empty_square():
    state = after_flying()
    play(state, *FIRST_TRIP, "add water")
    assert len(state.chance_outcomes()) == 24 - 8 - 2
    play(state, "roll square 3-3")
    assert state.view(None)["past"]["3-3"] == "water"
    assert family(state, RED)["stockpile"] == {"trees": 4, "wheat": 4, "water": 12, "minerals": 8}


def test_li20_removing_costs_the_rival_four_or_all_that_it_has():
    for held, left in ((7, {"minerals": 3}), (2, {})):
        state = after_flying(blue={"stockpile": {"minerals": held}})
        play(state, *FIRST_TRIP, "remove 6-1")
        assert family(state, BLUE)["stockpile"] == left
        assert "6-1" not in state.view(None)["past"] and "1-4" in state.view(None)["past"]


def test_li20_time_stacks_cannot_be_attacked_and_return_next_turn():
    state = after_flying(blue={"drones": ["B1"]})
    play(state, *FIRST_TRIP, "remove 1-1", "roll 1", "fly A1")
    assert moment(state) == (RED, "roll build")
    assert (family(state, RED)["stockpile"], family(state, RED)["time_stacks"]) == (PLENTY, {})


def test_li20_a_removal_does_not_touch_time_stacks():
    blue = {"time_stacks": {"G3": {"trees": 4}, "G4": {"wheat": 4}}}
    state = after_flying(blue=blue)
    play(state, *FIRST_TRIP, "remove 1-1")
    assert family(state, BLUE)["stockpile"] == {"trees": 4, "wheat": 4}


def test_li21_each_type_is_added_or_removed_once_by_each_player():
    state = after_flying({"added": ["trees"], "removed": ["wheat"]}, {"added": ["water"]})
    play(state, *FIRST_TRIP, "time stack water A3")
    assert places(state, "add") == {"water", "minerals"}
    assert places(state, "remove") == {"3-1", "4-4", "1-4", "6-1"}


def test_li21_with_no_type_left_there_is_no_travel():
    assert moment(after_flying({"added": KINDS[:2], "removed": KINDS[2:]}))[0] == BLUE


def test_a_full_past_leaves_only_removals():
    squares = {f"{x}-{y}" for x in "123456" for y in "1234"} - {"2-2", "5-3"}
    state = after_flying(past=dict.fromkeys(squares, "trees"))
    play(state, *FIRST_TRIP)
    assert places(state, "add") == set() and places(state, "remove") == squares
