"""A real server for tests: in a process of its own, or on a thread of this one."""

import os
import socket
import subprocess
import sys
import threading
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import psutil
from sqlalchemy import text

from pentapolis.core.registry import load_stored
from pentapolis.table.serve import make_server
from pentapolis.table.settings import Settings
from pentapolis.table.store import versions
from pentapolis.table.store.store import open_store


class Server:
    """Use it in a `with`. After `stop`, `start` brings it back on the same port."""

    port = 0

    def __enter__(self):
        self.start()
        self.http = httpx.Client(base_url=self.url, timeout=120, trust_env=False, verify=False)
        return self

    def __exit__(self, *error):
        self.http.close()
        self.stop()

    def create(self, game, seats, **extras):
        """A new table. A seat is a person's name, or what the route takes."""
        seats = [{"name": seat} if isinstance(seat, str) else seat for seat in seats]
        answer = self.http.post("/api/tables", json={"game": game, "seats": seats, **extras})
        assert answer.status_code == 200, answer.text
        return answer.json()

    def create_variant(self, game, content):
        """A table for Ada and a bot, from a version with this content that the lab has saved."""
        loaded = load_stored(game, None, None, content, None)
        version = self.store.write(versions.add, game, "Mine", loaded.rules, content, [])
        wish = {"game": game, "seats": [{"name": "Ada"}, {"bot": "normal"}]}
        return self.http.post(f"/api/lab/{game}/versions/{version}/tables", json=wish).json()

    def open_record(self, record):
        """A table at the end of a `Record`, finished or not, with a token for every seat."""
        answer = self.http.post("/api/records", json=record.as_json())
        assert answer.status_code == 200, answer.text
        return answer.json()

    def link(self, table, *seats, host=False):
        """The page of a table, as the holder of these seats. With none, as a spectator."""
        parts = [f"seat={table['seats'][seat]['token']}" for seat in seats]
        parts += [f"host={table['host_token']}"] if host else []
        return f"{self.url}/t/{table['id']}" + ("#" + "&".join(parts) if parts else "")


class RunningServer(Server):
    """`pentapolis serve`, with these flags."""

    def __init__(self, data: Path, *flags: str, env=None):
        self.data, self.flags = data, flags
        self.env = {**os.environ, **(env or {})}
        self.log = data.with_name(data.name + ".log")

    def start(self):
        command = [sys.executable, "-m", "pentapolis", "serve", "--no-browser", *self.flags]
        command += ["--port", str(self.port), "--data", str(self.data)]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                command, stdout=subprocess.PIPE, stderr=log, text=True, env=self.env
            )
        first_line = self.process.stdout.readline()
        assert first_line, self.log.read_text()
        self.url = first_line.split()[-1]
        self.port = urlsplit(self.url).port

    def stop(self):
        self.process.terminate()
        self.process.communicate(timeout=60)

    def workers(self):
        return psutil.Process(self.process.pid).children()

    def kill(self):
        self.process.kill()
        self.process.communicate(timeout=60)


class ServerThread(Server):
    """Quick to start, and open to `monkeypatch`. Whatever it is told, it listens on loopback."""

    def __init__(self, data: Path, **settings):
        data.mkdir(exist_ok=True)
        self.data, self.settings = data, Settings(data, **settings)

    def start(self):
        listener = socket.create_server(("127.0.0.1", self.port))
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.port = listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.store = open_store(self.data, self.settings.database)
        self._server = make_server(self.settings, self.store)
        self.hall = self._server.config.app.state.hall
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()

    def stop(self):
        self._server.should_exit = True
        self._thread.join()
        self.store.close()

    def run_sql(self, statement, **values):
        def run(db):
            result = db.execute(text(statement), values)
            return [tuple(row) for row in result] if result.returns_rows else None

        with closing(open_store(self.data, self.settings.database)) as store:
            return store.write(run)

    def restart(self):
        self.stop()
        self.start()
