"""The benchmark that plants effects, at a size that a few games show."""

import pytest
from benchmarks.planted import trial
from benchmarks.planted.truth import Games


@pytest.mark.slow
def test_a_report_finds_what_was_planted_in_a_real_game():
    truth = Games("rebuild", "zones", 60).planted(2, 0.08)
    bonuses = [3 * bonus for bonus in truth.plot.bonuses]
    result = trial.main(truth.plot._replace(bonuses=bonuses), seed=0, games=50)
    assert result["said"] == [1, 0, 0, -1, 0, 0]
