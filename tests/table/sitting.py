"""A table as the scripts of its players, its host and a stranger see it."""

import json
import random
import time
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cache

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

import pentapolis
from pentapolis.bots.play import play_game

GAMES = pentapolis.list_games()
SHORT_GAME = "micro-architects"
HOST = "host"
PATIENCE = 120


def eventually(condition):
    """The first true result of `condition`."""
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


def refusal(answer):
    """The status and the text of an error, which is all that its body may hold."""
    assert list(answer.json()) == ["error"], answer.text
    return answer.status_code, answer.json()["error"]


@cache
def whole_game(game_id, players=2, seed=1):
    return play_game(pentapolis.load(game_id, players), ["greedy"] * players, seed, watched=True)


def record_until(match, length):
    record = match.record()
    return replace(record, actions=record.actions[:length], outcome=None)


def last_decision(match):
    return max(at for at, step in enumerate(match.history) if step.player >= 0)


class Sitting:
    """`who` is a seat's number, `HOST`, or `None` for a stranger."""

    def __init__(self, server, made):
        self.server, self.made, self.id = server, made, made["id"]
        self.tokens = {seat: given.get("token") for seat, given in enumerate(made["seats"])}
        self.tokens |= {HOST: made["host_token"], None: None}

    @classmethod
    def at(cls, server, seats=("Ada", "Ben"), game=SHORT_GAME, **extras):
        return cls(server, server.create(game, seats, **extras))

    @classmethod
    def of(cls, server, record):
        return cls(server, server.open_record(record))

    def ask(self, method, route, who=None, /, **body):
        token = self.tokens[who]
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        path = f"/api/tables/{self.id}{route}"
        return self.server.http.request(method, path, headers=headers, json=body or None)

    def do(self, method, route, who=None, /, **body):
        answer = self.ask(method, route, who, **body)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def look(self, who=None):
        return self.do("GET", "", who)

    def next_move(self, rng=random):
        """The acting seat and a body that is legal for it."""
        seat = self.look()["player"]
        seen = self.look(seat)
        return seat, {"step": seen["step"], "actions": [rng.choice(seen["actions"])]}

    def move(self, rng=random):
        seat, body = self.next_move(rng)
        return self.do("POST", "/moves", seat, **body)

    def await_turn(self, seat):
        """What the seat sees once it can act, or the game is over."""
        return eventually(
            lambda: seen if (seen := self.look(seat))["actions"] or seen["outcome"] else None
        )

    @contextmanager
    def watch(self, who=None, **options):
        url = f"{self.server.url.replace('http', 'ws')}/api/tables/{self.id}/socket"
        with connect(url, proxy=None, open_timeout=PATIENCE, max_size=None, **options) as socket:
            token = self.tokens[who]
            with suppress(ConnectionClosed):  # a refusal, which can still be read
                socket.send(json.dumps({"tokens": [token] if token else [], "looking_as": token}))
            yield Watching(socket)

    def first_update(self, who=None):
        with self.watch(who) as page:
            return page.next()


class Watching:
    def __init__(self, socket):
        self.socket = socket

    def next_text(self):
        """The next message that is not a heartbeat."""
        return eventually(lambda: (text := self.socket.recv(PATIENCE)) != "{}" and text)

    def next(self, part=None):
        """The next update, or that part of the next one that has it."""
        if part is None:
            return json.loads(self.next_text())
        return eventually(lambda: self.next().get(part))
