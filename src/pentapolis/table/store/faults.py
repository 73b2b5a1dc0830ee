"""What goes wrong with a database, in words that a player or a host can act on."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.exc import DBAPIError, OperationalError

from pentapolis.table.refusal import Refusal


class Stale(Refusal):
    """A write named a revision that is no longer the table's."""

    def __init__(self) -> None:
        super().__init__(409, "The table has just changed. Look again.")


class Damaged(Refusal):
    def __init__(self, failure: str, cause: str) -> None:
        advice = "`pentapolis backup` says what is lost, and saves the rest."
        super().__init__(500, f"{failure}: its database is damaged ({cause}). {advice}")


class Unreachable(Refusal):
    def __init__(self, failure: str) -> None:
        super().__init__(503, f"{failure}: its database cannot be reached. Try again in a moment.")


class Unsure(Refusal):
    """The connection broke during a commit. Trying again might make the change twice."""

    def __init__(self) -> None:
        super().__init__(503, "The database went away while saving. Look whether it was saved.")


@contextmanager
def explaining(failure: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refusal(500, f"{failure}: {error.strerror}.") from error
    except sqlite3.Error as error:
        raise _from_sqlite(failure, error) from error
    except DBAPIError as error:
        if isinstance(error.orig, sqlite3.Error):
            raise _from_sqlite(failure, error.orig) from error
        raise _from_postgres(failure, error) from error


def _from_sqlite(failure: str, error: sqlite3.Error) -> Refusal:
    match getattr(error, "sqlite_errorcode", 0) & 0xFF:
        case sqlite3.SQLITE_FULL:
            return Refusal(507, f"{failure}: the disk is full.")
        case sqlite3.SQLITE_IOERR:
            return Refusal(507, f"{failure}: the disk is full or failing.")
        case sqlite3.SQLITE_CORRUPT:
            return Damaged(failure, str(error))
    return Refusal(500, f"{failure}: {error}.")


def _from_postgres(failure: str, error: DBAPIError) -> Refusal:
    # The lines after the first may quote a row.
    cause = str(error.orig).partition("\n")[0]
    if getattr(error.orig, "sqlstate", None) == "53100":
        return Refusal(507, f"{failure}: the disk is full.")
    if error.connection_invalidated or isinstance(error, OperationalError):
        return Unreachable(failure)
    return Refusal(500, f"{failure}: {cause}.")
