import json
from dataclasses import replace

import numpy as np
import pytest
from pyarrow import parquet
from tests.cli.commands import pentapolis as command
from tests.cli.commands import refused
from tests.every_game import each_game, finished

import pentapolis
from pentapolis.core.record import Record
from pentapolis.core.saving import Target
from pentapolis.envs import _dataset, encode


def written(folder):
    out = folder / "out.parquet"
    _dataset.write_dataset(folder, _dataset.record_files(folder), Target(out), lambda: None)
    return out


@each_game
def test_a_row_is_a_decision_as_its_seat_saw_it(game_id, tmp_path):
    match = finished(game_id)
    replace(match.record(), names=["Ada", "Bo"]).write(tmp_path / "one.json")
    table = parquet.read_table(written(tmp_path))
    positions = pentapolis.load_record(tmp_path / "one.json").positions()
    decisions = [(state, action) for state, action in positions if state.player >= 0]
    assert table["action"].to_pylist() == [action for _, action in decisions]
    for at in range(0, len(decisions), 23):
        row, state = table.slice(at, 1).to_pylist()[0], decisions[at][0]
        encoded = encode(match.game, state.view(state.player))
        assert np.array_equal(row["observation"], encoded["observation"])
        assert np.array_equal(row["mask"], encoded["action_mask"])
        assert (row["seat"], row["name"]) == (state.player, ["Ada", "Bo"][state.player])
        assert row["result"] == (0.5 if state.player in match.state.outcome().winners else -0.5)
    assert json.loads(table.schema.metadata[b"pentapolis"])["game"] == game_id


def test_rows_are_written_out_as_they_come(tmp_path, monkeypatch):
    monkeypatch.setattr(_dataset, "_GROUP_BYTES", 1000)
    for name in "abc":
        finished("rebuild").record().write(tmp_path / f"{name}.json")
    assert parquet.ParquetFile(written(tmp_path)).num_row_groups == 3


@pytest.mark.parametrize(
    ("second", "cause"),
    [
        (lambda: finished("lineage").record().as_bytes(), r"b\.json does not fit.*game lineage"),
        (lambda: b'{"format": 1, "game": "reb', r"b\.json: The record is truncated"),
    ],
)
def test_a_record_that_cannot_go_in_is_named_and_nothing_is_written(tmp_path, second, cause):
    finished("rebuild").record().write(tmp_path / "a.json")
    (tmp_path / "b.json").write_bytes(second())
    with pytest.raises(pentapolis.PentapolisError, match=cause):
        written(tmp_path)
    assert sorted(file.name for file in tmp_path.iterdir()) == ["a.json", "b.json"]


def test_the_command_takes_unfinished_games_and_keeps_an_existing_file(tmp_path):
    match, folder, out = finished("rebuild"), tmp_path / "games" / "monday", tmp_path / "x.parquet"
    folder.mkdir(parents=True)
    Record.of(match.game, match.record().actions[:60]).write(folder / "half.json")
    Record.of(match.game, []).write(folder / "unplayed.json")
    (folder / "._half.json").write_bytes(b"\0\5\26\7")
    done = command("dataset", folder.parent, "--out", out)
    rows = sum(step.player >= 0 for step in match.history[:60])
    assert f"{rows} decisions from 2 records" in done.stdout and "no result: 2" in done.stdout
    table = parquet.read_table(out)
    assert table["result"].null_count == rows and table["record"][0].as_py() == "monday/half.json"
    assert "--force" in refused("dataset", folder, "--out", out)
