import subprocess
import sys

import numpy as np
import pytest

import pentapolis


def test_the_five_games_are_listed():
    games = ["elasund", "empirebuilder", "lineage", "micro-architects", "rebuild"]
    assert pentapolis.list_games() == games


def test_players_default_to_the_fewest_and_options_to_their_first_choice():
    game = pentapolis.load("elasund")
    assert (game.players, game.options, game.rules) == (
        2,
        {"edition": "review", "fair_start": False},
        1,
    )


def test_a_numpy_player_count_and_a_switch_as_text_are_understood():
    game = pentapolis.load("micro-architects", np.int64(3), {"rotate_rows": "False"})
    assert (game.players, game.options["rotate_rows"]) == (3, False)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"game_id": "elasun"}, "Did you mean 'elasund'"),
        ({"game_id": ["elasund"]}, "Unknown game"),
        ({"game_id": "elasund", "players": 5}, "2 to 4 players, not 5"),
        ({"game_id": "elasund", "players": 0}, "not 0"),
        ({"game_id": "elasund", "players": "3"}, "not '3'"),
        ({"game_id": "elasund", "players": 10**5000}, "a huge number"),
        ({"game_id": "lineage", "players": 3}, "exactly 2 players"),
        ({"game_id": "elasund", "options": {"editon": "review"}}, "Did you mean 'edition'"),
        ({"game_id": "elasund", "options": {"edition": "deluxe"}}, "review, rulebook"),
        ({"game_id": "elasund", "options": ["edition"]}, "a mapping"),
        ({"game_id": "elasund", "rules": 99}, "no rules version 99"),
        ({"game_id": "elasund", "content": 7}, "a path"),
        ({"game_id": "elasund", "content": "no-such-folder"}, "no-such-folder"),
    ],
)
def test_a_bad_argument_names_its_cause(arguments, cause):
    with pytest.raises(pentapolis.PentapolisError, match=cause):
        pentapolis.load(**arguments)


def test_playing_loads_no_heavy_library():
    program = (
        "import sys, pentapolis\n"
        "for game in pentapolis.list_games(): pentapolis.load(game).new_state().view(0)\n"
        "print(*sys.modules)"
    )
    loaded = set(subprocess.check_output([sys.executable, "-c", program], text=True).split())
    assert "pentapolis.games.elasund" in loaded
    assert not loaded & {"numpy", "fastapi", "typer", "rich", "polars", "openpyxl", "jinja2"}
