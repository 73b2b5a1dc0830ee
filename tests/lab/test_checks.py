"""Balance targets, and the figures that a probe adds for them."""

import pytest
from benchmarks.balance import GAMES
from tests.lab.bench import alone, lineup

import pentapolis
from pentapolis.lab.checks import Check, near_their_median
from pentapolis.lab.keys import BOT, CARELESS, SEAT, SOURCE
from pentapolis.lab.measuring.study import Study
from pentapolis.lab.measuring.sums import Figures, Sums


def figures_of(games):
    totals = Sums()
    for measures in games:
        totals.add(0, measures)
    return Figures(totals, len(games))


@pytest.mark.parametrize(
    ("check", "verdict"),
    [
        (Check(SEAT(0), 0.4, 0.8), "met"),
        (Check(SEAT(0), most=0.65), "not settled"),
        (Check(SEAT(0), least=0.65), "not settled"),
        (Check(SEAT(0), most=0.45), "missed"),
        (Check(CARELESS(10), most=1), "missed"),
        (Check(SEAT(0)), ""),
    ],
)
def test_a_verdict_rests_on_the_whole_interval(check, verdict):
    sixty_of_a_hundred = figures_of([{SEAT(0): (game < 60, 1)} for game in range(100)])
    assert check.row(sixty_of_a_hundred)[-1] == verdict


def test_the_ends_of_a_deck_are_held_to_its_median():
    points = {SOURCE("a"): (7, 1), SOURCE("b"): (10, 1), SOURCE("c"): (16, 1)}
    figures = figures_of([points] * 5)
    checks = near_their_median(figures, points, 1.5)
    assert [check.verdict(figures) for check in checks] == ["met", "missed"]


def test_each_bots_wins_are_a_figure():
    study = Study(lineup(bots=["greedy", "random"]), 20, alone(), experiments=False)
    wins = [row[f"win_{at}"] for row in study.rows for at in "01" if row[f"bot_{at}"] == "greedy"]
    assert study.figures[BOT("greedy")].value == pytest.approx(sum(wins) / 20)


@pytest.mark.slow
@pytest.mark.parametrize("game_id", GAMES)
def test_each_games_targets_can_be_measured(game_id, monkeypatch):
    monkeypatch.setattr("pentapolis.lab.measuring.study.LEAST_GAMES", 1)
    game, targets = pentapolis.load(game_id), GAMES[game_id]
    for bots, checks in targets.contests(game).items():
        study = Study(lineup(game, bots), 2, alone(), experiments=False, probe=targets.probe)
        rows = [check.row(study.figures) for check in checks(game, study.figures)]
        assert rows[0][1] != "never measured"
