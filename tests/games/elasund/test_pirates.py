import pytest
from tests.games.elasund.positions import (
    BLUE,
    RED,
    each,
    hand,
    position,
    roll,
    seen,
    targets,
)

import pentapolis
from pentapolis.testing import legal_texts, play

ROW_5 = {"A4": ("tavern", RED), "C5": ("well", BLUE), "D3": ("town-hall", BLUE)}


def raid(row, **table):
    state = position(to_roll=True, **table)
    play(state, "roll 3 4", f"sail {row}")
    return state


def test_el06_the_pirates_go_to_any_other_row():
    state = position(to_roll=True, ship="8")
    roll(state, 7)
    assert targets(legal_texts(state)) == ["2", "3", "4", "5", "6", "9", "10", "11", "12"]


def test_el06_a_card_for_each_building_with_a_cube_that_touches_the_row():
    state = raid(5, built=ROW_5, gold={RED: 5, BLUE: 5})
    assert each(state, "gold") == [4, 3]


def test_el06_nothing_is_produced_and_the_turn_goes_on_in_that_row():
    state = raid(5, built={"B5": ("craftsman", RED)})
    assert each(state, "gold") == [20, 0]
    assert targets(legal_texts(state, "permit")) == ["A5", "C5", "D5", "E5"]


def test_el06_a_church_piece_is_raided_too():
    state = position(gold={RED: 10})
    play(state, "build church", "peek centre", "peek west", "lay centre", "take gold")
    play(state, "roll 3 4", "sail 8")
    assert each(state, "gold")[RED] == 10 - 7 + 2 - 1


@pytest.mark.parametrize(("row", "left"), [(3, [5, 4]), (4, [4, 4]), (5, [5, 4]), (6, [5, 5])])
def test_el06_by_the_rulebook_only_cubes_in_the_row_count(row, left):
    state = raid(row, edition="rulebook", ship="12", built=ROW_5, gold={RED: 5, BLUE: 5})
    assert each(state, "gold") == left


@pytest.mark.parametrize(("edition", "left"), [("review", 5), ("rulebook", 4)])
def test_el06_by_the_rulebook_an_east_tower_is_raided(edition, left):
    state = raid(5, edition=edition, wall={"east from north": [BLUE] * 3}, gold={BLUE: 5})
    assert each(state, "gold")[BLUE] == left


def test_el06_victims_choose_in_turn_order_from_the_roller():
    hands = {RED: "green", BLUE: "red blue"}
    state = raid(5, built=ROW_5, gold={RED: 5, BLUE: 1}, influence=hands)
    assert state.player == RED and legal_texts(state) == ["give up gold", "give up green"]
    play(state, "give up green")
    assert state.player == BLUE
    play(state, "give up blue")
    assert seen(state)["plunder"] == {"gold": 0, "red": 0, "blue": 1, "green": 1}
    play(state, "give up gold")
    assert each(state, "gold") == [5, 0] and hand(state, BLUE) == "red"


def test_el06_a_victim_loses_at_most_what_they_hold_and_is_not_asked():
    state = raid(5, built=ROW_5, influence={BLUE: "blue"})
    assert state.player == pentapolis.CHANCE and legal_texts(state) == ["lose blue"]
    play(state, "lose blue")
    assert state.player == RED and each(state, "influence") == [0, 0]


def test_el07_each_tower_wins_a_random_card_and_the_rest_go_back():
    towers = {"north": [RED] * 2, "south": [RED]}
    state = raid(5, built=ROW_5, wall=towers, gold={RED: 5, BLUE: 1}, influence={BLUE: "red"})
    play(state, "lose red")
    odds = {state.action_text(action): weight for action, weight in state.chance_outcomes()}
    assert odds == {"loot gold": 2, "loot red": 1}, "Red's own gold is among them"
    kept = state.copy()

    play(state, "loot gold")
    assert each(state, "gold") == [5, 0] and seen(state)["discards"]["red"] == 1
    play(kept, "loot red")
    assert hand(kept, RED) == "red" and seen(kept)["bank"]["gold"] == 51 - 4


def test_el07_towers_win_no_more_than_was_given_up():
    towers = {"north": [RED] * 2, "south": [RED] * 2, "east from north": [RED] * 2}
    state = raid(5, built={"C5": ("well", BLUE)}, wall=towers, gold={BLUE: 3})
    play(state, "loot gold")
    assert each(state, "gold") == [21, 2] and seen(state)["stage"] == "build"


def test_el07_only_the_rollers_towers_win_anything():
    towers = {"north": [BLUE] * 2, "south": [BLUE]}
    state = raid(5, built={"B5": ("well", RED)}, wall=towers)
    assert each(state, "gold") == [19, 0] and seen(state)["stage"] == "build"
