"""The arithmetic, against worked examples and plain formulas."""

import math
import random
import statistics

import pytest
from scipy import stats

from pentapolis.lab.estimates import Estimate, Rate, holm
from pentapolis.lab.intervals import wilson
from pentapolis.lab.keys import EFFECT, PICKED, ROUNDS, SEAT, SOURCE
from pentapolis.lab.measuring import sums
from pentapolis.lab.measuring.notes import Notes
from pentapolis.lab.measuring.trials import Ledger, Lot
from pentapolis.lab.wording import likely


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (29, 29, (0.8830, 1))],
)
def test_wilson_intervals(wins, games, interval):
    assert wilson(wins, games) == pytest.approx(interval, abs=1e-4)


@pytest.mark.parametrize("sign", [1, -1])
def test_no_card_is_said_to_swing_more_games_than_there_are(sign):
    key, totals = EFFECT("forced", "wares", "Rug"), sums.Sums()
    for game, result in enumerate([1.9, 0.4, 1.3]):
        totals.add(game, {key: (sign * result, 1)})
    effect = sums.Figures(totals, 3)[key]
    assert effect.value == sign and sign in effect.interval


def test_holm_stops_at_the_first_failure():
    assert holm([0.01, 0.04, 0.03, 0.005], 0.05) == [True, False, False, True]


def test_two_standard_errors_are_one_in_twenty():
    assert Estimate(1.96, 1, 100_000).p_differs(0) == pytest.approx(0.05, abs=1e-4)


@pytest.mark.parametrize(
    ("value", "words"),
    [(0.2, "10 to 30 more"), (-0.2, "10 to 30 fewer"), (0.04, "6 fewer to 14 more")],
)
def test_an_effects_range_is_told_in_wins(value, words):
    assert likely(EFFECT("forced", "d", "c"), Estimate(value, 0.05, 100)) == f"{words} wins in 100"


def figures_of(games):
    return sums.Figures(sums_of(games), len(games))


def sums_of(games):
    whole = sums.Sums()
    for number, measures in enumerate(games):
        whole.add(number, measures)
    return whole


def test_eight_wins_of_twenty_get_the_exact_test_and_interval():
    rate = figures_of([{SEAT(0): (game < 8, 1)} for game in range(20)])[SEAT(0)]
    assert rate.p_above(0.1) == pytest.approx(0.000416, abs=1e-6)
    assert rate.p_below(0.7) == pytest.approx(stats.binom.cdf(8, 20, 0.7))
    assert rate.interval == pytest.approx(stats.binomtest(8, 20).proportion_ci())


@pytest.mark.parametrize(
    ("interval", "least"),
    [(wilson, 0.91), (lambda wins, games: Rate.of(wins, games).interval, 0.95)],
)
@pytest.mark.parametrize("games", [12, 20, 100])
def test_a_rates_interval_holds_the_truth_however_rare(interval, least, games):
    intervals = [interval(wins, games) for wins in range(games + 1)]
    for truth in (0.001, 0.002, 0.005, 0.008, 0.014, *(at / 100 for at in range(2, 100))):
        holding = [wins for wins, (low, high) in enumerate(intervals) if low <= truth <= high]
        assert stats.binom.pmf(holding, games, truth).sum() >= least


@pytest.mark.parametrize(
    ("key", "games", "values"),
    [
        (SOURCE("seldom"), 20, [0] * 17 + [2, 5, 9]),
        (SOURCE("a fine"), 20, [0] * 8 + [-1, -4]),
        (ROUNDS(), 20, [8, 9, 9, 10, 10, 11, 12, 14, 19, 30]),
        (SOURCE("either way"), 6, [-3, -2, -1, 0, 1, 2, 3, 4]),
    ],
)
def test_an_amounts_interval_holds_the_truth_in_few_games(key, games, values):
    rng, truth = random.Random(1), statistics.mean(values)
    batches = (rng.choices(values, k=games) for _ in range(600))
    found = [figures_of([{key: (n, 1)} for n in batch])[key] for batch in batches if any(batch)]
    held = [low <= truth <= high for low, high in (each.interval for each in found)]
    assert statistics.mean(held) > 0.88  # one batch in eight never meets the largest value


