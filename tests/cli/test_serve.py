"""`pentapolis serve`, `backup`, `tables` and `club`."""

import os
import re
import signal
import socket
import sys

import psutil
import pytest
from tests.table.people import Device
from tests.table.running import RunningServer, ServerThread
from tests.table.sitting import HOST, Sitting, eventually, refusal

from pentapolis.cli.main import main
from pentapolis.table import serve


@pytest.fixture
def run(monkeypatch, capsys):
    def command(*arguments):
        monkeypatch.setattr(sys, "argv", ["pentapolis", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        printed = capsys.readouterr()
        return stop.value.code, printed.out + printed.err

    return command


def test_the_printed_link_carries_the_key_that_the_club_command_shows_and_changes(run, tmp_path):
    def keys(*flags):
        return re.findall(r"/#key=(\w+)", run("club", "--data", tmp_path / "data", *flags)[1])

    with RunningServer(tmp_path / "data", "--public-url", "https://example.org") as server:
        link, (member, owner) = server.process.stdout.readline().split()[-1], keys()
        assert link == f"https://example.org/#key={member}"
        new_member, same_owner = keys("--new-key")
        assert same_owner == owner != keys("--new-owner-key")[1]
        answers = [
            Device(server).ask("POST", "/club/members", key=key) for key in (member, new_member)
        ]
        assert [answer.status_code for answer in answers] == [403, 200]


@pytest.mark.postgres
def test_a_transfer_brings_profiles_and_ratings_along(run, cluster, tmp_path):
    database = cluster.new_database()
    with ServerThread(tmp_path / "data") as server:
        before = Device(server)
        before.start().do("POST", "/resign", "me")
    assert run("transfer", database, "--data", tmp_path / "data")[0] == 0
    with ServerThread(tmp_path, database=database) as server:
        after = Device(server, {"Cookie": before.cookie})
        after.start().do("POST", "/resign", "me")
        assert after.do("GET", "/me")["ratings"][0]["games"] == 2


def test_with_no_command_the_table_starts_on_loopback(run, monkeypatch, tmp_path):
    started = []
    monkeypatch.setenv("PENTAPOLIS_DATA", str(tmp_path))
    monkeypatch.setattr(serve, "serve", lambda settings, port, _: started.append((settings, port)))
    assert run() == run("serve", "--lan") == (0, "")
    assert run("serve", "--open") == (0, "") and started.pop()[0].open and not started[1][0].open
    assert [(s.host, s.data, port) for s, port in started] == [
        ("127.0.0.1", tmp_path, 8525),
        ("0.0.0.0", tmp_path, 8525),
    ]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--bot", "mine"], "NAME=module:Class"),
        (["--bot", "hard=tests.table.own_bots:First"], "already a bot called 'hard'"),
        (["--bot", "mine=no_such_module:Bot"], "cannot be made"),
        (["--public-url", "example.org"], "https://example.org/games"),
        (["--public-url", "https://example.org/api"], "has such a route"),
        (["--data", __file__], "Cannot use the data folder"),
    ],
)
def test_bad_flags_are_refused(run, tmp_path, flags, cause):
    status, printed = run("serve", "--port", 0, "--no-browser", "--data", tmp_path, *flags)
    assert status == 2 and cause in printed


def test_a_database_that_cannot_be_written_to_is_named(run, monkeypatch, tmp_path):
    (database := tmp_path / "tables.sqlite3").touch()
    monkeypatch.setattr(os, "access", lambda path, mode: path != database)  # root may write to all
    status, printed = run("serve", "--port", 0, "--no-browser", "--data", tmp_path)
    assert status == 2 and "tables.sqlite3 cannot be written to" in printed


def test_a_port_in_use_is_named(run, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        status, printed = run("serve", "--port", port, "--no-browser", "--data", tmp_path)
    assert status == 2 and f"Port {port} is in use" in printed


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
def test_a_running_server_is_locked_backed_up_recovered_and_stopped(run, tmp_path):
    data = ["--data", tmp_path / "data"]
    assert run("tables", *data)[0] == run("backup", tmp_path / "copy", *data)[0] == 2
    with RunningServer(data[1], "--bot", "mine=tests.table.own_bots:First") as server:
        status, printed = run("serve", "--port", 0, "--no-browser", *data)
        assert status == 2 and "Another server is using the data folder" in printed

        table = Sitting.at(server, [{"bot": "mine"}, {"bot": "mine"}])
        eventually(lambda: table.look()["step"] > 1)
        assert run("backup", tmp_path / "copy", *data)[0] == 0
        assert (tmp_path / "copy").read_bytes().startswith(b"SQLite")
        assert f"{table.id}  " in run("tables", *data)[1]

        table.tokens["new"] = (
            run("tables", "--new-host-link", table.id, *data)[1].split("=")[1].strip()
        )
        assert refusal(table.ask("POST", "/export", HOST))[0] == 401
        table.do("POST", "/export", "new")

        # A terminal sends it to the bots' processes too.
        for worker in psutil.Process(server.process.pid).children():
            worker.send_signal(signal.SIGINT)
        table = Sitting.at(server, [{"bot": "mine"}, {"bot": "mine"}])
        eventually(lambda: table.look()["step"] > 1)
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(60) == 0
    assert server.log.read_text() == ""


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGTERM")
def test_sigterm_leaves_one_private_file_that_holds_everything(run, tmp_path):
    with RunningServer(tmp_path / "data") as server:
        table = Sitting.at(server)
    assert server.process.returncode == 0
    (database,) = server.data.glob("tables.*")
    assert table.id.encode() in database.read_bytes()
    assert run("backup", tmp_path / "copy", "--data", server.data)[0] == 0
    assert [file.stat().st_mode & 0o077 for file in (database, tmp_path / "copy")] == [0, 0]
    assert "already exists" in run("backup", tmp_path / "copy", "--data", server.data)[1]
    assert "database itself" in run("backup", database, "--force", "--data", server.data)[1]


@pytest.mark.postgres
def test_a_folder_is_transferred_once_and_can_come_back(run, cluster, tmp_path):
    database, data = cluster.new_database(), ["--data", tmp_path / "data"]
    with ServerThread(data[1]) as server:
        table = Sitting.at(server)
    with ServerThread(tmp_path, database=database):  # which has only been started
        pass
    assert run("transfer", database, *data)[0] == 0
    assert table.id in run("tables", "--database", database)[1]
    status, printed = run("transfer", database, *data)
    assert status == 2 and "Name an empty one" in printed
    assert run("backup", tmp_path / "tables.sqlite3", "--database", database)[0] == 0
    assert table.id in run("tables", "--data", tmp_path)[1]


@pytest.mark.postgres
def test_a_database_that_cannot_be_used_is_refused_without_its_password(run, cluster, monkeypatch):
    def refused(url):
        status, printed = run("serve", "--port", 0, "--no-browser", "--database", url)
        assert status == 2 and "hunter2" not in printed
        return printed

    ours = cluster.url("postgres")
    assert "postgresql://user@host/name" in refused("mysql://me:hunter2@127.0.0.1/club")
    assert "postgresql://user@host/name" in refused("postgresql://me:hunter2%zz@127.0.0.1/club")
    assert "does not exist" in refused(cluster.url("nowhere"))
    assert "password" in refused(re.sub(r":\w+@", ":hunter2@", ours))
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert "[postgres]" in refused(ours)
