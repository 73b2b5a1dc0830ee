import pytest
from tests.table.databases import KINDS, database_for
from tests.table.running import ServerThread

OWN_BOTS = {
    name: f"tests.table.own_bots:{name.title()}"
    for name in ("first", "raiser", "cheat", "crasher", "sleeper")
}


@pytest.fixture(scope="module", params=KINDS)
def server(request, tmp_path_factory):
    data, database = tmp_path_factory.mktemp("data"), database_for(request)
    with ServerThread(data, bots=OWN_BOTS, database=database) as running:
        yield running


@pytest.fixture
def own_server(tmp_path, database):
    """One that a test may restart, fill or damage."""
    with ServerThread(tmp_path / "data", bots=OWN_BOTS, database=database) as running:
        yield running
