"""Compiles the rules, the advisors and the search with mypyc, if there is a C compiler.

PENTAPOLIS_PURE=1 compiles nothing. PENTAPOLIS_MUST_COMPILE=1 fails rather than falls back.
PENTAPOLIS_ONLY=elasund,rebuild compiles just those games, for a quick edit loop.
PENTAPOLIS_OPTIMISE=0 compiles quickly, to slower code.
"""

import json
import os
import re
import runpy
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import zlib
from importlib.metadata import version
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

PACKAGE = Path("src/pentapolis")
ENGINE = (
    *(f"core/{name}.py" for name in ("actions", "state", "features", "advisor", "batch")),
    *(f"kit/{name}.py" for name in ("sets", "cardsets", "cells", "piles", "heaps", "seats")),
    *(f"kit/{name}.py" for name in ("verbs", "shapes", "position", "views", "observing")),
    *(f"kit/effects/{name}.py" for name in ("parts", "rivals", "conditions")),
    *(f"kit/effects/{name}.py" for name in ("transfers", "abilities")),
    "bots/search/*.py",
    *(f"learn/{name}.py" for name in ("diary", "playing")),
)
EACH_GAME = (
    *(f"{name}.py" for name in ("board", "setup", "phases", "actions", "position", "features")),
    *("components/*.py", "rules/*.py", "advisor/*.py"),
)


def is_set(variable: str) -> bool:
    return os.environ.get(variable, "0") not in ("", "0")


def sources(folder: Path, patterns: tuple[str, ...]) -> list[str]:
    found = (path for pattern in patterns for path in sorted(folder.glob(pattern)))
    return [path.as_posix() for path in found if path.name != "__init__.py"]


def all_sources() -> list[str]:
    only = os.environ.get("PENTAPOLIS_ONLY", "").replace("-", "_")
    found = sources(PACKAGE, ENGINE)
    for game in sorted(PACKAGE.glob("games/*/")):
        if not only or game.name in only.split(","):
            found += sources(game, EACH_GAME)
    return found


def compiler() -> list[str]:
    return shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC") or "")


def lacks_compiler() -> bool:
    """Saves generating C for nothing. Windows has its own way to find one, so it just tries."""
    return bool(compiler()) and not shutil.which(compiler()[0])


def gcc_flags() -> list[str]:
    """For GCC: share the one C file out among the cores, and inline the kit's small functions,
    which look large to it for their error paths.
    """
    if not compiler():
        return []
    tuning = ("lto-partitions=8", "max-inline-insns-auto=90", "inline-unit-growth=60")
    # On a file this long, preparing warnings takes several times as long as compiling does.
    quiet = ("-w", "-Wno-all", "-ftrack-macro-expansion=0")
    flags = ["-flto=auto", *quiet, *(f"--param={each}" for each in tuning)]
    with tempfile.TemporaryDirectory() as folder:
        probe = [*compiler(), *flags, "-xc", "-", "-o", f"{folder}/probe"]
        done = subprocess.run(probe, input=b"int main(void) { return 0; }", capture_output=True)
    return flags if done.returncode == 0 and not done.stderr else []


INTERPRET = is_set("PENTAPOLIS_PURE") or lacks_compiler()
if INTERPRET and is_set("PENTAPOLIS_MUST_COMPILE") and not is_set("PENTAPOLIS_PURE"):
    sys.exit("PENTAPOLIS_MUST_COMPILE is set, but there is no C compiler.")
SOURCES = [] if INTERPRET else all_sources()
CHECKSUMS = {
    ".".join(Path(file).with_suffix("").parts[1:]): zlib.crc32(Path(file).read_bytes())
    for file in SOURCES
}


def without_leaks(code: str) -> str:
    """mypyc 2.5.0 counts one reference too many to each vec that Python hands to compiled code."""
    if version("mypy") != "2.5.0":
        return code
    borrowed = r"^ +(arg_\w+|tmp) = Vec(\w+)Api\.unbox\(.*\n +if \(VEC_IS_ERROR.*\n.*\n +\}\n"
    return re.sub(
        borrowed, lambda m: f"{m[0]}VEC_{m[2].upper()}_DECREF({m[1]});\n", code, flags=re.M
    )


def with_marks(code: str) -> str:
    """Spare GCC the work of tuning the code that imports a module or unwraps Python's arguments.

    All that a cold function alone calls is cold too, so `observe`, which only Python calls, is not.
    Its small writes look large for their error paths, and are inlined by order.
    """
    marks = {
        "always_inline": "CPyDef_core___features___Features___(?:_write|flag|amount|one_hot)",
        'optimize("O0")': "__top_level__|CPyInit_|CPyExec_",
        "cold": "CPyPy_(?!state_|.*___observe\\()",
    }
    for mark, names in marks.items():
        definition = rf"^(?=\w[^(\n]*(?:{names}).*\)\s\{{$)"
        code = re.sub(definition, f"__attribute__(({mark})) ", code, flags=re.M)
    return code


def revise(library: Extension) -> None:
    """A file that comes out the same is left alone, so that it is not compiled again."""
    flags, source = gcc_flags(), Path(library.sources[0])
    code = without_leaks(source.read_text(encoding="utf-8"))
    code = with_marks(code) if flags else code
    revised = source.with_suffix(".revised.c")
    if not revised.exists() or revised.read_text(encoding="utf-8") != code:
        revised.write_text(code, encoding="utf-8")
    library.sources[0] = str(revised)
    library.extra_compile_args = [*library.extra_compile_args, *flags]
    library.extra_link_args = flags


def spelled_out(folder: Path) -> list[str]:
    """Flags that have mypyc read positions and weights as `kit/spelling.py` spells them out."""
    spelling = runpy.run_path(str(PACKAGE / "kit" / "spelling.py"))
    flags = []
    for file in map(Path, SOURCES):
        source = file.read_text(encoding="utf-8")
        if file.match("games/*/position.py"):
            spelled = spelling["spell_out"](source)
        elif file.match("games/*/advisor/weights.py"):
            terms = file.with_suffix(".toml").read_text(encoding="utf-8")
            spelled = spelling["spell_out_weights"](source, terms)
        else:
            continue
        shadow = folder / "-".join(file.parts)
        shadow.write_text(spelled, encoding="utf-8")
        flags += ["--shadow-file", file.as_posix(), str(shadow)]
    return flags


def extensions() -> list[Extension]:
    """One library for all, since the C compiler inlines the kit into a game only within one."""
    # An installer asks for the metadata twice before it builds.
    if not SOURCES or {"egg_info", "dist_info", "sdist"}.intersection(sys.argv):
        return []
    from mypyc.build import mypycify

    flags = ["--config-file=", "--ignore-missing-imports", "--follow-imports=silent"]
    # mypyc crashes on a cache left by an earlier build. Unchanged C is still not compiled again.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as cache:
        library, *shims = mypycify(
            [*flags, f"--cache-dir={cache}", *spelled_out(Path(cache)), *SOURCES],
            group_name="pentapolis._rules",
            opt_level=os.environ.get("PENTAPOLIS_OPTIMISE", "2"),
            debug_level="0",
        )
    revise(library)
    return [library, *shims]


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
