"""The lobby, stand-ins, resigning, rematches and what only the host may do."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from tests.every_game import a_choice, each_game
from tests.table.people import Device, friends
from tests.table.sitting import (
    HOST,
    SHORT_GAME,
    Sitting,
    eventually,
    last_decision,
    record_until,
    refusal,
    whole_game,
)

from pentapolis.core.record import Record
from pentapolis.table.play.scenes import draw

KEY = "a key of this one browser"
HOUSE = {"options": {}, "shuffle": False, "hints": True}


def join(table, name, **extras):
    table.tokens[name] = table.do("POST", "/seats", name=name, **extras)["token"]


def names(table):
    return [seat["name"] for seat in table.first_update()["room"]["seats"]]


def arrange(table, seats, **changes):
    lobby = {"step": table.look()["step"], **HOUSE}
    return table.ask("PUT", "/lobby", HOST, seats=seats, **lobby | changes)


def test_the_game_waits_for_its_open_seat_and_then_begins(server):
    table = Sitting.at(server, ["Ada", {}])
    assert table.made["seats"][1] == {}
    assert table.look(0) == {
        "step": 0,
        "player": None,
        "view": None,
        "actions": [],
        "outcome": None,
    }
    assert refusal(table.ask("POST", "/moves", 0, step=0, actions=["x"]))[0] == 403
    join(table, "ada")
    assert table.look("ada")["view"]["seat"] == 1 and table.look()["player"] is not None
    assert names(table) == ["Ada", "ada 2"]
    assert refusal(table.ask("POST", "/seats", name="Late"))[0] == 409


def test_repeated_joins_give_one_seat(server):
    table = Sitting.at(server, ["Ada", {}, {}])
    with ThreadPoolExecutor(5) as tabs:
        joins = list(tabs.map(lambda _: table.do("POST", "/seats", name="Ben", key=KEY), range(5)))
    assert len({joined["token"] for joined in joins}) == 1
    assert table.do("POST", "/seats", 0, name="Ada again")["token"] == table.tokens[0]
    assert names(table) == ["Ada", "Ben", ""]


def test_a_race_for_the_last_seat_has_one_winner(server):
    table = Sitting.at(server, ["Ada", {}])
    with ThreadPoolExecutor(6) as racers:
        answers = list(racers.map(lambda name: table.ask("POST", "/seats", name=name), "uvwxyz"))
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 5


def test_the_host_rearranges_the_lobby_and_starts_it(server):
    table = Sitting.at(server, ["Ada", {}, {}, {}])
    join(table, "Ben")
    join(table, "Gatecrasher")
    assert refusal(arrange(table, [0, 1], step=0))[0] == 409
    assert refusal(arrange(table, [0, 0]))[0] == refusal(arrange(table, [0]))[0] == 422
    assert refusal(arrange(table, [0, "os:system"]))[0] == 422
    assert (
        arrange(table, [1, 0, "easy"], options={"rotate_rows": False}, start=True).status_code
        == 200
    )
    assert names(table) == ["Ben", "Ada", "Cog"]
    assert table.look(0)["view"]["seat"] == 1
    assert table.do("POST", "/export", HOST)["options"]["rotate_rows"] is False
    assert refusal(table.ask("GET", "", "Gatecrasher"))[0] == 401
    assert refusal(arrange(table, [0, 1]))[0] == 409


def test_shuffled_seats_keep_their_names_and_tokens(server):
    def seat_of_ada():
        table = Sitting.at(server, ["Ada", "Ben", {}], shuffle=True)
        join(table, "Cy")
        seat = table.look(0)["view"]["seat"]
        assert names(table)[seat] == "Ada"
        return seat

    eventually(lambda: seat_of_ada() != 0)


@pytest.mark.parametrize(
    ("method", "route", "body"),
    [
        ("DELETE", "", {}),
        ("POST", "/restore", {}),
        ("POST", "/export", {}),
        ("POST", "/seats/1/token", {}),
        ("PUT", "/seats/1/bot", {"bot": "easy"}),
        ("DELETE", "/seats/1/bot", {}),
        ("PUT", "/lobby", {"step": 0, "seats": [0, 1], **HOUSE}),
    ],
)
def test_only_the_host_may(server, method, route, body):
    table = Sitting.at(server)
    table.tokens["other host"] = Sitting.at(server).tokens[HOST]
    statuses = [
        refusal(table.ask(method, route, who, **body))[0] for who in (None, "other host", 0)
    ]
    assert statuses == [401, 401, 403]


def test_a_bot_stands_in_until_the_player_takes_the_seat_back(server):
    table = Sitting.at(server)
    absent = table.look()["player"]
    table.do("PUT", f"/seats/{absent}/bot", HOST, bot="normal")
    table.await_turn(1 - absent)
    table.do("DELETE", f"/seats/{absent}/bot", absent)
    while table.look()["player"] != absent:
        table.move()
    assert table.look(absent)["actions"]
    assert len(table.first_update()["chat"]) == 2


@each_game
def test_whoever_a_bot_stands_in_for_is_asked_nothing(game_id):
    state, pair = a_choice(game_id), ["Ada", "Ben"]
    own, stood_in = (draw(state, state.player, pair, acts) for acts in (True, False))
    assert stood_in.prompt == draw(state, None, pair, False).prompt != own.prompt
    assert not stood_in.lessons and not stood_in.moves


def test_a_stand_ins_thought_is_dropped_when_the_player_returns(server):
    table = Sitting.at(server)
    seat = table.look()["player"]
    table.do("PUT", f"/seats/{seat}/bot", HOST, bot="sleeper")
    assert table.look(seat)["actions"] == []
    table.do("DELETE", f"/seats/{seat}/bot", seat)
    while table.look()["player"] == seat:
        table.move()
    table.do("PUT", f"/seats/{1 - seat}/bot", HOST, bot="random")
    assert table.await_turn(seat)["actions"]
    assert not any("failed" in message["text"] for message in table.first_update()["chat"])


def test_resigning_hands_the_seat_to_a_bot_until_one_player_is_left(server):
    table = Sitting.at(server, ["Ada", "Ben", "Cy"])
    table.do("POST", "/resign", 0)
    assert table.look()["outcome"] is None
    assert refusal(table.ask("DELETE", "/seats/0/bot", 0)) == (409, "Ada has resigned.")
    table.do("POST", "/resign", 2)
    seen = table.look(1)
    assert (seen["outcome"]["winners"], seen["outcome"]["reason"]) == ([1], "resignation")
    assert seen["player"] is None and seen["actions"] == []
    assert table.first_update(1)["play"]["scene"]["set"]["verdict"] == "Ada and Cy resigned."
    assert table.do("GET", "/record")["outcome"] is None


def test_a_reissued_seat_locks_the_old_token_out(server):
    table = Sitting.at(server)
    with table.watch(1) as old_page:
        assert old_page.next("room")["seat"] == 1
        table.tokens["new"] = table.do("POST", "/seats/1/token", HOST)["token"]
        update = old_page.next()
        assert update["fresh"] and update["room"]["seat"] is None
    assert refusal(table.ask("GET", "", 1))[0] == 401
    assert table.look("new")["view"]["seat"] == 1
    assert refusal(table.ask("POST", "/seats/-1/token", HOST))[0] == 404


def test_a_removed_table_is_gone_for_all_until_it_is_restored(server):
    table = Sitting.at(server)
    table.move()
    before = table.look(0)
    with table.watch(0) as page:
        page.next()
        table.do("DELETE", "", HOST)
        assert page.next("status") == 404
    assert refusal(table.ask("GET", "", 0))[0] == 404
    table.do("POST", "/restore", HOST)
    assert table.look(0) == before


def test_a_rematch_is_made_once_with_the_same_tokens_and_the_next_seat_first(server):
    assert refusal(Sitting.at(server).ask("POST", "/rematch", 0))[0] == 409
    table = Sitting.of(server, whole_game("micro-architects").record())
    assert refusal(table.ask("POST", "/rematch"))[0] == 401
    made = table.do("POST", "/rematch", 0)
    assert table.do("POST", "/rematch", 1) == made
    assert table.first_update()["room"]["rematch"] == made["id"]
    rematch = Sitting(server, table.made | made)
    assert rematch.look(1)["view"]["seat"] == 0 and rematch.look()["outcome"] is None
    rematch.do("DELETE", "", HOST)
    assert table.do("POST", "/rematch", 0) != made


def test_a_player_cannot_jam_the_table_by_leaving_and_returning(server):
    table = Sitting.at(server)
    eventually(lambda: table.ask("DELETE", "/seats/0/bot", 0).status_code == 429)


def test_a_new_table_has_no_two_names_alike(server):
    assert names(Sitting.at(server, ["Sam", "Sam", {"bot": "easy"}])) == ["Sam", "Sam 2", "Cog"]


def test_removing_the_last_open_seat_starts_nothing(server):
    table = Sitting.at(server, ["Ada", "Ben", {}])
    assert arrange(table, [0, 1]).status_code == 200
    assert table.look()["view"] is None
    assert refusal(table.ask("POST", "/seats", name="Cy"))[0] == 409
    assert arrange(table, [0, 1, None]).status_code == 200
    join(table, "Cy")
    assert table.look("Cy")["view"]["seat"] == 2


def test_a_person_leaves_a_lobby_but_not_a_game(server):
    table = Sitting.at(server, ["Ada", "Ben", {}])
    table.do("POST", "/leave", 1)
    assert names(table) == ["Ada", "", ""] and refusal(table.ask("GET", "", 1))[0] == 401
    assert refusal(Sitting.at(server).ask("POST", "/leave", 0))[0] == 409


def test_a_new_name_is_announced_and_reaches_the_log_and_the_scene(server):
    table = Sitting.at(server, ["Adaline", "Adalbert"])
    seat = table.look()["player"]
    old, other = names(table)[seat], names(table)[1 - seat]
    table.move()
    with table.watch() as page:
        assert old in repr(page.next("play"))
        table.do("PUT", "/name", seat, name="Zoe")
        update = page.next()
    assert update["fresh"] and old not in repr(update["play"]) and "Zoe" in repr(update["play"])
    assert update["chat"][-1]["text"] == f"{old} is now called Zoe."
    table.do("PUT", "/name", seat, name=other)
    assert names(table)[seat] == f"{other} 2"


def test_whoever_resigned_does_not_win_with_the_best_score(server):
    def last_to_move(match):
        return match.history[last_decision(match)].player

    games = (whole_game(SHORT_GAME, 3, seed) for seed in range(1, 20))
    match = next(one for one in games if last_to_move(one) not in one.state.outcome().winners)
    (winner,), at = match.state.outcome().winners, last_decision(match)
    table = Sitting.of(server, record_until(match, at))
    table.do("POST", "/resign", winner)
    last = {"step": table.look()["step"], "actions": [match.record().actions[at]]}
    outcome = table.do("POST", "/moves", last_to_move(match), **last)["outcome"]
    assert outcome["scores"][winner] == max(outcome["scores"])
    others = [seat for seat in range(3) if seat != winner]
    assert outcome["winners"] == [max(others, key=outcome["scores"].__getitem__)]
    assert table.first_update()["play"]["scene"]["set"]["verdict"].endswith(" resigned.")
    assert Sitting.of(server, table_record(table)).look()["outcome"]["winners"] == [winner]


def table_record(table):
    return Record.from_json(table.do("GET", "/record"))


def test_a_rematch_does_not_wait_for_whoever_resigned_and_they_may_still_join(server):
    (ada, ben), (adas, bens) = friends(server, "Ada", "Ben")
    bens.do("POST", "/resign", "me")
    again = ada.at(adas.do("POST", "/rematch", "me")["id"])
    assert again.await_turn("me")["actions"] and again.id not in ben.ids()
    bens.do("POST", "/rematch", "me")
    room = again.first_update()["room"]
    assert [seat["bot"] for seat in room["seats"]] == [None, None] and not room["unrated"]
    assert ben.at(again.id).look("me")["view"]["seat"] == 0


def test_a_shared_device_keeps_the_seat_that_resigned_in_a_rematch(server):
    made, phone = Sitting.at(server), Device(server)
    table = phone.keep(made.id, [made.tokens[0], made.tokens[1]])
    made.do("POST", "/resign", 1)
    again = phone.at(table.do("POST", "/rematch", "me")["id"])
    assert len(phone.page(f"/t/{again.id}")["keys"]["seats"]) == 2
    assert [seat["bot"] for seat in again.first_update()["room"]["seats"]] == [None, None]


@pytest.mark.parametrize(
    "seats",
    [
        {"names": ["Ada", "Cog"], "bots": ["", "easy"]},
        {"names": ["Ada", "Easy bot 2"]},
        {"names": ["Ada", "easy"]},
    ],
)
def test_the_bots_of_an_opened_record_are_bots_in_its_rematch(server, seats):
    table = Sitting.of(server, replace(whole_game(SHORT_GAME).record(), **seats))
    assert table_record(table).bots == ["", "easy"]
    rematch = Sitting(server, table.made | table.do("POST", "/rematch", 0))
    assert [seat["bot"] for seat in rematch.first_update()["room"]["seats"]] == ["easy", None]


def test_the_rivals_of_a_game_saved_in_the_terminal_are_bots(server):
    record = replace(whole_game(SHORT_GAME).record(), names=["Red", "Blue (you)"])
    assert table_record(Sitting.of(server, record)).bots == ["normal", ""]


def test_a_record_cannot_name_a_module_for_its_bot(server):
    record = replace(whole_game(SHORT_GAME).record(), bots=["", "tests.table.own_bots:First"])
    assert table_record(Sitting.of(server, record)).bots == ["", "normal"]
