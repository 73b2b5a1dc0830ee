"""The arithmetic, against worked examples and plain formulas."""

import math
import random
import statistics

import pytest

from pentapolis.lab.intervals import Estimate, holm, wilson
from pentapolis.lab.measuring import sums
from pentapolis.lab.wording import likely


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (29, 29, (0.8830, 1))],
)
def test_wilson_intervals(wins, games, interval):
    assert wilson(wins, games) == pytest.approx(interval, abs=1e-4)


def test_holm_stops_at_the_first_failure():
    assert holm([0.01, 0.04, 0.03, 0.005], 0.05) == [True, False, False, True]


def test_two_standard_errors_are_one_in_twenty():
    assert Estimate(1.96, 1, 100).p_differs(0) == pytest.approx(0.05, abs=1e-4)


@pytest.mark.parametrize(
    ("value", "words"),
    [(0.2, "10 to 30 more"), (-0.2, "10 to 30 fewer"), (0.04, "6 fewer to 14 more")],
)
def test_an_effects_range_is_told_in_wins(value, words):
    assert likely("effect\tforced\td\tc", Estimate(value, 0.05, 100)) == f"{words} wins in 100"


def figures_of(games):
    totals = {}
    for measures in games:
        sums.add_game(totals, measures)
    return sums.Figures(totals, len(games))


def test_a_mean_has_the_usual_standard_error():
    values = [3, 1, 4, 1, 5, 9, 2, 6]
    estimate = figures_of([{"rounds": (value, 1)} for value in values])["rounds"]
    assert estimate.value == statistics.mean(values)
    assert estimate.error == pytest.approx(statistics.stdev(values) / math.sqrt(8))


def test_what_is_noted_only_when_it_happens_is_averaged_over_all_games():
    estimate = figures_of([{"source\tdice": (6, 1)}, {}, {}])["source\tdice"]
    assert (estimate.value, estimate.games, estimate.error) == (2, 3, pytest.approx(2))


def test_many_offers_in_one_game_count_as_one_game():
    once = figures_of([{"picked\td\tc": (at % 2, 1)} for at in range(40)])
    often = figures_of([{"picked\td\tc": (50 * (at % 2), 50)} for at in range(40)])
    assert often["picked\td\tc"].interval == pytest.approx(once["picked\td\tc"].interval)


@pytest.mark.parametrize("name", ["rounds", "source\tdice"])
def test_pairing_gives_the_covariance_of_the_two_means(name):
    rng = random.Random(1)
    old = [rng.randint(1, 9) for _ in range(50)]
    new = [value + rng.randint(0, 2) for value in old]
    before, after = ([{name: (value, 1)} for value in side] for side in (old, new))
    products = {}
    for pair in zip(before, after, strict=True):
        sums.add_pair(products, *pair)
    found = figures_of(before).covariance(figures_of(after), name, products)
    assert found == pytest.approx(statistics.covariance(old, new) / 50)
