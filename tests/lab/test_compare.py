import pytest
from tests.lab.bench import alone, bazaar, lineup

from pentapolis.lab.compare import Comparison
from pentapolis.lab.keys import ROUNDS, SEAT, SOURCE


def names(differences):
    return [each.key for each in differences]


def test_it_says_what_changed_and_what_did_not():
    result = Comparison(lineup(), lineup(bazaar(head_start=3)), 300, alone())
    assert result.edits == ["numbers: head start, value 0 becomes 3"]
    seat = next(each for each in result.changed if each.key == SEAT(0))
    assert seat.change.interval[0] > 0.1
    assert {ROUNDS(), SOURCE("dice")} <= set(names(result.unchanged))
    # Paired seeds are more precise than two batches of their own would be.
    assert seat.change.error < 0.7 * (seat.before.error**2 + seat.after.error**2) ** 0.5


def test_the_games_that_an_open_question_asks_for_settle_it():
    versions = lineup(), lineup(bazaar(head_start=1))
    few = Comparison(*versions, 30, alone())
    [more] = [games for each, games in few.open if each.key == SEAT(0)]
    assert SEAT(0) in names(Comparison(*versions, 30 + more, alone()).changed)


def test_a_version_on_the_same_seeds_does_not_differ_from_itself():
    result = Comparison(lineup(), lineup(), 100, alone())
    assert not result.changed
    assert {each.change.value for each in result.unchanged} == {0}


@pytest.mark.slow
def test_on_different_seeds_at_most_one_run_in_twenty_raises_a_false_alarm():
    runs = [(lineup(seed=2 * at), lineup(seed=2 * at + 1)) for at in range(40)]
    assert sum(bool(Comparison(*run, 60, alone()).changed) for run in runs) <= 2
