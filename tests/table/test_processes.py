"""Two servers on one PostgreSQL."""

import random
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import event
from tests.table.conftest import OWN_BOTS
from tests.table.people import Device
from tests.table.running import RunningServer, ServerThread
from tests.table.sitting import (
    GAMES,
    HOST,
    SHORT_GAME,
    Sitting,
    eventually,
    last_decision,
    record_until,
    refusal,
    whole_game,
)
from tests.table.updates import merged

from pentapolis.core.match import Match
from pentapolis.core.record import Record
from pentapolis.table import limits
from pentapolis.table.play import uptime

pytestmark = [pytest.mark.postgres, pytest.mark.store]


@pytest.fixture(scope="module")
def pair(cluster, tmp_path_factory):
    settings = {"database": cluster.new_database(), "bots": OWN_BOTS}
    with (
        ServerThread(tmp_path_factory.mktemp("one"), **settings) as one,
        ServerThread(tmp_path_factory.mktemp("other"), **settings) as other,
    ):
        yield one, other


def both(pair, *arguments, **extras):
    """One table, as it is reached through each process."""
    here = Sitting.at(pair[0], *arguments, **extras)
    return here, Sitting(pair[1], here.made)


@pytest.mark.parametrize("game", GAMES)
def test_each_request_may_go_to_either_and_pages_follow(pair, game):
    ways, rng = both(pair, game=game), random.Random(4)
    with ways[1].watch(0) as page:
        play = merged(None, page.next("play"))
        for _ in range(12):
            seat, body = rng.choice(ways).next_move(rng)
            after = rng.choice(ways).do("POST", "/moves", seat, **body)
            assert [way.look(seat) for way in ways] == [after, after]
            play = merged(play, page.next("play"))
            if play["can_undo"] and rng.random() < 0.5:
                ways[0].do("POST", "/undo", 0, step=play["step"])
                play = merged(play, page.next("play"))
    assert play == merged(None, ways[0].first_update(0)["play"])


def test_a_move_of_several_actions_is_undone_whole_on_the_other(pair):
    match = whole_game(SHORT_GAME)
    steps = match.history
    at = next(
        at
        for at in range(len(steps))
        if steps[at].player >= 0
        and len({step.player for step in steps[at : at + 3]}) == 1
        and not any(event.reveals for step in steps[at : at + 2] for event in step.events)
    )
    here = Sitting.of(pair[0], record_until(match, at))
    there, seat = Sitting(pair[1], here.made), steps[at].player
    before = there.look(seat)
    here.do("POST", "/moves", seat, step=0, actions=match.record().actions[at : at + 2])
    assert there.do("POST", "/undo", seat, step=1)["view"] == before["view"]
    assert here.look(seat)["view"] == before["view"]


def test_one_move_sent_to_both_at_once_has_one_effect(pair):
    ways = both(pair)
    with ThreadPoolExecutor(2) as threads:
        for turn in range(8):
            seat, body = ways[turn % 2].next_move()
            sent = [threads.submit(way.ask, "POST", "/moves", seat, **body) for way in ways]
            assert sorted(answer.result().status_code for answer in sent) == [200, 409]
    assert [way.look()["step"] for way in ways] == [8, 8]


def test_a_race_for_the_last_seat_has_one_winner_and_chat_loses_no_line(pair):
    ways = both(pair, ["Ada", {}])
    with ThreadPoolExecutor(4) as threads:
        claims = threads.map(lambda way: way.ask("POST", "/seats", name="Ben").status_code, ways)
        assert sorted(claims) == [200, 409]
        list(threads.map(lambda n: ways[n % 2].do("POST", "/chat", 0, text=f"{n}"), range(10)))
    heard = [[line["text"] for line in way.first_update()["chat"]] for way in ways]
    assert heard[0] == heard[1] and sorted(heard[0]) == list("0123456789")


def test_a_new_link_a_rematch_and_a_removal_hold_on_the_other(pair):
    here, there = both(pair)
    seat, body = there.next_move()
    there.tokens["new"] = here.do("POST", f"/seats/{seat}/token", HOST)["token"]
    assert refusal(there.ask("POST", "/moves", seat, **body))[0] in (401, 403)
    there.do("POST", "/moves", "new", **body)
    there.do("POST", "/resign", "new")
    assert here.do("POST", "/rematch", HOST) == there.do("POST", "/rematch", HOST)
    with there.watch() as page:
        page.next()
        here.do("DELETE", "", HOST)
        assert page.next("status") == 404


