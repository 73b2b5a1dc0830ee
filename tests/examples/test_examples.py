"""The examples, and the Python in the README and the docs, run as they stand."""

import json
import os
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest
from pypdf import PdfReader
from tests.cli.commands import pentapolis
from tests.table.running import RunningServer

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "examples"
LEARNING = {"learn_by_imitation", "policy_bot", "train_masked_ppo"}  # see test_learning.py
SCRIPTS = [path for path in sorted(EXAMPLES.glob("*.py")) if path.stem not in LEARNING]
PAGES = [
    ROOT / "README.md",
    *(
        ROOT / "docs" / f"{name}.md"
        for name in ("python-api", "environments", "bots", "competitions")
    ),
]


def python(*arguments, cwd):
    done = subprocess.run(
        [sys.executable, *arguments], cwd=cwd, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda path: path.stem)
def test_an_example_runs(script, tmp_path):
    assert python(script, cwd=tmp_path).strip()


@pytest.mark.parametrize("page", PAGES, ids=lambda path: path.stem)
def test_a_pages_python_runs(page, tmp_path):
    blocks = re.findall(r"```python\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
    assert blocks
    python("-c", "\n".join(blocks), cwd=tmp_path)


def test_the_documented_layouts_are_those_of_the_code():
    generated = python(ROOT / "scripts" / "document_layouts.py", cwd=ROOT)
    assert generated == (ROOT / "docs" / "layouts.md").read_text(encoding="utf-8")


def test_your_own_bot_is_simulated_in_worker_processes():
    options = ["--bots", "my_bot:Dreamer,random", "--games", 4, "--workers", 2, "--json"]
    done = pentapolis("simulate", "micro-architects", *options, cwd=EXAMPLES)
    assert [bot["name"] for bot in json.loads(done.stdout)["bots"]] == ["my_bot:Dreamer", "random"]


@pytest.mark.slow
def test_a_sixth_game_installs_and_gets_everything_with_no_edit(tmp_path, monkeypatch):
    source, site = shutil.copytree(EXAMPLES / "hamlet", tmp_path / "source"), tmp_path / "site"
    python("-m", "pip", "install", "--no-build-isolation", "--target", site, source, cwd=tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(site), prepend=os.pathsep)

    assert " passed" in python("-m", "pytest", "-q", source / "tests", cwd=tmp_path)
    simulated = pentapolis(
        "simulate", "hamlet", "--bots", "search:20,random", "--games", 10, "--json"
    )
    assert json.loads(simulated.stdout)["bots"][0]["wins"] > 5
    pentapolis("print", "hamlet", "--out", tmp_path / "hamlet.pdf")
    first, second = (page.extract_text() for page in PdfReader(tmp_path / "hamlet.pdf").pages[:2])
    assert "19 × Buildings" in " ".join(first.split()) and "Setting it out" in second
    environments = (
        "import pyspiel, pettingzoo.test, gymnasium.utils.env_checker as checker\n"
        "from pentapolis.envs import gymnasium_env, openspiel_game, pettingzoo_env\n"
        "pettingzoo.test.api_test(pettingzoo_env('hamlet'))\n"
        "checker.check_env(gymnasium_env('hamlet'))\n"
        "pyspiel.random_sim_test(openspiel_game('hamlet'), 2, True, False)\n"
    )
    python("-c", environments, cwd=tmp_path)
    with RunningServer(tmp_path / "data") as server:
        table = server.create("hamlet", ["Ada", {"bot": "greedy"}])
        url, seat = (
            f"/api/tables/{table['id']}",
            {"Authorization": f"Bearer {table['seats'][0]['token']}"},
        )
        deadline = time.monotonic() + 120
        while not (now := server.http.get(url, headers=seat).json())["outcome"]:
            assert time.monotonic() < deadline, "the game did not end"
            if now["actions"]:
                move = {"step": now["step"], "actions": now["actions"][:1]}
                server.http.post(f"{url}/moves", json=move, headers=seat).raise_for_status()
            time.sleep(0.02)
        assert "Hamlet" in server.http.get("/").text


@pytest.mark.slow
def test_a_plug_in_written_to_the_first_releases_guide_still_conforms(tmp_path, monkeypatch):
    """It subclasses `Game` and `State` themselves, and gives plain strings."""
    info = tmp_path / "hamlet-1.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Name: hamlet\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[pentapolis.games]\nhamlet=hamlet.game:Hamlet\n")
    paths = f"{tmp_path}{os.pathsep}{Path(__file__).with_name('first_guide')}"
    monkeypatch.setenv("PYTHONPATH", paths, prepend=os.pathsep)
    tests = shutil.copytree(EXAMPLES / "hamlet" / "tests", tmp_path / "tests")
    assert " passed" in python("-m", "pytest", "-q", tests, cwd=tmp_path)
