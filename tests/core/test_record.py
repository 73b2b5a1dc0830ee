import json
from pathlib import Path

import pytest
from tests.every_game import GAMES, each_game, finished

from pentapolis.core.errors import BadRecord
from pentapolis.core.match import Match
from pentapolis.core.record import MOST_BYTES, Record
from pentapolis.testing import same_position

STORED = sorted((Path(__file__).parent / "records").glob("*.json"))


def replay(data):
    return Match.from_record(Record.parse(json.dumps(data).encode()))


@each_game
def test_a_record_survives_the_disk(game_id, tmp_path):
    match = finished(game_id)
    match.record().write(tmp_path / "game.json")
    assert same_position(Match.from_record(Record.read(tmp_path / "game.json")).state, match.state)
    assert [path.name for path in tmp_path.iterdir()] == ["game.json"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_saved_again_by_an_editor_reads_the_same(encoding):
    record = finished("rebuild").record()
    text = json.dumps(record.as_json(), indent=4).replace("\n", "\r\n")
    assert Record.parse(text.encode(encoding)) == record


@pytest.mark.parametrize("path", STORED, ids=lambda path: path.stem)
def test_records_stored_by_a_release_replay_to_their_result(path):
    stored = json.loads(path.read_text(encoding="utf-8"))
    assert Match.from_record(Record.read(path)).state.outcome().as_json() == stored["outcome"]


def test_every_game_has_a_stored_record():
    assert {Record.read(path).game for path in STORED} == set(GAMES)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "newer Pentapolis: its format is 2"),
        ({"format": None}, "not a Pentapolis record"),
        ({"rules": 2}, "no rules version 2"),
        ({"game": "chess"}, "Unknown game 'chess'"),
        ({"game": "os:system"}, "Unknown game"),
        ({"players": 9}, "2 to 4 players"),
        ({"players": True}, "'players' must be a whole number"),
        ({"options": {"edition": "gold"}}, "Unknown edition"),
        ({"content": {"bildings": []}}, "Did you mean 'buildings'"),
        ({"content": {"buildings": [7]}}, "not a list of rows"),
        ({"content": {"buildings": []}}, "buildings"),
        ({"actions": "all"}, "'actions' must be a list"),
        ({"names": ["Ada"]}, "one text for each player"),
        ({"outcome": {"winners": [0, 1]}}, "gives another result"),
    ],
)
def test_an_edited_record_names_the_cause(change, cause):
    with pytest.raises(BadRecord, match=cause):
        replay(finished("elasund").record().as_json() | change)


@pytest.mark.parametrize("text", ["juggle", None, ["roll"]])
def test_an_edited_move_is_named(text):
    data = finished("elasund").record().as_json()
    data["actions"][40] = text
    with pytest.raises(BadRecord, match="Move 41 cannot be replayed"):
        replay(data)


def test_a_move_after_the_end_and_a_missing_end_are_named():
    data = finished("elasund").record().as_json()
    actions = data["actions"]
    with pytest.raises(BadRecord, match=f"Move {len(actions) + 1} .* the game is over"):
        replay(data | {"actions": [*actions, actions[-1]]})
    with pytest.raises(BadRecord, match="move 50, leaves the game unfinished"):
        replay(data | {"actions": actions[:50]})


def test_a_truncated_file_says_at_which_move_it_breaks_off():
    data = finished("elasund").record().as_json()
    whole = json.dumps(data | {"actions": data["actions"][:30]}, indent=1)
    end_of_last_move = whole.rindex('"', 0, whole.index('"outcome"'))
    with pytest.raises(BadRecord, match=r"truncated.* after move 29"):
        Record.parse(whole[: end_of_last_move - 1].encode())


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "truncated or is not JSON"),
        (b"\x89PNG\r\n\x1a\n\xff\xfe", "not readable JSON"),
        (b"[" * 100_000, "not readable JSON"),
        (b"[]", "not a Pentapolis record"),
        (b" " * (MOST_BYTES + 1), "over the limit"),
    ],
    ids=["empty", "picture", "nested", "list", "huge"],
)
def test_what_is_no_record_is_refused(data, cause):
    with pytest.raises(BadRecord, match=cause):
        Record.parse(data)
