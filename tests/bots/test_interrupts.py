"""Ctrl-C is a KeyboardInterrupt like any other, in compiled code too."""

import _thread
import operator
import re
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest
from librt.random import Random
from tests.every_game import a_choice, each_game

from pentapolis._native import MODE
from pentapolis.bots.search.race import Search

ROOT = Path(__file__).parents[2]
COMPILED_OPERATIONS = ROOT / "build" / "ops.txt"


@each_game
def test_rules_and_bots_survive_ctrl_c_at_any_moment(game_id):
    command = [sys.executable, "-m", "tests.bots.interrupter", game_id]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr


@each_game
def test_a_search_heeds_ctrl_c_before_its_next_iteration(game_id):
    state = a_choice(game_id)
    search = Search(state, state.game.make_advisor(), Random(0))
    # `map` runs no Python between the two, so the signal is still pending when search starts.
    steps = [_thread.interrupt_main, partial(search.run, 200, 600.0)]
    with pytest.raises(KeyboardInterrupt):
        list(map(operator.call, steps))
    assert search.iterations == 0


@pytest.mark.skipif(MODE == "interpreted", reason="the last build is stale")
@pytest.mark.skipif(not COMPILED_OPERATIONS.exists(), reason="nothing was compiled here")
def test_compiled_code_never_multiplies_python_ints():
    """mypyc aborts if Ctrl-C arrives during such a product. Make one operand an `i64`."""
    functions = re.split(r"^def ", COMPILED_OPERATIONS.read_text(encoding="utf-8"), flags=re.M)
    assert len(functions) > 100
    guilty = {code.partition("(")[0] for code in functions if "CPyTagged_Multiply(" in code}
    assert not guilty
