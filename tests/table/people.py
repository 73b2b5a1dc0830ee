"""A person's browser as the server sees it: a cookie, and the requests that pages make."""

import json
import re
import time
from contextlib import contextmanager

import httpx
from tests.table.sitting import HOST, SHORT_GAME, Sitting
from websockets.sync.client import connect

FROM_AFAR = {"X-Forwarded-For": "192.0.2.7"}


class Device:
    """Stands in for the server in a `Sitting`, whose requests then carry its cookie."""

    def __init__(self, server, headers=None):
        self.url, self.headers = server.url, headers or {}
        # It shares the server's connections, which are closed with it.
        self.http = httpx.Client(
            base_url=server.url, timeout=120, headers=headers, transport=server.http._transport
        )
        self.page("/")

    @property
    def cookie(self):
        return "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())

    def page(self, path):
        """What the server writes into a page for its scripts."""
        text = self.http.get(path).text
        return json.loads(re.search(r'id="page-data">(.*?)</script>', text)[1])

    def ask(self, method, route, /, **body):
        return self.http.request(method, f"/api{route}", json=body or None)

    def do(self, method, route, /, **body):
        answer = self.ask(method, route, **body)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def keep(self, table_id, tokens, **about):
        self.do("POST", "/me/keys", tables={table_id: list(tokens)}, **about)
        return self.at(table_id)

    def at(self, table_id):
        """The table as this device's page works it. `"me"` is its first seat."""
        keys = self.page(f"/t/{table_id}")["keys"]
        table = Sitting(self, {"id": table_id, "seats": [], "host_token": keys["host"]})
        table.tokens["me"] = next(iter(keys["seats"]), None)
        return table

    def start(self, name="Ada", rivals=({"bot": "normal"},), game=SHORT_GAME, **extras):
        made = self.do("POST", "/tables", game=game, seats=[{"name": name}, *rivals], **extras)
        made = Sitting(self, made)
        return self.keep(made.id, [made.tokens[0], made.tokens[HOST]], name=name)

    def join(self, table, name):
        token = self.do("POST", f"/tables/{table.id}/seats", name=name)["token"]
        return self.keep(table.id, [token], name=name)

    def ids(self, which="mine"):
        return [table["id"] for table in self.do("GET", "/home")[which]]

    @contextmanager
    def at_home(self):
        """Gives what waits until the open home page has been sent lists that pass a test."""
        address = self.url.replace("http", "ws") + "/api/home/socket"
        headers = {**self.headers, "Cookie": self.cookie}
        with connect(address, proxy=None, additional_headers=headers) as socket:

            def until(holds):
                deadline = time.monotonic() + 60
                while not (
                    (sent := json.loads(socket.recv(deadline - time.monotonic()))) and holds(**sent)
                ):
                    pass

            yield until

    def pair_with(self, other):
        self.do("POST", "/me/devices", code=other.do("POST", "/me/pairing")["code"])


def friends(server, *names, **extras):
    """A device for each, and their views of a game that the first has made."""
    host, *guests = devices = [Device(server) for _ in names]
    table = host.start(names[0], [{}] * len(guests), **extras)
    joined = [guest.join(table, name) for guest, name in zip(guests, names[1:], strict=True)]
    return devices, [table, *joined]


def page_of(table):
    """The socket of a page on the table's device."""
    return table.watch("me", additional_headers={"Cookie": table.server.cookie})


def to_move(tables):
    return next(table for table in tables if table.look("me")["actions"])


def move(table):
    seen = table.look("me")
    return table.do("POST", "/moves", "me", step=seen["step"], actions=seen["actions"][:1])
