"""Every game keeps the table's promises along whole games."""

import pytest
from benchmarks.taps import SITTINGS, count

import pentapolis
from pentapolis.core.registry import game_class
from pentapolis.testing import promise_checks
from pentapolis.testing.playthrough import playthrough

MOST_TAPS = {
    "elasund": 67,
    "empirebuilder": 96,
    "lineage": 62,
    "micro-architects": 72,
    "rebuild": 38,
}

pytestmark = pytest.mark.parametrize("game_id", pentapolis.list_games())


@pytest.mark.parametrize("check", promise_checks.CHECKS, ids=lambda check: check.__name__)
def test_a_promise(game_id, check):
    seats = game_class(game_id).about.seats
    for players, bot in ((seats[0], "random"), (seats[-1], "greedy")):
        check(playthrough(pentapolis.load(game_id, players), bot, 0))


def test_a_whole_game_takes_few_taps(game_id):
    kinds, _ = count(game_id, SITTINGS["One tap, against bots"])
    assert kinds.total() <= MOST_TAPS[game_id]
