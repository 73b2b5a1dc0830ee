"""Lets a compiled module load only if it was built from today's source.

Python prefers `x.so` to `x.py`, so an old build would silently shadow an edit. The build leaves a
stamp of source checksums; if any differs, or `PENTAPOLIS_PURE=1`, everything runs interpreted.
"""

import json
import os
import sys
import zlib
from collections.abc import Sequence
from importlib.machinery import ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path

_PACKAGE = Path(__file__).parent


def _source(module: str) -> Path:
    return _PACKAGE.joinpath(*module.split(".")[1:]).with_suffix(".py")


def _fresh_modules() -> frozenset[str]:
    if os.environ.get("PENTAPOLIS_PURE", "0") not in ("", "0"):
        return frozenset()
    try:
        stamp = json.loads((_PACKAGE / f"_built.{sys.implementation.cache_tag}.json").read_bytes())
        fresh = all(zlib.crc32(_source(name).read_bytes()) == crc for name, crc in stamp.items())
    except (OSError, ValueError):
        return frozenset()
    return frozenset(stamp if fresh else ())


COMPILED = _fresh_modules()
MODE = "compiled" if COMPILED else "interpreted"


class _SourceFirst:
    @staticmethod
    def find_spec(
        name: str, path: Sequence[str] | None = None, target: object = None
    ) -> ModuleSpec | None:
        if name.startswith("pentapolis.") and name not in COMPILED and _source(name).is_file():
            return spec_from_file_location(name, _source(name))
        return None


sys.meta_path.insert(0, _SourceFirst)
