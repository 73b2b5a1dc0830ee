"""A data folder that is full, damaged, emptied or deleted."""

import random
import shutil
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import event
from tests.table.running import ServerThread
from tests.table.sitting import (
    HOST,
    SHORT_GAME,
    Sitting,
    last_decision,
    record_until,
    refusal,
    whole_game,
)

from pentapolis import PentapolisError
from pentapolis.core.saving import Target
from pentapolis.table.store import salvage, tables
from pentapolis.table.store.copying import back_up
from pentapolis.table.store.folder import DATABASE
from pentapolis.table.store.store import FolderStore

pytestmark = pytest.mark.store

PAGE = 4096


@pytest.fixture
def server(tmp_path):
    with ServerThread(tmp_path / "data") as running:
        yield running


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    """A stopped server's folder, its tables, and the record that each of them holds."""
    match = whole_game(SHORT_GAME)
    record = record_until(match, last_decision(match))
    with ServerThread(tmp_path_factory.mktemp("club")) as server:
        made = [server.open_record(record) for _ in range(30)]
    return server.data, made, record


def with_page_zeroed(club, folder, name, leaf=True):
    """A copy of the folder. The page is a middle leaf of that table or index, or its root."""
    shutil.copytree(club[0], folder)
    with closing(sqlite3.connect(folder / DATABASE)) as db:
        (page,) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [name]).fetchone()
    data = bytearray((folder / DATABASE).read_bytes())
    root = data[(page - 1) * PAGE : page * PAGE]
    if leaf:
        assert root[0] in (2, 5), "it has only one page"
        middle = 12 + int.from_bytes(root[3:5]) // 2 * 2
        page = int.from_bytes(root[int.from_bytes(root[middle : middle + 2]) :][:4])
    data[(page - 1) * PAGE : page * PAGE] = bytes(PAGE)
    (folder / DATABASE).write_bytes(data)
    return folder


def test_a_full_disk_refuses_the_move_and_still_lets_the_host_export(server):
    table = Sitting.at(server)
    seat, body = table.next_move()
    before = table.look(seat)
    # Each change now needs more pages than SQLite is allowed, which it reports as a full disk.
    server.run_sql("CREATE TABLE ballast (weight)")
    server.run_sql(
        "CREATE TRIGGER heavy AFTER UPDATE ON tables "
        "BEGIN INSERT INTO ballast VALUES (zeroblob(50000)); END"
    )
    pages = 1
    event.listen(
        server.store.engine, "checkout", lambda db, *_: db.execute(f"PRAGMA max_page_count={pages}")
    )
    status, text = refusal(table.ask("POST", "/moves", seat, **body))
    assert status == 507 and "disk is full" in text
    assert table.look(seat) == before
    assert table.do("POST", "/export", HOST)["actions"]
    (told,) = table.first_update()["chat"]
    assert "exported" in told["text"]

    pages = 1_000_000
    after = table.do("POST", "/moves", seat, **body)
    server.restart()
    assert table.look(seat) == after and table.first_update()["chat"] == [told]


@pytest.mark.parametrize(
    ("name", "leaf"), [("actions", True), ("sqlite_autoindex_tables_1", False)]
)
def test_with_a_page_zeroed_every_host_gets_what_is_left(club, tmp_path, name, leaf):
    _, made, record = club
    with ServerThread(with_page_zeroed(club, tmp_path / "data", name, leaf)) as server:
        looks = [Sitting(server, each).ask("GET", "") for each in made]
        exports = [Sitting(server, each).do("POST", "/export", HOST) for each in made]
    failures = [refusal(look) for look in looks if look.status_code != 200]
    assert failures and all(status == 500 and "damaged" in text for status, text in failures)
    assert all(export["actions"] == record.actions[: len(export["actions"])] for export in exports)
    assert all(export["content"] == record.content for export in exports)
    assert sum(len(export["actions"]) >= len(record.actions) for export in exports) >= 27


