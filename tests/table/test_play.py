"""The four routes that scripts rely on, and undo."""

import random
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from tests.table.sitting import (
    GAMES,
    HOST,
    SHORT_GAME,
    Sitting,
    eventually,
    last_decision,
    record_until,
    refusal,
    whole_game,
)

from pentapolis.core.match import Match
from pentapolis.core.record import Record

every_game = pytest.mark.parametrize("game", GAMES)


def test_a_new_table_has_a_token_for_each_person_and_is_under_way(server):
    table = Sitting.at(server, ["Ada", {"bot": "greedy"}, "Cy"], options={})
    assert list(table.made) == ["id", "host_token", "seats"]
    assert [list(seat) for seat in table.made["seats"]] == [["token"], [], ["token"]]
    eventually(lambda: table.look()["player"] != 1)
    seen = table.look(table.look()["player"])
    assert list(seen) == ["step", "player", "view", "actions", "outcome"]
    assert seen["view"]["seat"] == seen["player"] and seen["actions"] and seen["outcome"] is None
    assert [table.look(who)["view"]["seat"] for who in (0, 2, HOST, None)] == [0, 2, None, None]
    assert table.look()["actions"] == []


def test_the_manuals_script_plays_a_bot_to_the_end_and_the_record_follows(server, monkeypatch):
    assert refusal(Sitting.at(server).ask("GET", "/record", HOST))[0] == 409
    manual = Path(__file__).parents[2] / "docs" / "http-api.md"
    script = manual.read_text(encoding="utf-8").split("```python")[1].split("```")[0]
    script = script.replace('"http://127.0.0.1:8525"', f"{server.url!r}, timeout=120")
    monkeypatch.setenv("no_proxy", "*")
    exec(script.replace("elasund", SHORT_GAME).replace("sleep(0.1)", "sleep(0.02)"), ran := {})
    ran["http"].close()
    table, seen = Sitting(server, ran["table"]), ran["seen"]
    assert seen["player"] is None
    record = Record.from_json(table.do("GET", "/record"))
    assert record.names == ["Ada", "Cog"] and record.bots == ["", "greedy"]
    assert Match.from_record(record).state.view(0) == seen["view"]
    assert record.outcome == seen["outcome"]
    assert refusal(table.ask("POST", "/moves", 0, step=seen["step"], actions=["x"]))[0] == 403


@every_game
def test_each_wrong_move_has_its_status_and_changes_nothing(server, game):
    table = Sitting.at(server, game=game)
    seat, body = table.next_move()
    before = table.look(seat)
    texts = whole_game(game).game.action_texts
    illegal = next(text for text in texts if text not in before["actions"])
    table.tokens["stranger"] = Sitting.at(server).tokens[0]
    for who, change, status in [
        (None, {}, 401),
        ("stranger", {}, 401),
        (1 - seat, {}, 403),
        (HOST, {}, 403),
        (seat, {"step": body["step"] + 1}, 409),
        (seat, {"step": -1}, 409),
        (seat, {"actions": [illegal]}, 422),
        (seat, {"actions": ["fly to the moon"]}, 422),
        (seat, {"actions": []}, 422),
        (seat, {"actions": [*body["actions"], "fly to the moon"]}, 422),
    ]:
        assert refusal(table.ask("POST", "/moves", who, **body | change))[0] == status, change
    assert refusal(table.ask("GET", "", "stranger"))[0] == 401
    assert table.look(seat) == before
    table.id = "0" * 24
    assert refusal(table.ask("POST", "/moves", seat, **body))[0] == 404
    assert refusal(table.ask("GET", ""))[0] == refusal(table.ask("GET", "/record"))[0] == 404


@every_game
def test_one_move_sent_from_many_tabs_has_one_effect(server, game):
    table = Sitting.at(server, game=game)
    seat, body = table.next_move()
    with ThreadPoolExecutor(6) as tabs:
        answers = list(tabs.map(lambda _: table.ask("POST", "/moves", seat, **body), range(6)))
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 5
    assert table.look()["step"] == body["step"] + 1


