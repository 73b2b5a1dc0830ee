"""Installs Bazaar as a plug-in for a module's tests, and makes variants of it."""

import os
from pathlib import Path

import pytest

import pentapolis
from pentapolis.core import registry
from pentapolis.lab.crew import Crew
from pentapolis.lab.lineup import Lineup
from pentapolis.lab.runs import Run

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module", autouse=True)
def bazaar_installed(tmp_path_factory):
    """For child processes too. Journals go to a scratch folder where the platform allows."""
    folder = tmp_path_factory.mktemp("plug-in")
    info = folder / "bazaar-1.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: bazaar\nVersion: 1\n")
    point = "[pentapolis.games]\nbazaar = tests.lab.bazaar.game:Bazaar\n"
    (info / "entry_points.txt").write_text(point)
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        patch.setenv("PYTHONPATH", f"{folder}{os.pathsep}{ROOT}", prepend=os.pathsep)
        patch.setenv("XDG_CACHE_HOME", str(folder / "cache"))
        registry._plug_ins.cache_clear()
        yield
    registry._plug_ins.cache_clear()


def bazaar(players=2, **cells):
    """`Rug=9` sets a card's points, and `head_start=2` a number."""
    content = pentapolis.load("bazaar").content.as_json()
    rows = {row["name"]: row for table in content.values() for row in table}
    for name, value in cells.items():
        row = rows[name.replace("_", " ")]
        row["points" if "points" in row else "value"] = value
    return registry.load_stored("bazaar", players, None, content, None)


def lineup(game=None, bots=("greedy",), seed=0):
    return Lineup.of(game or bazaar(), bots, seed)


def alone():
    """A run in this process, with no journal."""
    return Run(Crew(1))
