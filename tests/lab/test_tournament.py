import math

import pytest
from tests.lab.bench import alone, bazaar

from pentapolis.lab.tournament import ratings, tournament


def test_odds_of_ten_to_one_are_400_points():
    (strong, low, high), (weak, *_) = ratings([(0, 1)], [{0: 10_000, 1: 1_000}], 2)
    assert strong - weak == pytest.approx(400, abs=1)
    reach = 1.96 * 200 / math.log(10) * math.sqrt(1 / 10_000 + 1 / 1_000)
    assert (high - low) / 2 == pytest.approx(reach, rel=0.15)


def test_a_bot_with_two_seats_is_expected_to_win_twice_as_often():
    found = ratings([(0, 1, 0), (1, 0, 1)], [{0: 200, 1: 100}, {1: 200, 0: 100}], 2)
    assert [rating for rating, *_ in found] == pytest.approx([1500, 1500], abs=1)


def test_an_unbeaten_bot_has_a_finite_rating():
    (rating, low, high), _ = ratings([(0, 1)], [{0: 50, 1: 0}], 2)
    assert 1700 < low < rating < high < 3000


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_weak_bot_comes_clearly_last(players):
    bots = ["random", "greedy", "normal"]
    result = tournament(bazaar(players), bots, 400, 0, alone())
    first, second, last = result["bots"]
    assert last["name"] == "random"
    assert last["rating_interval"][1] < second["rating_interval"][0]
    assert second["rating_interval"][1] > first["rating_interval"][0]
    assert sum(bot["wins"] for bot in result["bots"]) == pytest.approx(result["games"])
