import pytest
from tests.table.running import ServerThread

OWN_BOTS = {
    name: f"tests.table.own_bots:{name.title()}"
    for name in ("first", "raiser", "cheat", "crasher", "sleeper")
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with ServerThread(tmp_path_factory.mktemp("data"), bots=OWN_BOTS) as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    """One that a test may restart, fill or damage."""
    with ServerThread(tmp_path / "data", bots=OWN_BOTS) as running:
        yield running
