"""The club's key, its lobby, and what its owner may do."""

import pytest
from tests.table.people import FROM_AFAR, Device, friends, page_of
from tests.table.running import ServerThread
from tests.table.sitting import HOST, SHORT_GAME, Sitting, refusal, whole_game

from pentapolis.table.club import keys

WISH = {"game": SHORT_GAME, "seats": [{"name": "Ada"}, {}]}


def admitted(server, key):
    device = Device(server, FROM_AFAR)
    device.do("POST", "/club/members", key=key)
    return device


def test_from_afar_a_table_needs_the_key_but_a_seat_does_not(server):
    stranger, key = Device(server, FROM_AFAR), server.store.read(keys.stored).member
    assert refusal(stranger.ask("POST", "/tables", **WISH))[0] == 403
    record = whole_game(SHORT_GAME).record().as_json()
    assert refusal(stranger.ask("POST", "/records", **record))[0] == 403
    assert refusal(stranger.ask("POST", "/club/members", key="é" + key))[0] == 403
    assert key not in stranger.http.get("/").text

    table = admitted(server, key).start(rivals=[{}])
    assert stranger.join(table, "Ben").look("me")["view"]["seat"] == 1
    assert refusal(stranger.ask("POST", "/tables", **WISH))[0] == 403
    script = {**FROM_AFAR, "Authorization": f"Bearer {key}"}
    assert server.http.post("/api/tables", json=WISH, headers=script).status_code == 200


def test_an_open_club_needs_no_key_and_still_has_one_owner(tmp_path):
    with ServerThread(tmp_path / "data", open=True) as server:
        table = Device(server, FROM_AFAR).start(listed=True)
        stranger = Device(server, FROM_AFAR)
        assert stranger.ids("listed") == [table.id]
        assert refusal(stranger.ask("DELETE", f"/club/tables/{table.id}"))[0] == 403


def test_a_changed_key_lets_nobody_else_in_and_members_stay(server):
    known = server.store.read(keys.stored)
    member, owner = admitted(server, known.member), admitted(server, known.owner)
    owner.do("POST", "/club/key")
    assert refusal(Device(server).ask("POST", "/club/members", key=known.member))[0] == 403
    admitted(server, owner.do("GET", "/club")["key"])
    member.start()
    server.store.write(keys.change_owner_key)
    assert refusal(owner.ask("GET", "/club"))[0] == 403


def test_only_listed_tables_are_in_the_lobby_and_only_for_members(server):
    host, member = Device(server), Device(server)
    unlisted, listed = (host.start(rivals=[{}], listed=wish) for wish in (False, True))
    assert member.ids("listed") == [listed.id] and Device(server, FROM_AFAR).ids("listed") == []
    assert member.do("GET", "/home")["listed"][0]["names"] == ["Ada", ""]

    ben = Device(server).join(listed, "Ben")
    assert refusal(ben.ask("PUT", "/listed", "me", listed=False))[0] == 403
    unlisted.do("PUT", "/listed", HOST, listed=True)
    shown = [(table["id"], table["status"]) for table in member.do("GET", "/home")["listed"]]
    assert shown == [(unlisted.id, "lobby"), (listed.id, "playing")]
    ben.do("POST", "/resign", "me")
    unlisted.do("PUT", "/listed", HOST, listed=False)
    assert member.ids("listed") == []


@pytest.mark.parametrize(
    ("method", "route", "body"),
    [
        ("GET", "/club", {}),
        ("POST", "/club/key", {}),
        ("DELETE", "/club/players/anyone", {}),
        ("DELETE", "/club/tables/any", {}),
        ("DELETE", "/club/tables/any/messages", {"name": "Ada", "text": "Hello"}),
    ],
)
def test_only_the_owner_may(server, method, route, body):
    member = admitted(server, server.store.read(keys.stored).member)
    assert refusal(member.ask(method, route, **body))[0] == 403


def test_the_owner_removes_a_message_from_open_pages_and_a_table_for_good(server):
    owner, (_, (ada, ben)) = Device(server), friends(server, "Ada", "Ben")
    for text, to in (("Hello", None), ("Rude", 0), ("Rude", None)):
        ben.do("POST", "/chat", "me", text=text, to=to)
    with page_of(ada) as page:
        assert len(page.next("chat")) == 3
        owner.do("DELETE", f"/club/tables/{ada.id}/messages", name="Ben", text="Rude")
        assert page.next("unsaid") == [2]
    assert [line["text"] for line in ada.first_update()["chat"]] == ["Hello"]
    owner.do("DELETE", f"/club/tables/{ada.id}")
    assert refusal(ada.ask("GET", ""))[0] == 404
    assert refusal(ada.ask("POST", "/restore", HOST))[0] == 401


def test_a_removed_player_loses_their_membership_and_their_tokens(server):
    owner, pest = Device(server), admitted(server, server.store.read(keys.stored).member)
    table = Sitting.at(server, ["Ada", "100% Pest", "Cy"])
    pest.keep(table.id, [table.tokens[1]], name="100% Pest")
    found = owner.http.get("/api/club", params={"find": "0% p"}).json()
    assert [one["id"] for one in found["tables"]] == [table.id]
    (player,) = found["players"]
    owner.do("DELETE", f"/club/players/{player['id']}")
    assert refusal(pest.ask("POST", "/tables", **WISH))[0] == 403
    assert refusal(table.ask("GET", "", 1))[0] == 401
    assert table.first_update()["room"]["seats"][1]["resigned"]
