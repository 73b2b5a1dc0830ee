"""The database of each release still opens, and its games go on."""

import json
import shutil

import pytest
from tests.table.released import RELEASES
from tests.table.running import ServerThread
from tests.table.sitting import GAMES, HOST, Sitting

from pentapolis.table.store.copying import transfer
from pentapolis.table.store.folder import DATABASE


@pytest.mark.parametrize("release", sorted(RELEASES.iterdir()), ids=lambda folder: folder.name)
def test_a_released_database_shows_the_same_tables(release, tmp_path, database, monkeypatch):
    monkeypatch.setattr("pentapolis.table.limits.REMOVED_DAYS", 100_000)
    shutil.copy(release / DATABASE, tmp_path)
    expected = json.loads((release / "expected.json").read_text(encoding="utf-8"))
    if database:
        assert transfer(tmp_path, database) == len(expected)
    with ServerThread(tmp_path, database=database) as server:
        Sitting.at(server).move()
        for name, stored in expected.items():
            table, then = Sitting(server, stored["made"]), stored["seen"]
            if name == "removed":
                table.do("POST", "/restore", HOST)
            now = table.look(0)
            # A view may have gained keys since.
            now["view"] = then["view"] and {key: now["view"][key] for key in then["view"]}
            assert {key: now[key] for key in then} == then, name
            if name in GAMES:
                assert table.first_update(1)["chat"][0]["text"] == "Ally?"
                table.move()
