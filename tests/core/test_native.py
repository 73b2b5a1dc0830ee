import os
import shutil
import subprocess
import sys
from pathlib import Path

import pentapolis
from pentapolis._native import MODE

PROGRAM = "import pentapolis.core.state as s, pentapolis._native as n; print(n.MODE, s.__file__)"


def loaded(folder, **env):
    env = {**os.environ, "PYTHONPATH": str(folder), **env}
    mode, file = subprocess.check_output([sys.executable, "-c", PROGRAM], env=env).split(maxsplit=1)
    assert Path(os.fsdecode(file.strip())).is_relative_to(folder)
    return mode.decode(), file.strip().endswith(b".py")


def test_compiled_code_runs_only_while_it_matches_its_source_and_is_wanted(tmp_path):
    shutil.copytree(Path(pentapolis.__file__).parent, tmp_path / "pentapolis")
    assert loaded(tmp_path) == (MODE, MODE == "interpreted")
    assert loaded(tmp_path, PENTAPOLIS_PURE="1") == ("interpreted", True)
    with (tmp_path / "pentapolis" / "core" / "actions.py").open("a") as source:
        source.write("# edited\n")
    assert loaded(tmp_path) == ("interpreted", True)
