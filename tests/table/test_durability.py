"""Restarts, kills, full disks, damage and other versions' databases."""

import gc
import json
import random
import sqlite3
import threading
import weakref
from contextlib import closing, suppress

import httpx
import psutil
import pytest
from tests.table.people import Device
from tests.table.running import RunningServer, ServerThread
from tests.table.sitting import GAMES, HOST, Sitting, eventually, refusal

from pentapolis.core.match import Match
from pentapolis.core.record import Record
from pentapolis.core.saving import Target
from pentapolis.table import limits
from pentapolis.table.store import tables as stored
from pentapolis.table.store.copying import back_up
from pentapolis.table.store.folder import DATABASE


def read_file(server, query):
    with closing(sqlite3.connect(server.data / DATABASE)) as db:
        return db.execute(query).fetchall()


def decisions(table):
    """The texts of the seats' actions, as they lie on disk."""
    record = table.do("POST", "/export", HOST)
    history = Match.from_record(Record.from_json(record), watched=False).history
    return [text for text, step in zip(record["actions"], history, strict=True) if step.player >= 0]


@pytest.mark.parametrize("game", GAMES)
def test_a_table_is_read_back_the_same_at_every_decision(server, game):
    table, rng = Sitting.at(server, game=game), random.Random(2)
    for _ in range(40):
        seat, body = table.next_move(rng)
        after = table.do("POST", "/moves", seat, **body)
        del server.hall.live[table.id]
        assert table.look(seat) == after


@pytest.mark.slow
def test_every_acknowledged_move_survives_being_killed_and_bots_resume(tmp_path):
    rng = random.Random(3)
    with RunningServer(tmp_path / "data") as server:
        tables = {Sitting.at(server, game=game): [] for game in GAMES}
        for _ in range(10):
            server.http.get("/health")
            killer = threading.Timer(rng.uniform(0.02, 0.3), server.kill)
            killer.start()
            in_flight = None
            with suppress(httpx.TransportError):
                while True:
                    table = rng.choice([table for table in tables if not table.look()["outcome"]])
                    seat, body = table.next_move(rng)
                    in_flight = table, body["actions"]
                    table.do("POST", "/moves", seat, **body)
                    tables[table] += body["actions"]
                    in_flight = None
            killer.join()
            server.start()
            for table, acknowledged in tables.items():
                saved = decisions(table)
                if in_flight and in_flight[0] is table and saved != acknowledged:
                    acknowledged += in_flight[1]
                assert saved == acknowledged and table.look()["step"] == len(saved)
        assert sum(map(len, tables.values())) > 0

        bots = Sitting.at(server, [{"bot": "search:5ms"}] * 4)
        eventually(lambda: bots.look()["step"] > 2)
        workers = server.workers()
        server.kill()
        assert workers
        eventually(lambda: not any(map(is_alive, workers)))
        assert read_file(server, "SELECT id FROM tables WHERE awaits_bot") == [(bots.id,)]
        at_the_kill = read_file(server, "SELECT count(*) FROM actions")
        server.start()
        eventually(lambda: read_file(server, "SELECT count(*) FROM actions") > at_the_kill)
    assert not any(table.tokens[0] in server.log.read_text() for table in tables)


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


def test_bots_wait_for_a_full_disk_and_then_go_on(own_server, monkeypatch):
    def full(*arguments):
        raise limits.Refusal(507, "The disk is full.")

    monkeypatch.setattr(stored, "save", full)
    table = Sitting.at(own_server, [{"bot": "random"}] * 2)
    with table.watch() as page:
        eventually(lambda: "disk is full" in page.next("room")["trouble"])
        assert table.look()["step"] == 0
        monkeypatch.undo()
        assert page.next("room")["trouble"] == ""


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE actions SET text = '?' WHERE position = 1 AND table_number = 1",
        "DELETE FROM actions WHERE table_number = 1",
        "UPDATE tables SET entry = '{\"id', awaits_bot = 1 WHERE number = 1",
        "UPDATE tables SET entry = replace(entry, 'micro', 'macro') WHERE number = 1",
        "UPDATE tables SET content_hash = 'lost' WHERE number = 1",
    ],
)
def test_a_damaged_table_can_be_exported_and_removed_and_the_others_go_on(own_server, damage):
    damaged, sound = Sitting.at(own_server), Sitting.at(own_server)
    own_server.run_sql(damage)
    own_server.restart()
    status, text = refusal(damaged.ask("GET", "", 0))
    assert status == 500 and "export or remove" in text
    assert "export or remove" in own_server.http.get(f"/t/{damaged.id}").text
    device = Device(own_server)
    for table in (damaged, sound):
        device.keep(table.id, [table.tokens[HOST]])
    assert set(device.ids()) == {damaged.id, sound.id}
    sound.move()
    salvaged = damaged.do("POST", "/export", HOST)
    assert "actions" in salvaged and "token_hash" not in json.dumps(salvaged)
    damaged.do("DELETE", "", HOST)
    assert refusal(damaged.ask("GET", ""))[0] == 404


def test_a_backup_taken_during_play_can_be_served(server, tmp_path):
    busy, table = Sitting.at(server, [{"bot": "random"}] * 4), Sitting.at(server)
    table.move()
    eventually(lambda: busy.look()["step"] > 0)
    back_up(server.data, Target(tmp_path / DATABASE), server.settings.database)
    assert (tmp_path / DATABASE).stat().st_mode & 0o077 == 0
    with ServerThread(tmp_path) as restored:
        assert Sitting(restored, table.made).look(0) == table.look(0)
        assert Sitting(restored, busy.made).look()["step"] > 0
    busy.do("DELETE", "", HOST)


def test_an_idle_table_leaves_memory_but_a_watched_one_stays(own_server):
    idle, watched = Sitting.at(own_server), Sitting.at(own_server)
    idle.move()
    held = weakref.ref(own_server.hall.live[idle.id])
    gc.disable()  # a busy server seldom collects
    try:
        idle.first_update()
        eventually(lambda: not held().watchers)
        with watched.watch() as page:
            page.next()
            own_server.hall.let_go(0)
            assert list(own_server.hall.live) == [watched.id]
            eventually(lambda: held() is None)
    finally:
        gc.enable()
    assert idle.look()["step"] == 1


def test_a_removed_table_is_deleted_after_thirty_days(own_server):
    old, recent = Sitting.at(own_server), Sitting.at(own_server)
    for table, days in ((old, 31), (recent, 29)):
        table.do("DELETE", "", HOST)
        backdate = "UPDATE tables SET removed_at = removed_at - :seconds WHERE id = :id"
        own_server.run_sql(backdate, seconds=days * 86_400, id=table.id)
    own_server.restart()
    eventually(lambda: own_server.run_sql("SELECT DISTINCT table_number FROM actions") == [(2,)])
    assert refusal(old.ask("POST", "/restore", HOST))[0] == 404
    recent.do("POST", "/restore", HOST)
