"""Opening, stepping through and reviewing records."""

import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from tests.table.sitting import GAMES, HOST, SHORT_GAME, Sitting, record_until, refusal, whole_game


@pytest.mark.parametrize("game", GAMES)
def test_a_record_can_be_opened_stepped_through_and_downloaded_again(server, game):
    match = whole_game(game)
    record = replace(match.record(), names=["Ada", "<i>Ben</i>"], bots=["", ""])
    table = Sitting.of(server, record)
    assert table.do("GET", "/record") == json.loads(json.dumps(record.as_json()))
    story = table.do("GET", "/replay?seat=1")
    assert story["stops"][-1] == len(record.actions) and story["log"]
    middle = story["stops"][len(story["stops"]) // 2]
    frame = table.do("GET", f"/replay/{middle}?seat={match.history[middle].player}")
    assert frame["player"] == match.history[middle].player and "moves" not in frame["scene"]
    end = table.do("GET", f"/replay/{len(record.actions)}")
    assert [standing["score"] for standing in end["scene"]["standings"]] == record.outcome["scores"]
    a_roll = next(at for at, step in enumerate(match.history) if step.player < 0)
    assert [refusal(table.ask("GET", f"/replay/{at}"))[0] for at in (-1, a_roll)] == [404, 404]
    assert refusal(table.ask("GET", "/replay?seat=-1"))[0] == 422
    assert refusal(table.ask("GET", "/replay/last"))[0] == 422


def test_a_review_points_at_three_stops_of_the_replay_and_is_made_once(server, monkeypatch):
    table = Sitting.of(server, record_until(whole_game(SHORT_GAME), 40))
    table.do("POST", "/resign", 0)
    work, asked = server.hall.pool.review, []
    monkeypatch.setattr(server.hall.pool, "review", lambda record: asked.append(1) or work(record))
    with ThreadPoolExecutor(2) as friends:
        review, same = friends.map(lambda _: table.do("GET", "/review"), range(2))
    assert review == same and len(asked) == 1
    stops = table.do("GET", "/replay")["stops"]
    assert [position for position, _ in review["chances"]] == stops
    assert [move["step"] in stops for move in review["key_moves"]] == [True] * 3


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:-20], "truncated"),
        (lambda text: text.replace('"format": 1', '"format": 99'), "newer Pentapolis"),
        (lambda text: text.replace('"actions": [', '"actions": ["cheat", '), "Move 1 cannot"),
        (lambda text: "[" * 100_000, "not readable JSON"),
        (lambda text: " " * 8_000_001, "over the limit"),
    ],
)
def test_a_bad_record_is_refused_with_its_cause(server, spoil, cause):
    text = spoil(json.dumps(whole_game(SHORT_GAME).record().as_json()))
    headers = {"Content-Type": "application/json"}
    assert cause in refusal(server.http.post("/api/records", content=text, headers=headers))[1]


def test_the_players_are_told_when_the_host_exports_a_game_in_play(server):
    table = Sitting.at(server)
    assert table.do("POST", "/export", HOST)["outcome"] is None
    assert "exported" in table.first_update(1)["chat"][0]["text"]
