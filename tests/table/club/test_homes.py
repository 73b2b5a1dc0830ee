"""The home page is told of changes, and asks for none."""

from tests.table.people import FROM_AFAR, Device, move, to_move
from tests.table.sitting import HOST


def test_the_lobby_follows_a_table_from_its_listing_to_its_end(own_server):
    with Device(own_server).at_home() as until:
        until(lambda mine, listed: not listed)
        ada = Device(own_server).start(rivals=[{}], listed=True)
        until(lambda mine, listed: listed and listed[0]["names"] == ["Ada", ""])
        tables = [ada, Device(own_server).join(ada, "Ben")]
        until(lambda mine, listed: listed[0]["status"] == "playing")
        first = ada.look()["player"]
        while move(to_move(tables))["player"] == first:
            pass
        until(lambda mine, listed: listed[0]["player"] != first)
        ada.do("DELETE", "", HOST)
        until(lambda mine, listed: not listed)
        ada.do("POST", "/restore", HOST)
        until(lambda mine, listed: listed)
        ada.do("POST", "/resign", "me")
        until(lambda mine, listed: not listed)


def test_ones_own_games_come_and_go_with_the_profile(server):
    laptop, phone = Device(server), Device(server)
    laptop.start(rivals=[{}])
    phone.pair_with(laptop)
    with phone.at_home() as until:
        until(lambda mine, listed: len(mine) == 1)
        table = laptop.start()
        until(lambda mine, listed: len(mine) == 2)
        table.do("POST", "/resign", "me")
        until(lambda mine, listed: "over" in [each["status"] for each in mine])
        laptop.do("DELETE", "/me")
        until(lambda mine, listed: not mine)


def test_a_stranger_is_sent_no_lobby(server):
    Device(server).start(rivals=[{}], listed=True)
    with Device(server, FROM_AFAR).at_home() as until:
        until(lambda mine, listed: not listed)
