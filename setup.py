"""Compiles the rules, the advisors and the search with mypyc, if there is a C compiler.

PENTAPOLIS_PURE=1 compiles nothing. PENTAPOLIS_MUST_COMPILE=1 fails rather than falls back.
PENTAPOLIS_ONLY=elasund,rebuild compiles just those games, for a quick edit loop.
PENTAPOLIS_OPTIMISE=0 compiles quickly, to slower code.
"""

import json
import os
import shlex
import shutil
import sys
import sysconfig
import tempfile
import zlib
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

PACKAGE = Path("src/pentapolis")
ENGINE = (
    "core/actions.py",
    "core/state.py",
    "core/features.py",
    "core/advisor.py",
    "bots/search/*.py",
)
EACH_GAME = ("rules/*.py", "advisor.py", "advisor/*.py", "features.py")


def is_set(variable: str) -> bool:
    return os.environ.get(variable, "0") not in ("", "0")


def sources(folder: Path, patterns: tuple[str, ...]) -> list[str]:
    found = (path for pattern in patterns for path in sorted(folder.glob(pattern)))
    return [path.as_posix() for path in found if path.name != "__init__.py"]


def groups() -> list[tuple[list[str], str | None]]:
    """One library for the engine and one a game, so that they compile side by side."""
    only = os.environ.get("PENTAPOLIS_ONLY", "").replace("-", "_")
    found: list[tuple[list[str], str | None]] = [(sources(PACKAGE, ENGINE), "pentapolis._engine")]
    for game in sorted(PACKAGE.glob("games/*/")):
        if (files := sources(game, EACH_GAME)) and (not only or game.name in only.split(",")):
            found.append((files, f"pentapolis._{game.name}"))
    return found


def lacks_compiler() -> bool:
    """Saves generating C for nothing. Windows has its own way to find one, so it just tries."""
    compiler = os.environ.get("CC") or sysconfig.get_config_var("CC")
    return bool(compiler) and not shutil.which(shlex.split(compiler)[0])


INTERPRET = is_set("PENTAPOLIS_PURE") or lacks_compiler()
if INTERPRET and is_set("PENTAPOLIS_MUST_COMPILE") and not is_set("PENTAPOLIS_PURE"):
    sys.exit("PENTAPOLIS_MUST_COMPILE is set, but there is no C compiler.")
GROUPS = [] if INTERPRET else groups()
CHECKSUMS = {
    ".".join(Path(file).with_suffix("").parts[1:]): zlib.crc32(Path(file).read_bytes())
    for files, _ in GROUPS
    for file in files
}


def extensions() -> list[Extension]:
    if not GROUPS:
        return []
    from mypyc.build import mypycify

    flags = ["--config-file=", "--ignore-missing-imports", "--follow-imports=silent"]
    files = [file for group, _ in GROUPS for file in group]
    # mypyc crashes on a cache left by an earlier build. Unchanged C is still not compiled again.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as cache:
        return mypycify(
            [*flags, f"--cache-dir={cache}", *files],
            separate=GROUPS,
            opt_level=os.environ.get("PENTAPOLIS_OPTIMISE", "2"),
            debug_level="0",
        )


class BuildIfPossible(build_ext):
    """Leaves the stamp that `pentapolis._native` reads, but only after a whole build."""

    def run(self) -> None:
        self.parallel = self.parallel or os.cpu_count()
        built = Path(self.get_ext_fullpath("pentapolis._stamp")).parent
        stamp = built / f"_built.{sys.implementation.cache_tag}.json"
        stamp.unlink(missing_ok=True)
        try:
            super().run()
        except (CCompilerError, BaseError, OSError) as error:
            if is_set("PENTAPOLIS_MUST_COMPILE"):
                raise
            self.extensions = []
            print(f"warning: Pentapolis will run interpreted: {error}", file=sys.stderr)
        else:
            stamp.write_text(json.dumps(CHECKSUMS), encoding="utf-8")


setup(ext_modules=extensions(), cmdclass={"build_ext": BuildIfPossible})
