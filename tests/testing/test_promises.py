"""Every game keeps the table's promises along whole games."""

import pytest
from benchmarks.taps import SITTINGS, count

import pentapolis
from pentapolis.core.registry import game_class
from pentapolis.testing import promise_checks
from pentapolis.testing.playthrough import playthrough

# Two thirds of what release 0.1.0 took, and half in Lineage, where its shortcuts took 94.9.
# Rules version 2 needs more in two games: Rebuild's, for one, has five times the offers.
MOST_TAPS = {
    "elasund": 67.2,
    "empirebuilder": 98,
    "lineage": 47.4,
    "micro-architects": 72.7,
    "rebuild": 52,
}


@pytest.mark.parametrize("check", promise_checks.CHECKS, ids=lambda check: check.__name__)
@pytest.mark.parametrize("game_id", pentapolis.list_games())
def test_a_promise(game_id, check):
    seats = game_class(game_id).about.seats
    for players, bot in ((seats[0], "random"), (seats[-1], "greedy")):
        check(playthrough(pentapolis.load(game_id, players), bot, 0))


@pytest.mark.slow
@pytest.mark.parametrize("game_id", MOST_TAPS)
def test_a_whole_game_takes_few_taps(game_id):
    kinds, _ = count(game_id, SITTINGS["One tap, against bots"])
    assert sum(kinds.values()) <= MOST_TAPS[game_id]
