"""Hosts, origins, headers, tokens and limits."""

import re
import socket
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from tests.table.people import FROM_AFAR
from tests.table.running import ServerThread
from tests.table.sitting import HOST, SHORT_GAME, Sitting, refusal
from websockets.exceptions import InvalidStatus

from pentapolis.table import addresses, limits, serve
from pentapolis.table.club import keys
from pentapolis.table.settings import Settings
from pentapolis.table.store import schema
from pentapolis.table.web.guard import from_owner
from pentapolis.table.web.routes import home


def status_for(server, **headers):
    return server.http.get("/health", headers=headers).status_code


def test_only_our_own_host_names_are_answered(server):
    for host in ("localhost", "LOCALHOST:1", "127.0.0.1:80", "[::1]:8525"):
        assert status_for(server, Host=host) == 200
    for host in ("evil.example", "localhost.evil.example", "a@localhost", "192.168.1.9", "[", ""):
        assert status_for(server, Host=host) == 400, host


def test_on_a_network_private_addresses_are_answered_and_links_use_one(tmp_path, monkeypatch):
    monkeypatch.setattr(home, "lan_addresses", lambda host: ["192.168.1.9"])
    with ServerThread(tmp_path / "data", host="0.0.0.0") as server:
        assert status_for(server, Host="192.168.1.9:8525") == 200
        assert status_for(server, Host="evil.example") == 400
        link = server.http.post("/api/link", json={"path": "/t/abc"}).json()
    assert link["url"] == f"http://192.168.1.9:{server.port}/t/abc" and not link["local_only"]


def test_a_link_says_when_only_this_computer_can_open_it(server):
    link = server.http.post("/api/link", json={"path": "/t/abc#seat=x"}).json()
    assert link["local_only"] and link["qr"].startswith("<svg")


@pytest.mark.parametrize("origin", ["http://evil.example", "null", "http://127.0.0.1:1"])
def test_a_foreign_origin_is_refused_on_sockets_too(server, origin):
    table = Sitting.at(server)
    assert status_for(server, Origin=origin) == 403
    assert status_for(server, Origin=server.url) == 200
    with pytest.raises(InvalidStatus, match="403"), table.watch(origin=origin):
        pass


def test_behind_a_proxy_every_link_has_the_prefix(tmp_path):
    with ServerThread(
        tmp_path / "data", public_url="https://example.org/games", open=True
    ) as server:
        table = Sitting.at(server)
        assert status_for(server, Host="example.org", Origin="https://example.org") == 200
        assert status_for(server, Host="example.com") == 400
        for page in ("/", f"/t/{table.id}", f"/rules/{SHORT_GAME}"):
            text = server.http.get(page).text
            assert server.http.get(f"/games{page}").text == text
            for path in re.findall(r'(?:href|src)="([^"#]+)', text):
                assert path.startswith("/games/") and server.http.get(path).status_code == 200
        link = server.http.post("/games/api/link", json={"path": "/t/abc"}).json()
        assert link["url"] == "https://example.org/games/t/abc"


@pytest.mark.parametrize(
    ("change", "public_url", "owner"),
    [
        ({}, "", True),
        ({}, "https://example.org", False),
        ({"client": ("192.168.1.9", 1)}, "", False),
        ({"headers": [(b"host", b"192.168.1.9")]}, "", False),
        ({"headers": [(b"host", b"localhost"), (b"x-forwarded-for", b"127.0.0.1")]}, "", False),
        ({"http_version": "1.0"}, "", False),
    ],
)
def test_the_owner_is_whoever_is_at_the_machine_with_no_proxy(tmp_path, change, public_url, owner):
    scope = {"client": ("127.0.0.1", 1), "headers": [(b"host", b"localhost:8525")]}
    assert from_owner(scope | change, Settings(tmp_path, public_url=public_url)) == owner


def test_pages_are_compressed_and_allow_nothing_from_outside(server):
    headers = server.http.get("/").headers
    policy = headers["content-security-policy"]
    assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy and "*" not in policy and "http" not in policy
    assert headers["referrer-policy"] == "same-origin" and headers["content-encoding"] == "gzip"
    assert (
        server.http.get(f"/api/tables/{Sitting.at(server).id}").headers["cache-control"]
        == "no-store"
    )


