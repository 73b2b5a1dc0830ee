"""Names for counted things. They are text, so that results can be stored as JSON."""

from collections.abc import Iterable


def key(*parts: object) -> str:
    """Content is tidied when it is read, so no part holds a tab."""
    return "\t".join(map(str, parts))


def parts(name: str) -> list[str]:
    return name.split("\t")


def below(names: Iterable[str], *prefix: object) -> list[str]:
    """The part that follows `prefix` in each name that starts with it: sorted, and each once."""
    start = key(*prefix, "")
    return sorted({parts(name[len(start) :])[0] for name in names if name.startswith(start)})
