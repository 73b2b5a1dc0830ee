"""An interrupted run keeps what it finished."""

import math

import pytest
from tests.lab.bench import alone, bazaar, lineup

import pentapolis
from pentapolis.core.errors import BadArgument
from pentapolis.lab.compare import Comparison
from pentapolis.lab.crew import Crew
from pentapolis.lab.measuring.study import Study
from pentapolis.lab.record_folder import RecordFolder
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
        self.kept += games


def report(folder, watch, game=None, seed=0, fresh=False):
    with Run(Crew(1), watch, folder, fresh) as run:
        return Report(Study(lineup(game, seed=seed), GAMES, run)).as_json()


def with_trials(games):
    return games + 4 * math.ceil(2.5 * games / 4)


def interrupt(folder, after=5):
    watch = Watch(after)
    with pytest.raises(KeyboardInterrupt):
        report(folder, watch)
    assert after <= watch.done < GAMES
    return watch.done


def test_a_resumed_run_plays_only_the_rest_and_gives_the_same_report(tmp_path):
    done, watch = interrupt(tmp_path), Watch()
    assert report(tmp_path, watch) == Report(Study(lineup(), GAMES, alone())).as_json()
    assert (watch.kept, watch.done) == (done, with_trials(GAMES))


def test_a_comparison_plays_only_the_version_that_has_had_no_report(tmp_path):
    report(tmp_path, Watch())
    versions, watch = (lineup(), lineup(bazaar(head_start=3))), Watch()
    with Run(Crew(1), watch, tmp_path) as run:
        reusing = Comparison(*versions, GAMES, run)
    assert (watch.kept, watch.done) == (with_trials(GAMES), 2 * with_trials(GAMES))
    assert reusing.as_json() == Comparison(*versions, GAMES, alone()).as_json()


def test_the_games_of_a_users_bot_are_not_kept_since_it_may_change_unseen(tmp_path):
    with Run(Crew(1), None, tmp_path) as run:
        Study(lineup(bots=["greedy", "tests.lab.own_bots:Chatty"]), 20, run)
    assert not list(tmp_path.iterdir())


def test_a_journal_cut_in_mid_entry_loses_only_that_entry(tmp_path):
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


@pytest.mark.parametrize(("food", "resumes"), [(None, True), (0.2, False)])
def test_a_batch_starts_again_if_a_bots_file_has_changed(tmp_path, food, resumes):
    path, watch = tmp_path / "Ada's.toml", Watch()
    path.write_text("food = 0.1")
    bots = lineup(pentapolis.load("rebuild"), bots=[f"greedy@{path}"])
    with pytest.raises(KeyboardInterrupt), Run(Crew(1), Watch(1), tmp_path) as run:
        simulate(bots, 8, run)
    if food:
        path.write_text(f"food = {food}")
    with Run(Crew(1), watch, tmp_path) as run:
        simulate(bots, 8, run)
    assert bool(watch.kept) == resumes


def test_records_that_went_missing_are_played_again(tmp_path):
    records = tmp_path / "records"
    with pytest.raises(KeyboardInterrupt), Run(Crew(1), Watch(5), tmp_path) as run:
        simulate(lineup(), 30, run, RecordFolder(records))
    (records / "game-000002.json").unlink()
    with Run(Crew(1), Watch(), tmp_path) as run:
        assert sum(simulate(lineup(), 30, run, RecordFolder(records))["seat_wins"]) == 30
    assert len(list(records.iterdir())) == 30


def record_batch(folder, seed, watch=None, force=False, games=30):
    with Run(Crew(1), watch, folder.parent / "journals") as run:
        simulate(lineup(seed=seed), games, run, RecordFolder(folder, force))
    return contents(folder)


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def test_a_second_batch_replaces_the_first_only_by_force_and_then_wholly(tmp_path):
    records = tmp_path / "records"
    first = record_batch(records, 1)
    with pytest.raises(BadArgument, match="another batch"):
        record_batch(records, 2)
    assert contents(records) == first
    (records / "notes.txt").write_bytes(b"mine")
    expected = {**record_batch(tmp_path / "clean", 2, games=10), "notes.txt": b"mine"}
    assert record_batch(records, 2, force=True, games=10) == expected


@pytest.mark.parametrize("how", ["played", "copied"])
def test_a_resumed_batch_never_takes_other_records_for_its_own(tmp_path, how):
    records = tmp_path / "records"
    with pytest.raises(KeyboardInterrupt):
        record_batch(records, 1, Watch(5))
    if how == "played":
        record_batch(records, 2, force=True)
    else:
        for name, data in record_batch(tmp_path / "other", 2).items():
            (records / name).write_bytes(data)
    before = contents(records)
    with pytest.raises(BadArgument, match="another batch"):
        record_batch(records, 1)
    assert contents(records) == before
    assert record_batch(records, 1, force=True) == record_batch(tmp_path / "clean", 1)


def test_a_run_goes_on_where_no_journal_can_be_written(tmp_path):
    (tmp_path / "file").touch()
    assert report(tmp_path / "file" / "folder", Watch())["games"] == GAMES