def test_no_token_reaches_the_disk(server):
    table = Sitting.at(server, ["Ada", {}])
    joined = table.do("POST", "/seats", name="Ben", key="a key of this browser")["token"]
    rows = [server.run_sql(f"SELECT * FROM {name}") for name in schema.whole().tables]
    stored = repr(rows).encode()
    assert table.id.encode() in stored
    for secret in (table.tokens[0], table.tokens[HOST], joined, "a key of this browser"):
        assert secret.encode() not in stored and len(secret) > 20


def test_a_stranger_cannot_list_tables(server):
    table = Sitting.at(server)
    assert refusal(server.http.get("/api/tables"))[0] == 405
    assert table.id not in server.http.get("/").text
    assert server.http.get("/api/home").json() == {"mine": [], "listed": []}


def test_tables_have_limits(own_server, monkeypatch):
    def create(**extras):
        body = {"game": SHORT_GAME, "seats": [{}, {}]}
        return own_server.http.post("/api/tables", json=body, **extras).status_code

    own_server.hall.rates.new_tables = limits.Rate("new tables", 2, 3600)
    member = {**FROM_AFAR, "Authorization": f"Bearer {own_server.store.read(keys.stored).member}"}
    assert [create(headers=member) for _ in range(3)] == [200, 200, 429]
    monkeypatch.setattr(limits, "LIVE_TABLES", 1)
    with Sitting.at(own_server).watch() as page:
        page.next()
        assert create() == 503
    monkeypatch.undo()
    monkeypatch.setattr(limits, "STORED_TABLES", 4)
    assert [create(), create()] == [200, 503]


def test_a_rate_refills_with_time(monkeypatch):
    monkeypatch.setattr(limits, "monotonic", lambda: now)
    rate, now = limits.Rate("taps", 2, 10), 0
    rate.spend("a"), rate.spend("a"), rate.spend("b")
    with pytest.raises(limits.Refusal, match="Too many taps: the limit is 2 in 10 seconds"):
        rate.spend("a")
    now = 5
    rate.spend("a")


@pytest.mark.parametrize(
    ("contained", "reachable"), [(True, ["192.168.1.9"]), (False, ["172.17.0.2", "192.168.1.9"])]
)
def test_a_containers_inner_address_is_never_offered(monkeypatch, contained, reachable):
    cards = {
        f"eth{at}": [SimpleNamespace(family=socket.AF_INET, address=address)]
        for at, address in enumerate(["172.17.0.2", "192.168.1.9"])
    }
    monkeypatch.setattr("psutil.net_if_addrs", lambda: cards)
    monkeypatch.setattr("psutil.net_if_stats", dict)
    monkeypatch.setattr(addresses, "in_container", lambda: contained)
    assert addresses.lan_addresses("0.0.0.0") == reachable


def test_through_a_mapped_port_a_link_names_what_the_browser_used(tmp_path, monkeypatch):
    monkeypatch.setattr(home, "lan_addresses", lambda host: ["192.168.1.9"])
    with ServerThread(tmp_path / "data", host="0.0.0.0") as server:
        near, far = (
            server.http.post("/api/link", json={"path": "/t/abc"}, headers={"Host": host}).json()
            for host in ("localhost:1", "192.168.7.7:1")
        )
    assert near["url"] == "http://localhost:1/t/abc" and near["local_only"] and near["lan"]
    assert far["url"] == "http://192.168.7.7:1/t/abc" and not far["local_only"]


def test_listening_on_every_ipv6_address_takes_the_ipv4_ones_that_links_name(monkeypatch):
    asked = {}
    monkeypatch.setattr(socket, "has_dualstack_ipv6", lambda: True)
    monkeypatch.setattr(socket, "create_server", lambda _, **how: asked.update(how) or Mock())
    serve._listen("::", 0)
    assert asked["dualstack_ipv6"]
