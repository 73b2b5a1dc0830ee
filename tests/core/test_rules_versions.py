"""A plug-in game is revised twice, and each older version stays as it was."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from tests.cli.commands import pentapolis, refused

EXAMPLE = Path(__file__).parents[2] / "examples" / "hamlet"
BUILDINGS = (EXAMPLE / "hamlet" / "content" / "buildings.csv").read_text(encoding="utf-8")
MODULE = """
from hamlet.game import Hamlet
from pentapolis.core.content.schema import Column, Table

class Revised(Hamlet):
    id = "revised"
    latest_rules = {latest}
    tables = (*Hamlet.tables, Table("seasons", "The year.", (Column("name", "Its name."),)))
"""
# Version 2 changed the buildings, and version 3 changed them again, and the seasons.
FIRST_RELEASE = {"buildings.csv": BUILDINGS, "seasons.csv": "name\nSpring\n"}
THIRD_RELEASE = {
    "rules-1/buildings.csv": BUILDINGS,
    "rules-2/buildings.csv": BUILDINGS.replace("Cottage", "Cabin"),
    "rules-2/seasons.csv": "name\nSpring\n",
    "buildings.csv": BUILDINGS.replace("Cottage", "Villa"),
    "seasons.csv": "name\nAutumn\n",
}


@pytest.fixture
def install(tmp_path, monkeypatch):
    def install(latest, content):
        site = tmp_path / f"release-{latest}"
        files = {
            "revised/__init__.py": MODULE.format(latest=latest),
            "revised-1.dist-info/METADATA": "Name: revised\nVersion: 1\n",
            "revised-1.dist-info/entry_points.txt": "[pentapolis.games]\nrevised=revised:Revised\n",
            **{f"revised/content/{name}": text for name, text in content.items()},
        }
        for name, text in files.items():
            (site / name).parent.mkdir(parents=True, exist_ok=True)
            (site / name).write_text(text, encoding="utf-8")
        monkeypatch.setenv("PYTHONPATH", f"{site}{os.pathsep}{EXAMPLE}", prepend=os.pathsep)

    return install


def evaluated(expression, imports="pentapolis"):
    program = f"import json, {imports}\nprint(json.dumps({expression}))"
    return json.loads(subprocess.check_output([sys.executable, "-c", program]))


def first_names(games, **more):
    tables = "('buildings', 'seasons')"
    names = f"[game.rules, *(game.content[table][0].text('name') for table in {tables})]"
    return evaluated(f"[{names} for game in {games}]", **more)


def test_each_version_gets_the_tables_that_it_was_released_with(install):
    install(3, THIRD_RELEASE)
    assert first_names("[pentapolis.load('revised', rules=n) for n in (1, 2, 3, None)]") == [
        [1, "Cottage", "Spring"],
        [2, "Cabin", "Spring"],
        [3, "Villa", "Autumn"],
        [3, "Villa", "Autumn"],
    ]


def test_a_designers_table_replaces_only_its_own_in_an_old_version(install, tmp_path):
    install(3, THIRD_RELEASE)
    mine = tmp_path / "seasons.csv"
    mine.write_text("name\nWinter\n", encoding="utf-8")
    games = f"[pentapolis.load('revised', rules=1, content={str(mine)!r})]"
    assert first_names(games) == [[1, "Cottage", "Winter"]]


def test_an_environments_id_pins_its_version(install):
    install(3, THIRD_RELEASE)
    games = "[gymnasium.make(f'pentapolis/revised-v{n}').unwrapped.game for n in (1, 3)]"
    assert first_names(games, imports="gymnasium, pentapolis.envs") == [
        [1, "Cottage", "Spring"],
        [3, "Villa", "Autumn"],
    ]


def test_an_old_record_replays_after_a_revision_and_a_newer_one_is_refused(install, tmp_path):
    def recorded(folder):
        options = ["--games", 1, "--workers", 1, "--records", tmp_path / folder]
        assert pentapolis("simulate", "revised", *options).returncode == 0
        return next((tmp_path / folder).glob("[!.]*.json"))

    install(1, FIRST_RELEASE)
    old = recorded("old")
    as_it_was = pentapolis("replay", old).stdout
    assert "Cottage" in as_it_was

    install(3, THIRD_RELEASE)
    assert pentapolis("replay", old).stdout == as_it_was
    new = recorded("new")
    assert "Villa" in pentapolis("replay", new).stdout

    install(1, FIRST_RELEASE)
    assert "no rules version 3" in refused("replay", new)