def test_a_mean_has_the_usual_standard_error():
    values = [3, 1, 4, 1, 5, 9, 2, 6]
    estimate = figures_of([{ROUNDS(): (value, 1)} for value in values])[ROUNDS()]
    assert estimate.value == statistics.mean(values)
    assert estimate.error == pytest.approx(statistics.stdev(values) / math.sqrt(8))


def test_what_is_noted_only_when_it_happens_is_averaged_over_all_games():
    estimate = figures_of([{SOURCE("dice"): (6, 1)}, {}, {}])[SOURCE("dice")]
    assert (estimate.value, estimate.games, estimate.error) == (2, 3, pytest.approx(2))


def test_many_offers_in_one_game_count_as_one_game():
    once = figures_of([{PICKED("d", "c"): (at % 2, 1)} for at in range(40)])
    often = figures_of([{PICKED("d", "c"): (50 * (at % 2), 50)} for at in range(40)])
    assert often[PICKED("d", "c")].interval == pytest.approx(
        once[PICKED("d", "c")].interval, abs=0.01
    )


@pytest.mark.parametrize("name", [ROUNDS(), SOURCE("dice")])
@pytest.mark.parametrize(("games", "within"), [(50, 1e-9), (2000, 0.1)])
def test_a_change_has_the_error_of_the_paired_differences(name, games, within):
    rng = random.Random(1)
    old = [rng.randint(1, 9) for _ in range(games)]
    gains = [rng.randint(0, 2) for _ in old]
    new = map(sum, zip(old, gains, strict=True))
    before, after = (figures_of([{name: (value, 1)} for value in side]) for side in (old, new))
    change = before.change(name, after, name)
    assert change.value == pytest.approx(statistics.mean(gains))
    assert change.error == pytest.approx(statistics.stdev(gains) / games**0.5, rel=within)


def test_passes_that_chase_a_lucky_start_raise_no_more_false_alarms():
    """Each later pass is as large as makes a false alarm likeliest, were they simply added."""
    key, rng, line = EFFECT("forced", "d", "c"), random.Random(1), 1.645

    def pass_of(games):  # its sums, without a loop over the games
        n, one = round(rng.gauss(0, games**0.5) * sums.ONE), sums.ONE
        squares = [games * one**2 + n * n // games, n * one, games * one**2]
        return sums.Sums({key: [games, games, 0, n, games * one, *squares]})

    def z(whole):
        estimate = sums.Figures(whole, 0)[key]
        return estimate.value / estimate.error

    fair = naive = 0
    for _ in range(3000):
        passes, added = [], sums.Sums()
        for _ in range(4):
            games = 100 if not passes or z(added) > line else 4 * added.totals[key][0]
            passes.append(pass_of(games))
            added.merge(passes[-1])
        fair += z(sums.pooled(passes)) > line
        naive += z(added) > line
    assert 0.04 < fair / 3000 < 0.06 and naive / 3000 > 0.08


@pytest.mark.parametrize("giants", [(), [("d", "C")]])
def test_a_loaded_lot_measures_what_a_fair_one_would(giants):
    worth = {("d", "A"): 5, ("d", "B"): 1, ("d", "C"): 30, None: -2}
    fair = dict(zip(worth, (0.1, 0.3, 0.2, 0.4), strict=True))
    loaded = dict(zip(worth, (0.5, 0.2, 0.2, 0.1), strict=True))
    notes = Notes()
    ledger = Ledger(notes, giants)
    for got, chance in loaded.items():
        for _ in range(round(10 * chance)):
            ledger.add_lot(Lot("dealt", fair, loaded, got), worth[got], 0)
    ledger.close()
    pull, weight = notes.measures[EFFECT("dealt", "d", "A")]
    others = (0.3 - 0.8) / 0.7 if giants else (0.3 + 6 - 0.8) / 0.9
    assert pull / weight == pytest.approx(5 - others)
