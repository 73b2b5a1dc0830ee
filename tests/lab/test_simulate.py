import json

import pytest
from tests.lab.bench import alone, bazaar, lineup

from pentapolis.core.match import Match
from pentapolis.core.record import Record
from pentapolis.lab.record_folder import RecordFolder
from pentapolis.lab.simulate import simulate


def test_bots_take_each_seat_equally_often():
    """With a head start that nobody can catch, a bot wins just when it has the first seat."""
    game = bazaar(3, head_start=20, rounds=1)
    result = simulate(lineup(game, ["greedy", "random", "easy"]), 30, alone())
    assert result["seat_wins"] == [30, 0, 0]
    assert [bot["wins"] for bot in result["bots"]] == [10, 10, 10]
    assert result["bots"][0]["interval"] == pytest.approx([0.1923, 0.5122], abs=1e-4)


def test_the_figures_are_those_of_the_records(tmp_path):
    result = simulate(
        lineup(bots=["greedy", "random"]), 40, alone(), RecordFolder(tmp_path / "new" / "folder")
    )
    records = [Record.read(file) for file in sorted(tmp_path.glob("*/*/*.json"))]
    outcomes = [Match.from_record(record).state.outcome() for record in records]
    assert len({json.dumps(record.actions) for record in records}) == 40
    assert any(len(outcome.winners) == 2 for outcome in outcomes)
    assert result["seat_wins"] == [sum(each.share(seat) for each in outcomes) for seat in (0, 1)]
    greedy = [o.share(r.names.index("greedy")) for o, r in zip(outcomes, records, strict=True)]
    assert result["bots"][0]["wins"] == sum(greedy)
    assert result["decisions"] == 40 * 3 * 2
    assert result["endings"] == {"closing time": 40}


def test_seed_zero_is_a_seed():
    def scores(seed):
        return simulate(lineup(seed=seed), 20, alone())["seat_mean_scores"]

    assert scores(0) == scores(0) != scores(1)
