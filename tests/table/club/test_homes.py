"""The home page is told of changes, and asks for none."""

from tests.table.people import FROM_AFAR, Device, friends, move, to_move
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


def test_the_lobby_shows_a_tables_clock_as_its_host_changes_it(own_server):
    ada = Device(own_server).start(rivals=[{}], listed=True, clock={"days": 3})
    with Device(own_server).at_home() as until:
        until(lambda mine, listed: listed[0]["clock"] == {"days": 3})
        step = ada.first_update()["room"]["lobby_step"]
        house = {"options": {}, "shuffle": False, "hints": True, "clock": {"days": 1}}
        ada.do("PUT", "/lobby", HOST, step=step, seats=[0, None], **house)
        until(lambda mine, listed: listed[0]["clock"] == {"days": 1})


def test_a_game_in_which_a_bot_plays_for_you_says_so_and_comes_first(server):
    (ada, ben), (table, _) = friends(server, "Ada", "Ben")
    table.do("PUT", "/seats/1/bot", HOST, bot="easy")
    ben.start(rivals=[{}])
    assert [each["stood_in"] for each in ben.do("GET", "/home")["mine"]] == [True, False]
    assert [each["stood_in"] for each in ada.do("GET", "/home")["mine"]] == [False]
