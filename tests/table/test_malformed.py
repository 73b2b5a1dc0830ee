"""Whatever is sent, the answer is a refusal with a cause and never a fault of the server's."""

import contextlib
import copy
import json
import socket

import pytest
from tests.table.sitting import HOST, SHORT_GAME, Sitting, record_until, refusal, whole_game
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from pentapolis.table import limits

ODD_VALUES = [None, True, -1, 10**40, float("nan"), "", "\x00", "\ud800", "é" * 300, [[]], {"": {}}]
ODD_PARTS = ["%00", "%ff", "-1", "9" * 5000, "..%2f..", "%F0%9F%8F%B0"]
BODIES = {
    "POST /api/tables": {
        "game": SHORT_GAME,
        "options": {"rotate_rows": True},
        "seats": [{"name": "Ada"}, {}],
    },
    "POST /api/me/keys": {"tables": {"id": ["token"]}, "name": "Ada"},
    "POST /api/me/whose": {"code": "ABCDE"},
    "POST /api/club/members": {"key": "key"},
    "POST /api/link": {"path": "/"},
    "POST {playing}/moves": {"step": 0, "actions": ["x"]},
    "POST {playing}/chat": {"text": "Hi", "to": 1},
    "PUT {playing}/seats/0/bot": {"bot": "clever"},
    "PUT {lobby}/lobby": {
        "step": 0,
        "seats": [0, None],
        "options": {"rotate_rows": True},
        "shuffle": False,
        "hints": True,
    },
}


def spoiled(value):
    """The value with each of its parts in turn replaced by each odd one. A list's first will do."""
    yield from ODD_VALUES
    keys = list(value)[:9] if isinstance(value, dict) else [0] if isinstance(value, list) else []
    for key in keys if value else ():
        for part in spoiled(value[key]):
            changed = copy.copy(value)
            changed[key] = part
            yield changed


def check(answer, sent):
    assert answer.status_code == 200 or refusal(answer)[0] < 500, sent


def send(server, method, path, body, token=None):
    headers = {"Content-Type": "application/json", "Authorization": f"Bearer {token}"}
    return server.http.request(method, path, content=json.dumps(body), headers=headers)


@pytest.mark.parametrize("route", BODIES)
def test_an_odd_value_anywhere_in_a_body(server, route):
    table = Sitting.at(server, ["Ada", {} if "lobby" in route else "Ben"])
    place = f"/api/tables/{table.id}"
    method, path = route.format(playing=place, lobby=place).split()
    token = table.tokens[HOST if method == "PUT" else 0]
    for body in spoiled(BODIES[route]):
        check(send(server, method, path, body, token), body)


def test_an_odd_value_anywhere_in_a_record(server):
    record = record_until(whole_game(SHORT_GAME), 3).as_json() | {"names": ["Ada", "Ben"]}
    record["content"] = dict(list(json.loads(json.dumps(record["content"])).items())[:1])
    for body in spoiled(record):
        check(answer := send(server, "POST", "/api/records", body), body)
        if answer.status_code == 200:
            table = Sitting(server, answer.json())
            table.look(0), table.do("POST", "/export", HOST)


def test_an_odd_part_in_a_path(server):
    table = Sitting.of(server, whole_game(SHORT_GAME).record())
    place = f"/api/tables/{table.id}"
    paths = ["/api/tables/*", "/static/*", "/rules/*", f"/rules/{SHORT_GAME}/*.svg", "/*"]
    paths += [f"{place}/replay/*", f"{place}/replay?seat=*", f"{place}/replay/0?seat=*"]
    for part in ODD_PARTS:
        for path in paths:
            check(server.http.get(path.replace("*", part)), path)
        check(table.ask("POST", f"/seats/{part}/token", HOST), part)


@pytest.mark.parametrize("path", ["/", "/static/theme.css"])
def test_a_socket_to_a_page_is_refused(server, path):
    with pytest.raises(InvalidStatus, match=r"40[34]"):
        connect(server.url.replace("http", "ws") + path, proxy=None)


@pytest.mark.parametrize("before", [b"", b"GET /health HTTP/1.1\r\nHost: localhost\r\n\r\n"])
def test_a_request_that_never_ends_loses_its_connection(server, monkeypatch, before):
    monkeypatch.setattr(limits, "SILENT_SECONDS", 0.1)
    with socket.create_connection(("127.0.0.1", server.port), timeout=20) as slow:
        slow.sendall(before + b"GET /hea")
        with contextlib.suppress(ConnectionResetError):
            while slow.recv(1000):
                pass


def test_headers_that_never_end_are_refused(server):
    with socket.create_connection(("127.0.0.1", server.port), timeout=20) as endless:
        endless.sendall(b"GET /health HTTP/1.1\r\nCookie: ".ljust(limits.HEADER_BYTES + 1, b"a"))
        assert b" 400 " in endless.recv(1000)
