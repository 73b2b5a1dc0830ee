"""Writes this version's database fixture: `python -m tests.table.released`.

Run it for each release. The fixtures of earlier releases are never rewritten.
"""

import json
import tempfile
from pathlib import Path

from tests.table.running import ServerThread
from tests.table.sitting import (
    GAMES,
    HOST,
    SHORT_GAME,
    Sitting,
    record_until,
    whole_game,
)

from pentapolis import __version__
from pentapolis.core.saving import Target
from pentapolis.table.store.copying import back_up
from pentapolis.table.store.folder import DATABASE

RELEASES = Path(__file__).with_name("releases")


def tables_of_every_kind(server):
    tables = {"lobby": Sitting.at(server, ["Ada", {}]), "resigned": Sitting.at(server)}
    tables["resigned"].do("POST", "/resign", 1)
    tables["finished"] = Sitting.of(server, whole_game(SHORT_GAME).record())
    for game in GAMES:
        match = whole_game(game)
        table = tables[game] = Sitting.of(server, record_until(match, len(match.history) // 2))
        table.move()
        table.do("POST", "/chat", 0, text="Ally?", to=1)
    return tables


def main():
    folder = RELEASES / __version__
    folder.mkdir(parents=True, exist_ok=True)
    (folder / DATABASE).unlink(missing_ok=True)
    with tempfile.TemporaryDirectory() as data, ServerThread(Path(data)) as server:
        tables = tables_of_every_kind(server)
        expected = {name: {"made": t.made, "seen": t.look(0)} for name, t in tables.items()}
        removed = Sitting.at(server)
        expected["removed"] = {"made": removed.made, "seen": removed.look(0)}
        removed.do("DELETE", "", HOST)
        back_up(server.data, Target(folder / DATABASE))
    lines = (f"{json.dumps(name)}: {json.dumps(table)}" for name, table in expected.items())
    (folder / "expected.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
