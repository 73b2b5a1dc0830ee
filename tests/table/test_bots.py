"""Bots at the table, and what happens when one fails."""

import asyncio
from pathlib import Path

import pytest
from tests.table.own_bots import killed_once
from tests.table.sitting import GAMES, HOST, Sitting, eventually, record_until, whole_game

from pentapolis.core.match import Match
from pentapolis.core.record import Record
from pentapolis.table import limits
from pentapolis.table.play import housekeeping
from pentapolis.table.play.pool import Pool
from pentapolis.table.play.thinking import Failure


@pytest.mark.parametrize("game", GAMES)
def test_bots_move_by_themselves_and_are_given_only_their_own_view(server, game, monkeypatch):
    choose, views = server.hall.pool.choose, []

    async def spy(bot, set_up, view, awaited):
        views.append(view)
        return await choose(bot, set_up, view, awaited)

    monkeypatch.setattr(server.hall.pool, "choose", spy)
    table = Sitting.at(server, [{"bot": "easy"}, {"bot": "first"}], game)
    eventually(lambda: table.look()["step"] >= 10)
    record = Record.from_json(table.do("POST", "/export", HOST))
    table.do("DELETE", "", HOST)
    state, expected = record.load_game().new_state(), []
    for text in record.actions:
        expected += [state.view(state.player)] if state.player >= 0 else []
        state.apply(state.parse_action(text))
    assert views[:10] == expected[:10]


@pytest.mark.parametrize("bot", ["normal", "hard", "search:20", "search:5ms"])
def test_each_level_and_budget_plays(server, bot):
    table = Sitting.of(server, record_until(whole_game("micro-architects"), 40))
    seat = table.look()["player"]
    table.do("PUT", f"/seats/{seat}/bot", HOST, bot=bot)
    table.await_turn(1 - seat)
    assert len(table.first_update()["chat"]) == 1


@pytest.mark.parametrize(
    ("bot", "fault"),
    [
        ("raiser", "raised KeyError('the secret plan')"),
        ("cheat", "answered -5"),
        ("crasher", "crashed its process 3 times"),
    ],
)
def test_a_failing_bot_is_reported_with_its_record_and_the_game_goes_on(server, caplog, bot, fault):
    table = Sitting.at(server, [{"bot": bot}, "Ada"])
    while "Its record is" not in caplog.text:
        table.await_turn(1)
        table.move()
    assert table.await_turn(1)["actions"]
    assert fault in caplog.text and table.id not in caplog.text
    news = table.first_update()["chat"][0]
    assert "failed" in news["text"] and "secret plan" not in news["text"]
    path = caplog.text.partition("Its record is ")[2].splitlines()[0]
    assert Match.from_record(Record.read(Path(path))).state.player == 0


def test_a_bot_that_thinks_too_long_is_stopped(own_server, caplog, monkeypatch):
    monkeypatch.setattr(limits, "BOT_SECONDS", 0.2)
    table = Sitting.at(own_server, [{"bot": "sleeper"}, {"bot": "sleeper"}])
    eventually(lambda: "took more than 0.2 seconds" in caplog.text)
    monkeypatch.undo()
    eventually(lambda: table.look()["step"] > 0)


def test_hung_bots_hold_up_no_other_table(own_server):
    hung = [Sitting.at(own_server, [{"bot": "sleeper"}] * 2) for _ in range(5)]
    table = Sitting.at(own_server, [{"bot": "greedy"}, "Ada"])
    while (seen := table.await_turn(1))["step"] < 6:
        table.do("POST", "/moves", 1, step=seen["step"], actions=seen["actions"][:1])
    assert hung[-1].look()["step"] == 0


def test_work_whose_process_is_killed_is_done_again(tmp_path):
    mark = tmp_path / "killed"
    assert asyncio.run(Pool({}).referee(killed_once, mark)) == "done" and mark.exists()


def test_a_bot_is_asked_again_after_a_failure_and_relabelled_if_it_keeps_failing(
    server, monkeypatch
):
    asked, fails = [], [True, False, True, True, True]

    async def choose(bot, game, view, awaited):
        asked.append(bot)
        if bot == "hard" and fails.pop(0):
            raise Failure("crashed its process")
        return view["legal"][0]

    monkeypatch.setattr(server.hall.pool, "choose", choose)
    table = Sitting.at(server, [{"bot": "hard"}, {"bot": "easy"}])
    eventually(lambda: table.look()["outcome"])
    assert [bot for bot in asked if bot != "easy"][:11] == [
        *("hard", "greedy", "hard"),
        *("hard", "greedy") * 3,
        *("greedy", "greedy"),
    ]
    seat = table.first_update()["room"]["seats"][0]
    assert seat["bot"] == "greedy"


def test_a_crowd_of_bots_locks_nobody_out_and_waits_for_people(own_server, monkeypatch):
    async def choose(pool, bot, game, view, awaited):
        while bot == "hard" and thinking_for_ever:
            await asyncio.sleep(0.01)
        return view["legal"][0]

    thinking_for_ever = True
    monkeypatch.setattr(Pool, "choose", choose)
    monkeypatch.setattr(limits, "LIVE_TABLES", 6)
    monkeypatch.setattr(housekeeping, "BEAT_SECONDS", 0.05)
    stored = Sitting.at(own_server, ["Ada", {"bot": "easy"}])
    crowd = [Sitting.at(own_server, [{"bot": "hard"}] * 2) for _ in range(9)]
    for _ in range(2):
        while (seen := stored.await_turn(0))["player"] == 0:
            if stored.move()["player"] != 0:
                break
        assert stored.await_turn(0)["step"] > seen["step"] + 1
        own_server.restart()
    thinking_for_ever = False

    def all_have_moved():
        moved = own_server.run_sql("SELECT id FROM tables WHERE revision > 0")
        for table in [table for table in crowd if (table.id,) in moved]:
            table.do("DELETE", "", HOST)
            crowd.remove(table)
        return not crowd

    eventually(all_have_moved)