@every_game
def test_a_batch_cannot_reach_past_a_roll_or_a_rival(server, game):
    match = whole_game(game)
    steps, texts = match.history, match.record().actions
    at = next(at for at, step in enumerate(steps) if 0 <= step.player != steps[at + 1].player)
    table = Sitting.of(server, record_until(match, at))
    answer = table.ask("POST", "/moves", steps[at].player, step=0, actions=texts[at : at + 2])
    assert refusal(answer)[0] == 422
    assert table.do("POST", "/export", HOST)["actions"] == texts[:at]


@every_game
def test_undo_restores_the_view_but_never_passes_a_roll_a_reveal_or_a_rival(server, game):
    table, rng = Sitting.at(server, game=game), random.Random(0)
    for _ in range(20):
        seat, body = table.next_move(rng)
        before, history = table.look(seat), server.hall.live[table.id].match.history
        after = table.do("POST", "/moves", seat, **body)
        added = server.hall.live[table.id].match.history[len(history) :]
        final = len(added) > 1 or after["player"] != seat or any(e.reveals for e in added[0].events)
        undone = table.ask("POST", "/undo", seat, step=after["step"])
        if final:
            assert refusal(undone)[0] in (403, 422) and table.look(seat) == after
        else:
            assert undone.json() == before | {"step": after["step"] + 1}
            assert refusal(table.ask("POST", "/moves", seat, **body))[0] == 409
            table.do("POST", "/moves", seat, **body | {"step": after["step"] + 1})


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"game": "chess"}, "Unknown game 'chess'"),
        ({"options": {"speed": 3}}, "Unknown option 'speed'"),
        ({"seats": [{"name": "Ada"}]}, "2 to 4 players, not 1"),
        ({"seats": [{}, {"bot": "clever"}]}, "Unknown bot 'clever'"),
        ({"seats": [{}, {"bot": "tests.table.own_bots:First"}]}, "Unknown bot"),
        ({"seats": [{}, {"bot": "search:999s"}]}, "at most 2 seconds"),
        ({"seats": [{}, {"name": " \t"}]}, "'seats.1.name': It must not be blank"),
        ({"seats": [{}, {"name": "A" * 41}]}, "at most 40 characters"),
        ({"seats": "two"}, "'seats'"),
        ({"content": "cards.csv"}, "'content'"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(server, change, cause):
    body = {"game": SHORT_GAME, "seats": [{}, {}]} | change
    status, text = refusal(server.http.post("/api/tables", json=body))
    assert status == 422 and cause in text


@pytest.mark.parametrize(
    ("body", "kind", "status"),
    [
        (b'{"step": 0, "actions": ["x"]}', "text/plain", 415),
        (b"step=0", "application/x-www-form-urlencoded", 415),
        (b'{"step": 0, "act', "application/json", 400),
        (b"\xff\xfe", "application/json", 400),
        (b'{"step": 0, "actions": ["\\ud800"]}', "application/json", 400),
        (b'{"actions": ' + b"[" * 5000 + b"]" * 5000 + b"}", "application/json", 400),
        (b"[]", "application/json", 422),
        (b'{"step": true, "actions": ["x"]}', "application/json", 422),
        (b'{"step": 0, "actions": [3]}', "application/json", 422),
        (b" " * 70_000, "application/json", 413),
        ([b" " * 7_000] * 10, "application/json", 413),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_a_malformed_move_is_refused(server, body, kind, status):
    table = Sitting.at(server)
    headers = {"Authorization": f"Bearer {table.tokens[0]}", "Content-Type": kind}
    answer = server.http.post(f"/api/tables/{table.id}/moves", content=body, headers=headers)
    assert refusal(answer)[0] == status


@every_game
def test_a_hint_is_a_legal_move_with_a_reason(server, game):
    match = whole_game(game)
    table = Sitting.of(server, record_until(match, last_decision(match)))
    seat = table.look()["player"]
    hint = table.do("POST", "/hint", seat, step=0)
    assert hint["reason"]
    assert refusal(table.ask("POST", "/hint", 1 - seat, step=0))[0] == 403
    table.do("POST", "/moves", seat, step=0, actions=hint["actions"])


def test_hints_can_be_turned_off(server):
    table = Sitting.at(server, hints=False)
    seat = table.look()["player"]
    assert refusal(table.ask("POST", "/hint", seat, step=0)) == (
        403,
        "Hints are off at this table.",
    )
    assert not table.first_update(seat)["play"]["can_hint"]
