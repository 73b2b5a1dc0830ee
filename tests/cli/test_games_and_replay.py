import json
from dataclasses import replace

from tests.cli.commands import pentapolis, refused
from tests.every_game import GAMES, each_game, finished


def test_the_version_says_how_the_rules_run():
    assert pentapolis("--version").stdout.endswith(("(compiled)\n", "(interpreted)\n"))


def test_games_lists_ids_seats_and_options():
    listed = {game["id"]: game for game in json.loads(pentapolis("games", "--json").stdout)}
    assert list(listed) == GAMES
    assert listed["lineage"]["players"] == [2]
    assert listed["elasund"]["options"] == {"edition": ["review", "rulebook"]}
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


def test_replay_refuses_a_missing_and_an_edited_record(tmp_path):
    assert "Cannot read" in refused("replay", tmp_path / "game.json")
    record = finished("elasund").record()
    replace(record, actions=[*record.actions[:9], "juggle"]).write(tmp_path / "game.json")
    assert "Move 10" in refused("replay", tmp_path / "game.json")
