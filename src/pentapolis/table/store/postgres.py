"""Connecting to PostgreSQL, and listening to it."""

import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from sqlalchemy import Engine, create_engine

from pentapolis.core.errors import BadArgument, PentapolisError, missing_extra

CHANNEL = "pentapolis"
CONNECTIONS = 3

# Without these, a database that vanishes from the network would be waited for for many minutes.
_UNLESS_GIVEN = {
    "application_name": "pentapolis",
    "client_encoding": "utf8",
    "connect_timeout": 5,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": 10_000,
}
_RETRY_SECONDS = 0.25


class Postgres:
    def __init__(self, url: str) -> None:
        """`url` is read by libpq, so all its options and environment variables work."""
        try:
            import psycopg
            from psycopg.conninfo import conninfo_to_dict
        except ImportError as error:
            raise missing_extra("postgres", "psycopg") from error
        self._driver = psycopg
        given = None
        if url.startswith(("postgresql://", "postgres://")):
            with suppress(psycopg.Error, UnicodeError):  # whose words may hold the password
                given = conninfo_to_dict(url)
        if given is None:
            raise BadArgument("A database is an address such as postgresql://user@host/name.")
        self._options: dict[str, Any] = {**_UNLESS_GIVEN, **given}
        self.name = f"the PostgreSQL database {given.get('dbname', '')}".strip()
        self._stopped = threading.Event()
        try:
            self._connect().close()
        except psycopg.Error as error:
            cause = str(error).partition("\n")[0]
            raise PentapolisError(f"Cannot open {self.name}: {cause}.") from error

    def engine(self) -> Engine:
        return create_engine(
            "postgresql+psycopg://",
            creator=self._connect,
            isolation_level="AUTOCOMMIT",
            pool_size=CONNECTIONS,
            pool_use_lifo=True,
            hide_parameters=True,
        )

    def listen(self, hear: Callable[[str | None], None]) -> None:
        """Pass on each notification, from a thread. `None` says that some may have been missed."""
        threading.Thread(target=self._listen, args=(hear,), name="news", daemon=True).start()

    def stop_listening(self) -> None:
        self._stopped.set()

    def _listen(self, hear: Callable[[str | None], None]) -> None:
        while not self._stopped.is_set():
            with suppress(self._driver.Error), self._connect() as db:
                db.execute(f"LISTEN {CHANNEL}")
                hear(None)
                while not self._stopped.is_set():
                    for notification in db.notifies(timeout=1):
                        hear(notification.payload)
            self._stopped.wait(_RETRY_SECONDS)

    def _connect(self) -> Any:
        db = self._driver.connect(autocommit=True, **self._options)
        # A process that freezes while it holds locks must not stop the others for good.
        db.execute("SET idle_in_transaction_session_timeout = '10s'")
        return db
