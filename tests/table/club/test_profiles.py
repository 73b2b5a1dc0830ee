"""Being the same person tomorrow, and on another device."""

import httpx
import pytest
from tests.table.people import Device, friends, move, page_of, to_move
from tests.table.running import ServerThread
from tests.table.sitting import HOST, Sitting, refusal

from pentapolis.table import limits
from pentapolis.table.club.signing_in import device_label
from pentapolis.table.store import schema


def test_a_visit_sets_a_cookie_that_scripts_cannot_read_and_stores_nothing(own_server):
    cookie = own_server.http.get("/").headers["set-cookie"].lower()
    assert "httponly" in cookie and "samesite=lax" in cookie and "max-age=34560000" in cookie
    assert "secure" not in cookie
    own_server.http.post("/api/me/keys", json={"tables": {"nowhere": ["a token"]}})
    assert own_server.run_sql("SELECT * FROM players") == []


def test_the_cookie_is_secure_over_https_and_is_not_another_servers(server, tmp_path):
    with ServerThread(tmp_path / "data", public_url="https://example.org") as other:
        cookie = other.http.get("/", headers={"Host": "example.org"}).headers["set-cookie"]
    assert "Secure" in cookie
    assert cookie.split("=")[0] != Device(server).cookie.split("=")[0]


def test_the_home_page_lists_your_games_with_those_that_await_you_first(server):
    (ada, ben), tables = friends(server, "Ada", "Ben")
    awaited = to_move(tables).server
    later = [device.start(rivals=[{}]).id for device in (ada, ben)]
    mine = awaited.do("GET", "/home")["mine"]
    assert [(table["id"], table["your_move"]) for table in mine] == [
        (tables[0].id, True),
        (later[awaited is ben], False),
    ]
    tables[0].do("DELETE", "", HOST)
    assert tables[0].id not in ben.ids()
    assert [table["removed"] for table in ada.do("GET", "/home")["mine"]].count(True) == 1
    assert Device(server).ids() == []


def test_a_handle_works_only_with_its_holders_cookie(server):
    table = Device(server).start(rivals=[{"name": "Ben"}])
    assert table.look("me")["view"]["seat"] == 0
    other = Device(server)
    other.start()
    for stranger in (server, other):
        stolen = Sitting(stranger, table.made)
        stolen.tokens["me"] = table.tokens["me"]
        assert refusal(stolen.ask("GET", "", "me"))[0] == 401
        assert refusal(stolen.ask("DELETE", "", HOST))[0] == 401
        assert stolen.first_update("me")["room"]["seat"] is None


def test_without_cookies_the_tokens_themselves_are_the_keys(server):
    table = Sitting.at(server)
    given = {table.id: [table.tokens[HOST], table.tokens[1], "not a token"]}
    answer = httpx.post(f"{server.url}/api/me/keys", json={"tables": given}, trust_env=False)
    keys = {"seats": [table.tokens[1]], "host": table.tokens[HOST], "borrowed": []}
    assert answer.json() == {"kept": False, "tables": {table.id: keys}}


def test_a_pairing_code_works_once_and_not_late_and_brings_a_devices_games_along(
    server, monkeypatch
):
    laptop, phone = Device(server), Device(server)
    ids = {laptop.start("Ada").id, phone.start("Me").id}
    code, old_cookie = laptop.do("POST", "/me/pairing")["code"], phone.cookie
    assert phone.do("POST", "/me/whose", code=code) == {"name": "Ada"}
    phone.do("POST", "/me/devices", code=code)
    assert set(phone.ids()) == set(laptop.ids()) == ids and phone.cookie != old_cookie
    assert refusal(Device(server).ask("POST", "/me/devices", code=code))[0] == 403
    monkeypatch.setattr(limits, "PAIRING_MINUTES", 0)
    code = laptop.do("POST", "/me/pairing")["code"]
    assert refusal(Device(server).ask("POST", "/me/devices", code=code))[0] == 403


