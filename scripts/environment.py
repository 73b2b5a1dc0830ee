"""Keeps the local environment, `.venv`, in step with the project. Done steps are skipped."""

import fcntl
import json
import os
import shutil
import subprocess
import sys
import threading
import tomllib
import zlib
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / "bin"
PYTHON = SCRIPTS / "python"
PINS = ROOT / "requirements-dev.txt"
PEERS = ROOT / "benchmarks" / "requirements.txt"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
EXTRAS = PROJECT["project"]["optional-dependencies"]


class Failure(Exception):
    pass


def call(command: Sequence[str | Path], doing: str, env: Mapping[str, str] | None = None) -> None:
    """Show a command's output only if it fails. Standard output is left to Pentapolis."""
    print(f"{doing}...\n", end="", file=sys.stderr, flush=True)  # in one piece: two threads print
    done = subprocess.run(
        command,
        cwd=ROOT,
        env={**os.environ, **(env or {})},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        check=False,
    )
    if done.returncode:
        raise Failure(f"{done.stdout.decode(errors='replace')[-6000:]}\n{doing} failed.")


def prepare(wanted: Sequence[str]) -> None:
    """`wanted` names extras beyond the usual, `development` for all, pinned, or `peers`."""
    VENV.mkdir(exist_ok=True)
    with (VENV / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not PYTHON.exists():
            for stamp in VENV.glob("done-*"):
                stamp.unlink()
        _once("venv", ROOT, _create)
        needed = [*PROJECT["project"]["dependencies"], *PROJECT["build-system"]["requires"]]
        pins = ["-c", os.fspath(PINS)] if "development" in wanted else []
        _once("base", needed, lambda: _pip([*needed, *pins], "Installing what Pentapolis needs"))
        _once("project", [ROOT, PROJECT["project"]], _link_project)
        extras = threading.Thread(target=_install_designers_tools, args=(pins,))
        extras.start()
        try:
            if os.environ.get("PENTAPOLIS_PURE", "0") in ("", "0"):
                _once("compiled", _compiled_sources(), _compile, after=_compiled_sources)
        finally:
            extras.join()
        for name in wanted:
            _install_extra(name, [])


def _once(
    step: str, inputs: object, do: Callable[[], None], after: Callable[[], object] | None = None
) -> None:
    stamp = VENV / f"done-{step}"
    if not stamp.exists() or stamp.read_text(encoding="utf-8") != repr(inputs):
        do()
        stamp.write_text(repr(after() if after else inputs), encoding="utf-8")


def _create() -> None:
    try:
        call([sys.executable, "-m", "venv", VENV], "Creating a Python environment in .venv")
    except Failure as failure:
        raise Failure(f"{failure} On Debian or Ubuntu, install python3-venv.") from None


def _pip(arguments: Sequence[str], doing: str, env: Mapping[str, str] | None = None) -> None:
    call([PYTHON, "-m", "pip", "install", "--disable-pip-version-check", *arguments], doing, env)


def _link_project() -> None:
    arguments = ["--no-deps", "--no-build-isolation", "--editable", "."]
    _pip(arguments, "Installing Pentapolis", {"PENTAPOLIS_PURE": "1"})


def _install_extra(name: str, pins: Sequence[str]) -> None:
    if name == "development":
        packages = [package for extra in EXTRAS.values() for package in extra]
        inputs = [packages, PINS.read_text(encoding="utf-8")]
        _once(name, inputs, lambda: _pip([*packages, "-r", str(PINS)], "Installing the test tools"))
    elif name == "peers":
        # Catanatron's environment pins an old Gymnasium, but runs on ours.
        arguments = ["--no-deps", "-r", str(PEERS)]
        _once(name, PEERS.read_bytes(), lambda: _pip(arguments, "Installing the peers to measure"))
        for stray in VENV.glob("lib/*/site-packages/tests"):  # pgx's own, which would hide ours
            shutil.rmtree(stray)
    else:
        packages = EXTRAS[name]
        _once(name, packages, lambda: _pip([*packages, *pins], f"Installing the extra {name!r}"))


def _install_designers_tools(pins: Sequence[str]) -> None:
    """The table offers the lab, so it comes too. Games can be played without it."""
    try:
        for name in ("lab", "print"):
            _install_extra(name, pins)
    except Failure as failure:
        print(f"{failure} The table will run without it.", file=sys.stderr)


def _compiled_sources() -> object:
    """What the last build was made from, as it is now."""
    built = ROOT / "src" / "pentapolis" / f"_built.{sys.implementation.cache_tag}.json"
    modules = json.loads(built.read_bytes()) if built.exists() else {}
    files = [ROOT / "setup.py", *(ROOT / "src" / f"{m.replace('.', '/')}.py" for m in modules)]
    checksums = [zlib.crc32(file.read_bytes()) for file in files if file.exists()]
    return checksums, PROJECT["build-system"]["requires"]


def _compile() -> None:
    doing = "Compiling the rules, which takes a few minutes the first time"
    call([PYTHON, "setup.py", "build_ext", "--inplace"], doing)
