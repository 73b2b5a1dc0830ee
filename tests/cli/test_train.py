import json
import signal
import subprocess
import sys

import pytest
from tests.bots.networks import random_file
from tests.cli.commands import pentapolis, refused
from tests.every_game import short_rebuild

from pentapolis import load
from pentapolis.bots.weights import read_weights

SHORT = "--games", 8, "--test-games", 4


def trained(folder, *more):
    done = pentapolis("train", "rebuild", "--out", "my.net", *SHORT, "--json", *more, cwd=folder)
    assert done.returncode == 0, done.stderr
    assert "100%  8 games. It wins" in done.stderr
    return json.loads(done.stdout), read_weights(folder / "my.net")


@pytest.mark.slow
def test_a_seed_gives_the_same_network_with_any_number_of_workers(tmp_path):
    result, weights = trained(tmp_path, "--workers", 1)
    assert (result["games"], result["test_games"], result["rival"]) == (8, 4, "greedy")
    assert result["interval"][0] <= result["win_rate"] <= result["interval"][1]
    assert weights.command == "pentapolis train rebuild --out my.net --players 2 --games 8 --seed 0"
    assert weights.fits(load("rebuild"))
    assert trained(tmp_path, "--workers", 2, "--force") == (result, weights)


@pytest.mark.slow
def test_a_designers_version_starts_from_the_shipped_network(tmp_path):
    table = short_rebuild(tmp_path)
    result, weights = trained(tmp_path, "--workers", 1, "--content", table)
    assert result["rival"] == "the shipped network"
    assert weights.fits(load("rebuild", content=table)) and not weights.fits(load("rebuild"))


@pytest.mark.slow
def test_a_run_can_start_from_weights(tmp_path):
    (tmp_path / "my.toml").write_text("food = 0.1")
    result, weights = trained(tmp_path, "--workers", 1, "--from", "my.toml")
    assert (result["rival"], weights.terms["food"]) == ("greedy@my.toml", 0.1)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="it has no SIGINT to send")
def test_an_interrupted_run_leaves_a_network_to_go_on_from(tmp_path):
    command = [sys.executable, "-m", "pentapolis", "train", "rebuild", "--out", "my.net"]
    with subprocess.Popen(
        [*command, "--workers", "1"], cwd=tmp_path, stderr=subprocess.PIPE, text=True
    ) as process:
        assert process.stderr.readline().startswith("Training")
        process.send_signal(signal.SIGINT)
        assert "--from my.net" in process.stderr.read()
    assert process.returncode == 130
    assert trained(tmp_path, "--workers", 1, "--from", "my.net")[0]["rival"] == "learned@my.net"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("rebuild --out my.net", "already exists"),
        ("rebuild --out new.net --minutes nan", "positive number"),
        ("elasund --out new.net --from my.net", "trained for rebuild"),
    ],
)
def test_a_bad_wish_is_refused_and_no_file_changes(tmp_path, arguments, cause):
    path = random_file(load("rebuild"), tmp_path)
    before = path.read_bytes()
    assert cause in refused("train", *arguments.split(), cwd=tmp_path)
    assert list(tmp_path.iterdir()) == [path] and path.read_bytes() == before
