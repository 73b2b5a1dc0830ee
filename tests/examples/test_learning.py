"""From records to a dataset, to a policy, to a tournament and a seat at the table."""

import re

import pytest
from tests.cli.commands import pentapolis
from tests.examples.test_examples import EXAMPLES, python
from tests.table.running import RunningServer
from tests.table.sitting import Sitting, eventually

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def learned(tmp_path_factory):
    """The folder with the bot, and what its training printed."""
    folder = tmp_path_factory.mktemp("imitation")
    for line in (
        "simulate rebuild --bots greedy --games 60 --workers 1 --records games",
        "dataset games --out games.parquet",
    ):
        pentapolis(*line.split(), cwd=folder).check_returncode()
    return folder / "entries", python(
        EXAMPLES / "learn_by_imitation.py", "games.parquet", cwd=folder
    )


def test_imitation_predicts_games_that_it_has_not_seen(learned):
    agreed, by_luck = map(int, re.findall(r"(\d+)%", learned[1]))
    assert agreed > by_luck + 20


def test_the_ppo_example_enters_a_saved_policy_in_a_tournament(learned):
    options = "--steps", "0", "--games", "60", "--out", "imitator.py"
    printed = python(EXAMPLES / "train_masked_ppo.py", *options, cwd=learned[0])
    ranking = re.findall(r"^(greedy|imitator:Bot|random) ", printed, re.MULTILINE)
    assert len(ranking) == 3 and ranking[-1] == "random"


def test_a_saved_policy_sits_at_the_table(learned, tmp_path):
    bot = "--bot", "Learner=imitator:Bot"
    with RunningServer(tmp_path / "data", *bot, env={"PYTHONPATH": str(learned[0])}) as server:
        table = Sitting.at(server, [{"bot": "Learner"}, {"bot": "Learner"}], "rebuild")
        eventually(lambda: table.look()["step"] >= 12)
    assert "Learner" not in server.log.read_text()  # where a bot's failure would be told
