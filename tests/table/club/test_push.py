"""Web Push, sent to a mock of a push service on loopback."""

import asyncio
import json
import os
import threading
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, HTTPServer

import http_ece
import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from tests.table.people import Device, friends, move, page_of, to_move
from tests.table.sitting import SHORT_GAME, eventually, refusal

from pentapolis.core.language import in_language
from pentapolis.core.registry import game_class
from pentapolis.table.club import push
from pentapolis.table.refusal import Refusal


class Service(HTTPServer):
    """Also holds the browser's half of the subscription."""

    status = 201

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.received, self.key, self.auth = (
            [],
            ec.generate_private_key(ec.SECP256R1()),
            os.urandom(16),
        )
        self.url = f"http://127.0.0.1:{self.server_port}/device"

    def subscription(self):
        public = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": public, "auth": self.auth}
        encoded = {name: urlsafe_b64encode(key).decode().rstrip("=") for name, key in keys.items()}
        return {"endpoint": self.url, "keys": encoded}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        self.server.received.append((self.headers, body))
        self.send_response(self.server.status)
        self.send_header("Location", self.server.url)
        self.end_headers()

    def do_GET(self):
        self.do_POST()

    def log_message(self, *args):
        pass


@pytest.fixture
def service():
    with Service() as running:
        threading.Thread(target=running.serve_forever, args=(0.01,), daemon=True).start()
        yield running
        running.shutdown()


@pytest.fixture
def trusted(service, monkeypatch):
    def only_the_mock(endpoint):
        assert endpoint == service.url

    monkeypatch.setattr(push, "check_endpoint", only_the_mock)
    monkeypatch.setattr(push, "AWAY_SECONDS", 0)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    return service


def sweep(server, processes=1):
    server.http.get("/health")  # it has started
    loop = server._server.servers[0].get_loop()
    sweeps = [push.Pusher(server.hall).sweep() for _ in range(processes)]
    for running in [asyncio.run_coroutine_threadsafe(one, loop) for one in sweeps]:
        running.result()


def test_a_player_whose_page_is_closed_is_told_once_and_only_their_device_can_read_it(
    own_server, trusted
):
    _, tables = friends(own_server, "Ada", "Ben")
    first = to_move(tables)
    (second,) = (table for table in tables if table is not first)
    second.server.do("PUT", "/me/push", **trusted.subscription())
    sweep(own_server)
    with page_of(second) as page:
        page.next()
        while first.look("me")["actions"]:
            move(first)
        sweep(own_server)
        assert trusted.received == []
    eventually(lambda: sweep(own_server, processes=3) or trusted.received)
    own_server.restart()
    sweep(own_server)

    ((headers, body),) = trusted.received
    message = json.loads(http_ece.decrypt(body, private_key=trusted.key, auth_secret=trusted.auth))
    title = game_class(SHORT_GAME).about.title
    assert message == {"title": "Your move", "body": title, "table": first.id}
    offered = urlsafe_b64decode(second.server.do("GET", "/me/push")["key"] + "=")
    signer = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), offered)
    token = headers["authorization"].removeprefix("vapid t=").partition(",")[0]
    assert jwt.decode(token, signer, ["ES256"], audience="http://127.0.0.1")["sub"]


def test_a_push_is_in_the_language_in_which_the_device_last_subscribed(server, trusted):
    device = to_move(friends(server, "Ada", "Ben")[1]).server
    for code in ("de", "pl"):
        device.http.headers["Accept-Language"] = code
        device.do("PUT", "/me/push", **trusted.subscription())
    eventually(lambda: sweep(server) or trusted.received)
    device.do("DELETE", "/me/push")
    ((_, body),) = trusted.received
    message = json.loads(http_ece.decrypt(body, private_key=trusted.key, auth_secret=trusted.auth))
    assert message["title"] == "Twój ruch"
    assert message["body"] == in_language("pl", game_class(SHORT_GAME).shown_about).title


def test_a_subscription_that_was_stored_without_a_language_is_written_to_in_english(service):
    assert (
        push._your_move(json.dumps(service.subscription()), SHORT_GAME, "t")["title"] == "Your move"
    )


@pytest.mark.parametrize(("status", "kept"), [(410, False), (500, True), (302, True)])
def test_a_lapsed_subscription_is_dropped_and_a_redirect_is_not_followed(
    server, trusted, status, kept
):
    trusted.status, device = status, to_move(friends(server, "Ada", "Ben")[1]).server
    device.do("PUT", "/me/push", **trusted.subscription())
    eventually(lambda: sweep(server) or trusted.received)
    eventually(lambda: device.do("GET", "/me")["devices"][0]["push"] == kept)
    assert len(trusted.received) == 1
    device.do("DELETE", "/me/push")


def test_a_subscription_elsewhere_or_with_bad_keys_is_refused(server, service, monkeypatch):
    device, wish = Device(server), service.subscription()
    device.start()
    assert "not at the push service" in refusal(device.ask("PUT", "/me/push", **wish))[1]
    monkeypatch.setattr(push, "check_endpoint", lambda endpoint: None)
    wish["keys"]["p256dh"] = "AAAA"
    assert refusal(device.ask("PUT", "/me/push", **wish))[0] == 422


def test_only_the_browsers_own_services_pass_the_check():
    for host in ("fcm.googleapis.com", "updates.push.services.mozilla.com", "web.push.apple.com"):
        push.check_endpoint(f"https://{host}/device")
        for other in (
            f"http://{host}/",
            f"https://{host}.example/",
            f"https://{host}@push.example/",
            f"https://push.example\\.{host}/",
            f"https://push.example/https://{host}/",
            f"https://{host}:8443/",
        ):
            with pytest.raises(Refusal):
                push.check_endpoint(other)
