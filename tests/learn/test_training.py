from dataclasses import replace

import pytest

import pentapolis
from pentapolis._native import MODE
from pentapolis.lab.crew import Crew
from pentapolis.learn import training
from pentapolis.learn.training import Plan, Training

PLAN = Plan(pentapolis.load("elasund"), 0, "made by a test", None, games=8)


def run(plan):
    reports, made = [], Training(plan, Crew(1))
    made.run(reports.append)
    return made, reports


@pytest.mark.slow
@pytest.mark.skipif(MODE == "interpreted", reason="it would take minutes")
def test_a_long_run_first_fits_the_advisor_and_then_beats_it(monkeypatch):
    monkeypatch.setattr(training, "_FEWEST_GAMES_TO_FIT", 600)
    made, reports = run(replace(PLAN, games=600))
    assert reports[0].games == 180 and reports[-1].games == made.games == 600
    assert made.best.terms["cube"] != PLAN.game.weights_file().values["cube"]
    assert made.trial(made.best, "test", 300).interval[0] > 0.5


def test_a_short_run_keeps_the_weights_that_it_was_given():
    assert run(PLAN)[0].best.terms == {}
    assert run(replace(PLAN, terms={"cube": 3.0}))[0].best.terms == {"cube": 3.0}
