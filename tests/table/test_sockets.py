"""Updates, presence and chat."""

import json
import random
from types import SimpleNamespace

import pytest
from tests.table.sitting import GAMES, HOST, Sitting, eventually, refusal
from tests.table.updates import merged
from websockets.exceptions import ConnectionClosed

from pentapolis.table import limits
from pentapolis.table.play import scenes
from pentapolis.table.store import tables
from pentapolis.table.web.routes import sockets


@pytest.mark.parametrize("game", GAMES)
def test_a_page_that_follows_the_changes_shows_what_a_reloaded_one_does(server, game):
    table, rng = Sitting.at(server, game=game), random.Random(1)
    with table.watch(0) as page:
        play = merged(None, page.next("play"))
        for turn in range(24):
            step = table.move(rng)["step"]
            play = merged(play, page.next("play"))
            assert play["step"] == step
            if play["can_undo"] and turn % 2:
                table.do("POST", "/undo", 0, step=step)
                play = merged(play, page.next("play"))
            if turn % 4 == 3:
                reloaded = merged(None, table.first_update(0)["play"])
                # A notice is not sent again once its reader has acted.
                followed = [
                    {key: value for key, value in line.items() if key != "notice" or key in fresh}
                    for line, fresh in zip(play["log"], reloaded["log"], strict=True)
                ]
                assert play | {"log": followed} == reloaded
    assert play["log"]


def test_presence_follows_the_open_pages(server):
    table = Sitting.at(server)

    def online(page):
        return [seat["online"] for seat in page.next("room")["seats"]]

    with table.watch() as page:
        assert online(page) == [False, False]
        with table.watch(1):
            assert online(page) == [False, True]
        assert online(page) == [False, False]


def test_a_quiet_table_sends_heartbeats(server, monkeypatch):
    monkeypatch.setattr(sockets, "HEARTBEAT_SECONDS", 0.01)
    with Sitting.at(server).watch() as page:
        page.next()
        assert page.socket.recv(60) == "{}"
        assert "permessage-deflate" in page.socket.response.headers["Sec-WebSocket-Extensions"]


def test_a_whisper_reaches_two_seats_and_nobody_else_learns_of_it(own_server):
    table = Sitting.at(own_server, ["Ada", "Ben", "Cy"])
    public = {"name": "Ada", "text": "<b>Hello</b> all", "whisper": None}
    whisper = {"name": "Ada", "text": "Ally?", "whisper": [0, 1]}
    with table.watch(2) as third:
        third.next()
        table.do("POST", "/chat", 0, text="Ally?", to=1)
        table.do("POST", "/chat", 0, text="<b>Hello</b>\n\x07all\u202e")
        assert third.next() == {"chat": [public]}
    own_server.restart()
    heard = [table.first_update(who)["chat"] for who in (0, 1, 2, HOST, None)]
    assert heard == [[whisper, public]] * 2 + [[public]] * 3
    assert table.look()["step"] == 0


def test_a_whisper_does_not_show_in_when_the_table_last_changed(server, monkeypatch):
    def summary():
        return server.http.get("/api/home").json()

    table = Sitting.at(server, listed=True)
    before = summary()
    monkeypatch.setattr(tables, "time", SimpleNamespace(time=lambda: 1))
    table.do("POST", "/chat", 0, text="Ally?", to=1)
    assert summary() == before
    table.do("POST", "/chat", 0, text="Hello")
    assert summary() != before


def test_a_full_chat_loses_no_public_line_to_a_whisper(own_server, monkeypatch):
    monkeypatch.setattr(limits, "CHAT_KEPT", 2)
    table = Sitting.at(own_server, ["Ada", "Ben", "Cy"])
    for text, to in (("a", None), ("b", None), ("c", None), ("x", 2), ("d", 1), ("e", 1), ("f", 1)):
        table.do("POST", "/chat", 0, text=text, to=to)
    own_server.restart()
    heard = [
        "".join(line["text"] for line in table.first_update(who)["chat"]) for who in (None, 1, 2)
    ]
    assert heard == ["bc", "bcef", "bcx"]


def test_a_scene_is_drawn_once_for_a_crowd(server, monkeypatch):
    draw, seats = scenes.draw, []
    monkeypatch.setattr(scenes, "draw", lambda *given: seats.append(given[1]) or draw(*given))
    table = Sitting.at(server)
    with table.watch() as one, table.watch() as other:
        assert one.next("play") == other.next("play")
        table.move()
        assert one.next("play") == other.next("play")
    assert seats == [None, None]


def test_chat_has_limits(server, monkeypatch):
    table = Sitting.at(server)
    assert refusal(table.ask("POST", "/chat", text="Hi"))[0] == 401
    assert refusal(table.ask("POST", "/chat", 0, text="x" * 501))[0] == 422
    assert refusal(table.ask("POST", "/chat", 0, text="Hi", to=0))[0] == 422
    assert refusal(table.ask("POST", "/chat", 0, text="Hi", to=7))[0] == 404
    monkeypatch.setattr(limits, "CHAT_KEPT", 3)
    eventually(lambda: table.ask("POST", "/chat", 0, text="Flood").status_code == 429)
    table.do("POST", "/chat", 1, text="Last")
    server.hall.let_go(0)
    assert [line["text"] for line in table.first_update()["chat"]] == ["Flood", "Flood", "Last"]


def test_a_page_that_never_reads_holds_up_nobody(server, monkeypatch):
    table = Sitting.at(server)
    send = sockets.WebSocket.send_text
    with table.watch() as stuck, table.watch(0) as lively:
        stuck.next(), lively.next()
        port = stuck.socket.local_address[1]

        async def send_unless_stuck(socket, text):
            await (
                sockets.asyncio.Event().wait() if socket.client.port == port else send(socket, text)
            )

        monkeypatch.setattr(sockets.WebSocket, "send_text", send_unless_stuck)
        for _ in range(5):
            assert table.move()["step"] == lively.next("play")["step"]


@pytest.mark.parametrize("limit", ["SOCKETS_A_TABLE", "SOCKETS"])
def test_sockets_have_limits(own_server, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 1)
    table = Sitting.at(own_server)
    with table.watch() as first:
        first.next()
        assert table.first_update()["status"] in (429, 503)
        assert ("room" in table.first_update(0)) == (limit == "SOCKETS_A_TABLE")
    eventually(lambda: "room" in table.first_update())


@pytest.mark.parametrize("message", ["{}", b"bytes", json.dumps("x" * 5000)], ids=len)
def test_a_socket_takes_nothing_after_its_greeting(server, message):
    with Sitting.at(server).watch() as page, pytest.raises(ConnectionClosed):
        page.socket.send(message)
        eventually(lambda: not page.socket.recv(60))
