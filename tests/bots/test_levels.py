"""Each level beats the one below, by a test that equal bots pass at most once in a hundred."""

import random
from itertools import islice

import pytest
from tests.every_game import each_game

import pentapolis
from pentapolis._native import MODE
from pentapolis.bots.levels import levels_of
from pentapolis.bots.play import play_game

ODDS = 100
MOST_DEALS = 600
# A small part of what Hard has.
HARD_ITERATIONS = {
    "elasund": 32,
    "empirebuilder": 6,
    "lineage": 24,
    "micro-architects": 4,
    "rebuild": 300,
}


def is_proven_positive(leads):
    """Bet on each lead, from -1 to 1, by those before it, until the stake has grown `ODDS`-fold.

    By Ville's inequality, fair bets ever get there with a chance of at most 1 in `ODDS`. So it is
    sound to stop as soon as they do, which a clear gap makes early.
    """
    wealth, total, squares = 1.0, 0.5, 1.0
    for lead in islice(leads, MOST_DEALS):
        wealth *= 1 + min(max(total / squares, 0.1), 0.9) * lead
        total, squares = total + lead, squares + lead**2
        if wealth >= ODDS:
            return True
    return False


def leads(game_id, bot, rival):
    """For each deal, played from both seats: 1 for two wins, 0 for one each, -1 for none."""
    game = pentapolis.load(game_id)
    for seed in range(MOST_DEALS):
        first = play_game(game, [bot, rival], seed).state.outcome().share(0)
        second = play_game(game, [rival, bot], seed).state.outcome().share(1)
        yield first + second - 1


@pytest.mark.slow
@each_game
@pytest.mark.parametrize(("better", "worse"), [("easy", "random"), ("normal", "easy")])
def test_a_level_beats_the_one_below(game_id, better, worse):
    assert is_proven_positive(leads(game_id, better, worse))


@pytest.mark.slow
@pytest.mark.skipif(MODE == "interpreted", reason="it would take many minutes")
@each_game
def test_hard_beats_normal_with_a_fraction_of_its_thinking_and_no_network(game_id):
    iterations = HARD_ITERATIONS[game_id]
    hard = levels_of(pentapolis.load(game_id))
    assert hard.iterations >= iterations
    assert is_proven_positive(leads(game_id, f"search:{iterations}", "normal"))


@pytest.mark.parametrize(("win_rate", "passes"), [(0.5, range(5)), (0.6, range(190, 201))])
def test_equal_bots_fail_this_test_and_a_small_gap_passes(win_rate, passes):
    rng = random.Random(0)

    def lead():
        return (rng.random() < win_rate) + (rng.random() < win_rate) - 1

    assert sum(is_proven_positive(iter(lead, None)) for _ in range(200)) in passes