def test_a_recovery_code_brings_it_all_back_and_no_secret_is_stored(own_server):
    lost = Device(own_server)
    table = lost.start()
    old, code = (lost.do("POST", "/me/recovery")["code"] for _ in range(2))
    own_server.restart()
    found = Device(own_server)
    assert refusal(found.ask("POST", "/me/devices", code=old))[0] == 403
    found.do("POST", "/me/devices", code=f" {code.lower().replace('-', ' ').replace('0', 'o')}")
    assert found.at(table.id).look("me")["view"]["seat"] == 0
    stored = repr([own_server.run_sql(f"SELECT * FROM {name}") for name in schema.whole().tables])
    for secret in (code, code.replace("-", ""), found.cookie.split("=")[1]):
        assert secret not in stored


def test_a_device_that_is_signed_out_loses_its_open_page_on_any_process(own_server, tmp_path):
    laptop, phone = Device(own_server), Device(own_server)
    table_id = laptop.start(rivals=[{"name": "Ben"}]).id
    phone.pair_with(laptop)
    (device,) = (one["id"] for one in laptop.do("GET", "/me")["devices"] if not one["is_this"])
    stranger = Device(own_server)
    stranger.start()
    assert refusal(stranger.ask("DELETE", f"/me/devices/{device}"))[0] == 404
    table, database = phone.at(table_id), own_server.settings.database
    with ServerThread(tmp_path / "other", database=database) as other:
        phone.url = other.url if database else own_server.url
        with page_of(table) as page:
            assert page.next("room")["seat"] == 0
            table.look("me")
            laptop.do("DELETE", f"/me/devices/{device}")
            assert page.next("status") == 401
        with page_of(table) as page:
            assert page.next("room")["seat"] is None
    assert phone.ids() == [] and refusal(table.ask("GET", "", "me"))[0] == 401
    assert laptop.ids() == [table_id]


def test_a_seat_whose_link_was_opened_can_be_given_back_but_not_ones_own(server):
    table, nosy, ben = Sitting.at(server), Device(server), Device(server)
    borrowed, own = (
        device.keep(table.id, [table.tokens[1]], borrowed=device is nosy) for device in (nosy, ben)
    )
    borrowed.do("DELETE", "/keys", "me")
    assert nosy.ids() == [] and table.look(1)["view"]["seat"] == 1
    assert refusal(own.ask("DELETE", "/keys", "me"))[0] == 409


def test_a_profile_is_exported_and_deleted_and_leaves_nobody_waiting(server):
    (ada, ben), (shared, bens) = friends(server, "Ada", "Ben")
    move(to_move([shared, bens]))
    alone, lobby = ada.start(), ben.start("Ben", [{}, {}])
    ada.join(lobby, "Ada")
    exported = ada.do("GET", "/me/export")
    assert exported["name"] == "Ada"
    assert {table["id"] for table in exported["tables"]} == {shared.id, alone.id, lobby.id}

    ada.do("DELETE", "/me")
    assert refusal(ada.ask("GET", "/me"))[0] == 403 and ada.ids() == []
    assert refusal(alone.ask("GET", ""))[0] == 404
    assert bens.look("me")["outcome"]["winners"] == [1]
    assert [seat["name"] for seat in lobby.first_update()["room"]["seats"]] == ["Ben", "", ""]


@pytest.mark.parametrize(
    ("agent", "label"),
    [
        ("Mozilla/5.0 (iPhone; CPU iPhone OS 15_4 like Mac OS X) Safari/604.1", "Safari · iPhone"),
        ("Mozilla/5.0 (Linux; Android 10; K) Chrome/130 Mobile Safari/537", "Chrome · Android"),
        ("Mozilla/5.0 (Windows NT 10.0) Chrome/130 Safari/537.36 Edg/130", "Edge · Windows"),
        ("<script>", ""),
    ],
)
def test_a_device_is_known_by_its_browser_and_system(agent, label):
    assert device_label(agent) == label
