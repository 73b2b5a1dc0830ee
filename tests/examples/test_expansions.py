"""Each workbook in `examples/expansions/`, whose name is its game's id, is played and checked."""

from functools import cache
from pathlib import Path

import pytest

import pentapolis
from pentapolis.core.language import languages, speaking
from pentapolis.testing.playthrough import playthrough
from pentapolis.testing.suite import CHECKS

FOLDER = Path(__file__).parents[2] / "examples" / "expansions"
each_expansion = pytest.mark.parametrize("game_id", sorted(f.stem for f in FOLDER.glob("*.xlsx")))


@cache
def expanded(game_id, players):
    return pentapolis.load(game_id, players, content=FOLDER / f"{game_id}.xlsx")


@each_expansion
def test_it_changes_the_game_and_loads_for_every_number_of_players(game_id):
    for players in pentapolis.load(game_id).about.seats:
        stock = pentapolis.load(game_id, players)
        assert expanded(game_id, players).content.as_json() != stock.content.as_json()


@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__)
@each_expansion
def test_it_conforms(game_id, check):
    check(
        playthrough(
            expanded(game_id, min(3, pentapolis.load(game_id).about.seats[-1])), "greedy", 0
        )
    )


@each_expansion
def test_its_log_and_its_box_are_worded_in_every_language(game_id):
    game = expanded(game_id, min(3, pentapolis.load(game_id).about.seats[-1]))
    history = playthrough(game, "greedy", 0).match.history
    for code in languages():
        with speaking(code):
            events = (event for step in history for event in step.events)
            assert all(event.text(game.about.seat_names, reader=0) for event in events)
            assert game.artist.printables()
