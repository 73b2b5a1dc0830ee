"""An interrupted run keeps what it finished."""

import pytest
from tests.lab.bench import alone, bazaar, lineup

from pentapolis.lab.crew import Crew
from pentapolis.lab.measuring.study import Study
from pentapolis.lab.report.report import Report
from pentapolis.lab.runs import Progress, Run
from pentapolis.lab.simulate import simulate

GAMES = 100


class Watch(Progress):
    def __init__(self, stop_after=None):
        self.done = self.kept = 0
        self.stop_after = stop_after

    def advance(self, games):
        self.done += games
        if self.stop_after and self.done >= self.stop_after:
            raise KeyboardInterrupt

    def resumed(self, games):
        self.kept = games


def report(folder, watch, game=None, seed=0, fresh=False):
    with Run(Crew(1), watch, folder, fresh) as run:
        return Report(Study(lineup(game, seed=seed), GAMES, run)).as_json()


def interrupt(folder, after=5):
    watch = Watch(after)
    with pytest.raises(KeyboardInterrupt):
        report(folder, watch)
    assert after <= watch.done < GAMES
    return watch.done


def test_a_resumed_run_plays_only_the_rest_and_gives_the_same_report(tmp_path):
    done, watch = interrupt(tmp_path), Watch()
    assert report(tmp_path, watch) == Report(Study(lineup(), GAMES, alone())).as_json()
    assert (watch.kept, watch.done) == (done, GAMES)
    assert not list(tmp_path.iterdir())


def test_a_journal_cut_in_mid_line_loses_only_that_line(tmp_path):
    done, watch = interrupt(tmp_path), Watch()
    [journal] = tmp_path.iterdir()
    journal.write_bytes(journal.read_bytes()[:-20])
    assert report(tmp_path, watch) == report(None, Watch())
    assert 0 < watch.kept < done


@pytest.mark.parametrize("change", [{"seed": 1}, {"fresh": True}, {"game": {"Rug": 4}}])
def test_another_batch_takes_nothing_from_the_journal(tmp_path, change):
    interrupt(tmp_path)
    watch = Watch()
    report(tmp_path, watch, **{**change, "game": bazaar(**change.get("game", {}))})
    assert watch.kept == 0


def test_records_that_went_missing_are_played_again(tmp_path):
    records = tmp_path / "records"
    with pytest.raises(KeyboardInterrupt), Run(Crew(1), Watch(5), tmp_path) as run:
        simulate(lineup(), 30, run, records)
    (records / "game-000002.json").unlink()
    with Run(Crew(1), Watch(), tmp_path) as run:
        assert sum(simulate(lineup(), 30, run, records)["seat_wins"]) == 30
    assert len(list(records.iterdir())) == 30


def test_a_run_goes_on_where_no_journal_can_be_written(tmp_path):
    (tmp_path / "file").touch()
    assert report(tmp_path / "file" / "folder", Watch())["games"] == GAMES
