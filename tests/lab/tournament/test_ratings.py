import math
import random
from itertools import combinations

import numpy as np
import pytest

from pentapolis.lab.tournament.pairing import next_tables, where_in_doubt
from pentapolis.lab.tournament.ratings import Model, ratings


def test_odds_of_ten_to_one_are_400_points():
    strong, weak = ratings({(0, 1): {0: 10_000, 1: 1_000}}, 2)
    assert strong.points - weak.points == pytest.approx(400, abs=1)
    reach = 1.96 * 200 / math.log(10) * math.sqrt(1 / 10_000 + 1 / 1_000)
    assert (strong.interval[1] - strong.interval[0]) / 2 == pytest.approx(reach, rel=0.15)
    assert (strong.places, weak.places) == ((1, 1), (2, 2))


def test_a_bot_with_two_seats_is_expected_to_win_twice_as_often():
    found = ratings({(0, 0, 1): {0: 200, 1: 100}, (0, 1, 1): {1: 200, 0: 100}}, 2)
    assert [rating.points for rating in found] == pytest.approx([1500, 1500], abs=1)
    assert [rating.places for rating in found] == [(1, 2), (1, 2)]


def test_an_unbeaten_bot_has_a_finite_rating():
    (rating, (low, high), _), _ = ratings({(0, 1): {0: 50, 1: 0}}, 2)
    assert 1650 < low < rating < high < 3000


@pytest.mark.parametrize("players", [2, 3])
def test_games_go_to_the_bots_whose_order_is_in_doubt(players):
    strengths = [1000, 100, 10, 10, 10, 1, 0.1]
    wins = {
        pair: {bot: 60 * strengths[bot] / sum(strengths[each] for each in pair) for bot in pair}
        for pair in combinations(range(7), 2)
    }
    tables = where_in_doubt(Model(wins, 7), range(7), players, 20, random.Random(0))
    assert all(len(set(table)) == players for table in tables)
    assert sum(set(table) <= {2, 3, 4} for table in tables) > 10


def test_intervals_hold_the_true_ratings_although_the_pairings_follow_the_results():
    rng, true = random.Random(0), np.linspace(-1, 1, 20)
    covered = []
    for _ in range(8):
        wins = {}
        for _ in range(25):
            for table in next_tables(wins, 20, range(20), 2, rng):
                there = wins.setdefault(tuple(sorted(table)), dict.fromkeys(table, 0))
                for winner in rng.choices(table, np.exp(true[list(table)]), k=2):
                    there[winner] += 1
        for points, rating in zip(1500 + true * 400 / math.log(10), ratings(wins, 20), strict=True):
            covered.append(rating.interval[0] < points < rating.interval[1])
    assert np.mean(covered) >= 0.9
