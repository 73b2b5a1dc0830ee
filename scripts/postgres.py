"""A PostgreSQL of one's own for tests and benchmarks, on loopback, in a temporary folder."""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any, Self

ROOT = Path(__file__).resolve().parent.parent
CONDA_PREFIX = ROOT / ".venv" / "postgres"

_PATIENCE = 120


def programs() -> Path | None:
    """The folder that holds `initdb`, which Debian and Ubuntu keep off the path."""
    on_path = shutil.which("initdb")
    found = [
        *([Path(on_path).resolve()] if on_path else []),
        *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True),
        *CONDA_PREFIX.glob("bin/initdb"),
    ]
    return found[0].parent if found else None


class Cluster:
    """Use it in a `with`. Unless `durable`, it never waits for the disk."""

    def __init__(self, durable: bool = False) -> None:
        if (found := programs()) is None:
            raise FileNotFoundError("PostgreSQL is not installed. `./run test` installs it.")
        self._programs, self._durable = found, durable
        self._password = secrets.token_hex(16)
        # PostgreSQL refuses to run as root.
        self._as: dict[str, Any] = (
            {"user": "nobody", "extra_groups": []} if not os.geteuid() else {}
        )
        with socket.create_server(("127.0.0.1", 0)) as free:
            self._port = free.getsockname()[1]

    def __enter__(self) -> Self:
        self._folder = Path(tempfile.mkdtemp(prefix="pentapolis-postgres-"))
        (self._folder / "password").write_text(self._password)
        if self._as:
            for path in (self._folder, self._folder / "password"):
                shutil.chown(path, self._as["user"])
        flags = "-D data -U pentapolis -A password --pwfile password -E UTF8 --locale C --no-sync"
        subprocess.run(
            [self._programs / "initdb", *flags.split()],
            cwd=self._folder,
            check=True,
            stdout=subprocess.DEVNULL,
            **self._as,
        )
        self.start()
        return self

    def __exit__(self, *error: object) -> None:
        self.stop()
        shutil.rmtree(self._folder)

    def start(self) -> None:
        import psycopg

        settings = {
            "listen_addresses": "127.0.0.1",
            "port": self._port,
            "unix_socket_directories": "",
            "fsync": "on" if self._durable else "off",
        }
        flags = [f"--{name}={value}" for name, value in settings.items()]
        log = self._folder / "log"
        with log.open("a") as file:
            self.process = subprocess.Popen(
                [self._programs / "postgres", "-D", "data", *flags],
                cwd=self._folder,
                stderr=file,
                **self._as,
            )
        deadline = time.monotonic() + _PATIENCE
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                return psycopg.connect(self.url("postgres")).close()
            except psycopg.OperationalError:
                time.sleep(0.05)
        raise RuntimeError(f"PostgreSQL did not start:\n{log.read_text()}")

    def stop(self) -> None:
        """With no warning to its clients and no checkpoint, as in a crash."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait(_PATIENCE)

    def url(self, database: str) -> str:
        return f"postgresql://pentapolis:{self._password}@127.0.0.1:{self._port}/{database}"

    def new_database(self) -> str:
        """The address of an empty one. It is a schema, which is far quicker to make."""
        import psycopg

        name = f"club_{secrets.token_hex(6)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as db:
            db.execute(f"CREATE SCHEMA {name}")
        return f"{self.url('postgres')}?options=-csearch_path%3D{name}"
