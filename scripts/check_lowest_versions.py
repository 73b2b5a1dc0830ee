"""Runs the quick tests on the lowest versions that `pyproject.toml` admits, extras included.

Run it with the development environment's Python. Arguments go to pytest.
"""

import site
import subprocess
import sys
import tempfile
from itertools import chain
from pathlib import Path

from environment import EXTRAS, PROJECT, ROOT, Failure, call
from packaging.requirements import Requirement

# These need little but librt, of which only one minor version is admitted.
LEFT_OUT = [f"--ignore=tests/{name}" for name in ("games", "bots", "kit", "testing", "examples")]
# On PostgreSQL, the store's own tests are enough to try its libraries.
QUICK = "not slow and not browser and (store or not postgres)"
QUICK_TESTS = ("-m", QUICK, *LEFT_OUT, "-n", "auto", "--dist", "loadfile")
# Or pytest would look in old packages for the plug-ins that their newer versions announce.
PLUG_INS = ("--disable-plugin-autoload", "-p", "xdist", "-p", "anyio")


def install_lowest(folder: Path) -> Path:
    uv = (sys.executable, "-m", "uv", "--no-config")
    python = folder / "bin" / "python"
    call([*uv, "venv", "--python", sys.executable, folder], "Creating a second environment")
    declared = ("--requirements", "pyproject.toml", "--all-extras")
    # A bound from before the package had wheels for this Python is met by its first wheel.
    requirements = chain(PROJECT["project"]["dependencies"], *EXTRAS.values())
    wheels = [f"--only-binary={Requirement(each).name}" for each in requirements]
    lowest = ("--resolution", "lowest-direct", *wheels, "--compile-bytecode")
    call([*uv, "pip", "install", "--python", python, *declared, *lowest], "Installing the lowest")
    # Pentapolis and the test tools are borrowed. They come later on the path, so they hide nothing.
    borrowed = "".join(f"import site; site.addsitedir({at!r})\n" for at in site.getsitepackages())
    packages = next(folder.glob("lib/*/site-packages"))
    (packages / "development.pth").write_text(borrowed, encoding="utf-8")
    return python


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        try:
            python = install_lowest(Path(scratch))
        except Failure as failure:
            sys.exit(str(failure))
        command = [str(python), "-m", "pytest", "-q", *PLUG_INS, *(sys.argv[1:] or QUICK_TESTS)]
        sys.exit(subprocess.run(command, cwd=ROOT, check=False).returncode)