def test_presence_and_limits_are_shared(pair, monkeypatch):
    here, there = both(pair)

    def online(page):
        return [seat["online"] for seat in page.next("room")["seats"]]

    with here.watch() as page:
        assert online(page) == [False, False]
        with there.watch(1):
            assert online(page) == [False, True]
        assert online(page) == [False, False]
    for server in pair:
        monkeypatch.setattr(server.hall.rates, "chat", limits.Rate("messages", 3, 3_600))
    said = [way.ask("POST", "/chat", 0, text="Hi").status_code for way in (here, there) * 2]
    assert said == [200, 200, 200, 429]


def test_one_process_plays_each_bot_turn_and_hooks_run_once(pair, monkeypatch):
    thinkers, endings = [], []

    def note(db, before, after):
        if after.outcome and not before.outcome:
            endings.append(after.id)

    for server in pair:

        async def spy(bot, game, view, awaited, server=server):
            thinkers.append(server)
            return view["legal"][0]

        monkeypatch.setattr(server.hall.pool, "choose", spy)
        server.hall.when_saving.append(note)
    match = whole_game(SHORT_GAME)
    here = Sitting.of(pair[0], record_until(match, last_decision(match) - 20))
    there = Sitting(pair[1], here.made)
    with there.watch():
        for seat in (0, 1):
            here.do("PUT", f"/seats/{seat}/bot", HOST, bot="greedy")
        eventually(lambda: there.look()["outcome"])
    assert set(thinkers) == {pair[0]} and endings == [here.id]
    assert Match.from_record(Record.from_json(there.do("GET", "/record"))).state.outcome()
    for server in pair:
        server.hall.when_saving.remove(note)


def test_a_commit_whose_answer_is_lost_is_not_made_twice(pair):
    here, _ = both(pair)
    engine = pair[0].store.engine

    def commit_and_break(db):
        if any(news.topic == "table" for news in db.info["news"]):
            db.connection.commit()
            db.connection.driver_connection.close()

    with here.watch() as page:
        page.next()
        event.listen(engine, "commit", commit_and_break)
        status, text = refusal(here.ask("POST", "/chat", 0, text="Once"))
        event.remove(engine, "commit", commit_and_break)
        assert status == 503 and "whether it was saved" in text
        assert [line["text"] for line in page.next("chat")] == ["Once"]
    assert len(here.first_update()["chat"]) == 1


def test_play_goes_on_after_the_database_restarts(cluster, pair):
    here, there = both(pair)
    with there.watch() as page:
        page.next()
        seat, body = here.next_move()
        cluster.stop()
        try:
            status, text = refusal(here.ask("POST", "/moves", seat, **body))
            assert status == 503 and "cannot be reached" in text
            eventually(lambda: pair[0].http.get("/health").status_code == 503)
        finally:
            cluster.start()
        here.do("POST", "/moves", seat, **body)
        assert page.next("play")["step"] == 1
    eventually(lambda: pair[0].http.get("/health").status_code == 200)


@pytest.mark.slow
def test_a_killed_processs_bots_and_pages_pass_to_the_other(cluster, tmp_path, monkeypatch):
    monkeypatch.setattr(uptime, "DEAD_SECONDS", 2.5)
    database = cluster.new_database()
    hanging = "--database", database, "--bot", "mine=tests.table.own_bots:Sleeper"
    with RunningServer(tmp_path / "doomed", *hanging) as doomed:
        table = Sitting.at(doomed, ["Ada", {"bot": "mine"}])
        table.do("PUT", "/seats/0/bot", 0, bot="mine")
        with (
            table.watch(0) as lost,
            ServerThread(
                tmp_path / "heir", database=database, bots={"mine": OWN_BOTS["first"]}
            ) as heir,
            Sitting(heir, table.made).watch() as page,
        ):
            lost.next()
            eventually(lambda: page.next("room")["seats"][0]["online"])
            workers = doomed.workers()
            doomed.kill()
            for worker in workers:
                worker.kill()
            eventually(lambda: not page.next("room")["seats"][0]["online"])
            eventually(lambda: page.next("play")["step"] > 3)


def test_a_home_page_hears_of_what_the_other_process_does(pair):
    with Device(pair[1]).at_home() as until:
        until(lambda mine, listed: not listed)
        ada = Device(pair[0]).start(rivals=[{}], listed=True)
        until(lambda mine, listed: listed)
        Device(pair[0]).join(ada, "Ben")
        until(lambda mine, listed: listed[0]["names"] == ["Ada", "Ben"])
