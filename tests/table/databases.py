"""Fixtures that run a test on SQLite, and again on a real PostgreSQL."""

import os
from contextlib import closing

import pytest
from scripts.postgres import Cluster, programs
from tests.table.sitting import SHORT_GAME

from pentapolis.table.store.store import open_store

KINDS = ["sqlite", pytest.param("postgres", marks=pytest.mark.postgres)]


@pytest.fixture(scope="session")
def cluster():
    if not programs() and not os.environ.get("PENTAPOLIS_MUST_POSTGRES"):
        pytest.skip("PostgreSQL is not installed")
    with Cluster() as running:
        yield running


def database_for(request):
    """What `--database` is given."""
    return request.getfixturevalue("cluster").new_database() if request.param != "sqlite" else ""


@pytest.fixture(params=KINDS)
def database(request):
    return database_for(request)


@pytest.fixture
def store(database, tmp_path):
    with closing(open_store(tmp_path, database)) as opened:
        yield opened


def pytest_collection_modifyitems(items):
    """What differs between games does not depend on the database, so one game tries PostgreSQL."""

    def repeats(item):
        params = item.callspec.params if hasattr(item, "callspec") else {}
        words = [value for value in params.values() if isinstance(value, str)]
        return "postgres" in words and params.get("game", SHORT_GAME) != SHORT_GAME

    items[:] = [item for item in items if not repeats(item)]
