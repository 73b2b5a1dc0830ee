"""Who takes part: bots that are named, and the entries in a folder."""

import ast
import inspect
import warnings
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from pentapolis.bots.base import BuiltInBot
from pentapolis.bots.names import make_bot
from pentapolis.core.errors import BadArgument

MOST_BOTS = 100
_LONGEST_NAME = 40
_MOST_SOURCE_BYTES = 2_000_000


@dataclass(frozen=True)
class Entrant:
    name: str
    """As it is shown."""
    bot: str = ""
    """Its name for `make_bot`, unless it is an entry."""
    file: Path | None = None
    """Its source, unless it is built in."""
    stamp: int = 0
    """When that last changed, so that an interrupted run is not resumed after an edit."""

    @property
    def is_built_in(self) -> bool:
        return self.file is None


def entrants(bots: Sequence[str], folder: Path | None = None) -> list[Entrant]:
    """The named bots, then the entries. No entry's code is run."""
    files = _entry_files(folder) if folder else []
    if not 2 <= len(bots) + len(files) <= MOST_BOTS:
        raise BadArgument(
            f"A tournament needs 2 to {MOST_BOTS} bots, not {len(bots) + len(files)}: name them, "
            "as in --bots greedy,random, or give a folder as --entries."
        )
    named = [_named(bot) for bot in bots]
    entries = [_entry(file) for file in files]
    uses = Counter(each.name.casefold() for each in named + entries)
    return named + [
        replace(entry, name=f"{entry.name} ({_shown(file.name)})")
        if uses[entry.name.casefold()] > 1
        else entry
        for entry, file in zip(entries, files, strict=True)
    ]


def _named(name: str) -> Entrant:
    bot = make_bot(name, 0)
    if isinstance(bot, BuiltInBot):
        return Entrant(name, name)
    return Entrant(name, name, Path(getattr(inspect.getmodule(type(bot)), "__file__", "") or name))


def _entry_files(folder: Path) -> list[Path]:
    try:
        found = [file for file in folder.resolve().iterdir() if file.suffix.lower() == ".py"]
    except OSError as error:
        raise BadArgument(f"Cannot read the entries in {folder}: {error.strerror}.") from error
    if files := sorted(file for file in found if file.name[0] not in "._" and file.is_file()):
        return files
    raise BadArgument(f"{folder} holds no entries. An entry is a file NAME.py with a class Bot.")


def _entry(file: Path) -> Entrant:
    name = _shown(_declared_name(file)) or _shown(file.stem) or "?"
    beside = (each for each in file.parent.iterdir() if each.is_file())
    parts = (each for each in beside if each.stem == file.stem or each.name[0] == "_")
    return Entrant(name, file=file, stamp=max(each.stat().st_mtime_ns for each in parts))


def _declared_name(file: Path) -> str:
    """The text in `class Bot: name = "..."`. What is wrong with a file is told when it plays."""
    try:
        with file.open("rb") as source, warnings.catch_warnings(action="ignore"):
            module = ast.parse(source.read(_MOST_SOURCE_BYTES))
    except (OSError, SyntaxError, ValueError, RecursionError, MemoryError):
        return ""
    classes = (node for node in module.body if isinstance(node, ast.ClassDef))
    for line in (line for node in classes if node.name == "Bot" for line in node.body):
        match line:
            case ast.Assign([ast.Name("name")], ast.Constant(str(name))) | ast.AnnAssign(
                ast.Name("name"), _, ast.Constant(str(name))
            ):
                return name
    return ""


def _shown(name: str) -> str:
    plain = "".join(char for char in " ".join(name.split()) if char.isprintable())
    return plain if len(plain) <= _LONGEST_NAME else plain[: _LONGEST_NAME - 1] + "…"