@pytest.mark.parametrize(
    ("name", "leaf", "said", "least"),
    [
        ("actions", True, r"Rows of actions are lost. Tables saved: 30. Of those saved, \d ", 27),
        ("tables", True, r"Rows of tables are lost. Tables saved: 2\d. Tables lost: at least", 20),
        ("sqlite_autoindex_tables_1", False, "nothing is lost", 30),
    ],
)
def test_a_backup_names_the_damage_and_saves_the_rest(club, tmp_path, name, leaf, said, least):
    _, made, _ = club
    damaged = with_page_zeroed(club, tmp_path / "data", name, leaf)
    with pytest.raises(PentapolisError, match=f"is damaged.*{said}") as error:
        back_up(damaged, Target(tmp_path / DATABASE))
    assert salvage.is_sound(tmp_path / DATABASE)
    with ServerThread(tmp_path) as server:
        statuses = {each["id"]: Sitting(server, each).ask("GET", "").status_code for each in made}
        assert Sitting.at(server).move()
    assert list(statuses.values()).count(200) >= least
    assert all((table in str(error.value)) == (got == 500) for table, got in statuses.items())


def test_a_stopped_servers_file_is_read_without_writing_beside_it(club, tmp_path):
    folder = shutil.copytree(club[0], tmp_path / "data")
    before = sorted(folder.iterdir())
    back_up(folder, Target(tmp_path / "copy"))
    assert sorted(folder.iterdir()) == before


def test_no_zeroed_page_passes_for_a_good_backup(club, tmp_path):
    sound = (club[0] / DATABASE).read_bytes()
    for page in [0, *random.Random(0).sample(range(1, len(sound) // PAGE), 3)]:
        (folder := tmp_path / str(page)).mkdir()
        damaged = sound[: page * PAGE] + bytes(PAGE) + sound[(page + 1) * PAGE :]
        (folder / DATABASE).write_bytes(damaged)
        with pytest.raises(PentapolisError, match=r"damaged|not a database"):
            back_up(folder, Target(folder / "copy"))
        assert (folder / DATABASE).read_bytes() == damaged


@pytest.mark.parametrize("loss", ["emptied", "deleted", "copied alone"])
def test_a_database_that_has_lost_everything_does_not_start_as_new(tmp_path, loss):
    path, journal = tmp_path / DATABASE, tmp_path / f"{DATABASE}-wal"
    if loss == "copied alone":
        with closing(sqlite3.connect(path)) as db:
            db.execute("PRAGMA journal_mode=WAL")
    else:
        journal.write_bytes(b"the last moves")
    if loss == "emptied":
        path.touch()
    with pytest.raises(PentapolisError, match="has been emptied or deleted"):
        FolderStore(tmp_path)
    with pytest.raises(PentapolisError, match=r"has been emptied|no tables in"):
        back_up(tmp_path, Target(tmp_path / "copy"))
    assert loss == "copied alone" or journal.read_bytes() == b"the last moves"


@pytest.mark.parametrize("deleted", ["", DATABASE, f"{DATABASE}-wal"])
def test_once_its_data_is_deleted_a_server_takes_no_move_and_rescues_its_games(
    server, tmp_path, deleted, caplog
):
    table = Sitting.at(server)
    table.move()
    seat, body = table.next_move()
    before = table.look(seat)
    (server.data / deleted).unlink() if deleted else shutil.rmtree(server.data)
    status, text = refusal(table.ask("POST", "/moves", seat, **body))
    assert status == 507 and "was deleted" in text
    assert table.do("POST", "/export", HOST)["actions"]
    (rescue,) = server.data.glob("tables-rescued-*")
    assert str(rescue) in caplog.text
    rescue.rename(tmp_path / DATABASE)
    with ServerThread(tmp_path) as again:
        assert Sitting(again, table.made).look(seat) == before


def test_once_its_database_is_emptied_a_server_takes_no_move(server):
    table = Sitting.at(server)
    seat, body = table.next_move()
    (server.data / DATABASE).write_bytes(b"")
    assert refusal(table.ask("POST", "/moves", seat, **body))[0] == 507
    assert table.do("POST", "/export", HOST)["actions"]


def test_text_that_is_no_text_spoils_one_table(server):
    damaged, sound = Sitting.at(server), Sitting.at(server)
    server.run_sql("UPDATE actions SET text = x'ff00' WHERE position = 1 AND table_number = 1")
    server.restart()
    assert refusal(damaged.ask("GET", ""))[0] == 500 and sound.move()
    assert len(damaged.do("POST", "/export", HOST)["actions"]) > 1
    assert len(server.store.read(tables.headings)) == 2
