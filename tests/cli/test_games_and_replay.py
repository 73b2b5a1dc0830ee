import json
from dataclasses import replace

import pytest
from tests.cli.commands import pentapolis, refused
from tests.every_game import GAMES, each_game, finished

from pentapolis.cli.output import result_line
from pentapolis.core.outcome import ranked


def test_the_version_says_how_the_rules_run():
    assert pentapolis("--version").stdout.endswith(("(compiled)\n", "(interpreted)\n"))


def test_games_lists_ids_seats_and_options():
    listed = {game["id"]: game for game in json.loads(pentapolis("games", "--json").stdout)}
    assert list(listed) == GAMES
    assert listed["lineage"]["players"] == [2]
    assert listed["elasund"]["options"]["edition"] == ["review", "rulebook"]
    assert "Elasund (2-4 players" in pentapolis("games").stdout


@each_game
def test_rules_say_that_the_version_is_unofficial(game_id):
    page = pentapolis("rules", game_id).stdout
    assert "unofficial" in page.lower() and "figure:" not in page


def test_an_unknown_game_is_refused():
    assert "Did you mean 'rebuild'" in refused("rules", "rebild")


def test_replay_tells_the_game_and_its_result(tmp_path):
    match = finished("elasund")
    names = ["Ada\x1b[2J", "[bold]Bo"]
    replace(match.record(), names=names).write(tmp_path / "game.json")
    told = pentapolis("replay", tmp_path / "game.json").stdout
    assert "[bold]Bo" in told and "\x1b" not in told and " wins (" in told.splitlines()[-1]
    result = json.loads(pentapolis("replay", tmp_path / "game.json", "--json").stdout)
    assert result["outcome"] == match.state.outcome().as_json()


def test_replay_tells_seats_of_one_name_apart(tmp_path):
    match = finished("rebuild")
    replace(match.record(), names=["hard", "hard"]).write(tmp_path / "game.json")
    ending = pentapolis("replay", tmp_path / "game.json").stdout.splitlines()[-1]
    winner = match.game.about.seat_names[match.state.outcome().winners[0]]
    assert ending.startswith(f"{winner} (hard) wins")


@pytest.mark.parametrize(
    ("standings", "ending"),
    [
        ([[9, 2, 0], [9, 1, 7], [3, 5, 5]], "A wins (end; tie-break: tokens, 2 to 1)."),
        ([[9, 2, 0], [9, 2, 7], [9, 1, 9]], "B wins (end; tie-break: boats, 7 to 0)."),
        ([[9, 2, 0], [9, 2, 0], [3, 5, 5]], "A and B share the win (end)."),
        ([[9, 2, 0], [8, 2, 0], [8, 1, 0]], "A wins (end)."),
    ],
)
def test_an_ending_names_the_tie_break_that_decided_it(standings, ending):
    assert result_line(ranked(standings, "end", ("tokens", "boats")), "ABC").startswith(ending)


def test_replay_refuses_a_missing_and_an_edited_record(tmp_path):
    assert "Cannot read" in refused("replay", tmp_path / "game.json")
    record = finished("elasund").record()
    replace(record, actions=[*record.actions[:9], "juggle"]).write(tmp_path / "game.json")
    assert "Move 10" in refused("replay", tmp_path / "game.json")
