"""A real `pentapolis serve` in a process of its own."""

import os
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import httpx


class RunningServer:
    """Use it in a `with`. After `kill` or `stop`, `start` brings it back on the same port."""

    def __init__(self, data: Path, *flags: str, env=None):
        self.data, self.flags, self.port = data, flags, 0
        self.env = {**os.environ, **(env or {})}
        self.log = data.with_name(data.name + ".log")

    def __enter__(self):
        self.start()
        self.http = httpx.Client(base_url=self.url, timeout=60, trust_env=False)
        return self

    def __exit__(self, *error):
        self.http.close()
        self.stop()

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

    def kill(self):
        self.process.kill()
        self.process.communicate(timeout=60)

    def create(self, game, seats, **extras):
        """A new table. A seat is a person's name, or what the route takes."""
        seats = [{"name": seat} if isinstance(seat, str) else seat for seat in seats]
        answer = self.http.post("/api/tables", json={"game": game, "seats": seats, **extras})
        assert answer.status_code == 200, answer.text
        return answer.json()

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
