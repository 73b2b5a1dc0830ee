import pytest
from tests.games.elasund.positions import (
    BLUE,
    NINE_CUBES,
    RED,
    greedy,
    position,
    roll,
)

import pentapolis
from pentapolis.bots.play import play_game
from pentapolis.testing import play


def test_greedy_beats_random():
    game = pentapolis.load("elasund")
    wins = 0
    for seed in range(40):
        bots = ["greedy", "random"] if seed % 2 == 0 else ["random", "greedy"]
        wins += play_game(game, bots, seed).state.outcome().share(seed % 2)
    assert wins >= 36


@pytest.mark.parametrize("players", [2, 3, 4])
def test_greedy_games_end_on_the_last_cube(players):
    game = pentapolis.load("elasund", players)
    endings = {
        play_game(game, ["greedy"] * players, seed).state.outcome().reason for seed in range(10)
    }
    assert endings == {"last cube"}


def test_greedy_finds_a_win_that_takes_two_builds():
    table = {"wall": {"north": [RED]}, "permits": {"B5": (RED, 0)}, "gold": {RED: 4}}
    state = position(players=3, built=NINE_CUBES, **table)
    play(state, greedy(state), "draw red")
    play(state, greedy(state))
    assert state.outcome().winners == (RED,)


def one_cube_short_with_a_well_in_the_churchs_way(**table):
    built = {corner: tile for corner, tile in NINE_CUBES.items() if corner not in ("B12", "C12")}
    state = position(players=3, built=built | {"D9": ("well", RED)}, **table)
    play(state, "build church", "peek centre", "peek north", "lay centre")
    assert state.score(RED) == 9
    return state


def test_greedy_takes_a_sure_win_before_a_church_piece_that_may_fall_on_its_own_cube():
    state = one_cube_short_with_a_well_in_the_churchs_way(permits={"F3": (RED, 0)})
    assert greedy(state) == "build well F3"


def test_greedy_risks_the_church_piece_when_nothing_else_wins():
    assert greedy(one_cube_short_with_a_well_in_the_churchs_way()) == "build church"


def test_greedy_sends_the_pirates_after_its_rival():
    built = {
        "B5": ("well", RED),
        "B11": ("well", BLUE),
        "C11": ("well", BLUE),
        "D11": ("well", BLUE),
    }
    state = position(to_roll=True, built=built, gold={RED: 0, BLUE: 5}, permits={"E2": (RED, 0)})
    roll(state, 7)
    assert greedy(state) == "sail 11"


def test_greedy_does_not_hoard_gold_when_only_a_small_building_is_left_to_win_with():
    built = {corner: tile for corner, tile in NINE_CUBES.items() if corner != "B12"}
    state = position(players=3, built=built | {"D8": ("tavern", RED)}, ship="3", gold={RED: 23})
    state.builds_left = 0
    assert greedy(state).startswith("permit")
