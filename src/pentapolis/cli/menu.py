"""Narrows a long list of action texts down, word by word, for a terminal."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

_SHORT = 12


@dataclass(frozen=True)
class Entry:
    label: str
    texts: Sequence[str]
    """One action, or a group to narrow further."""


def entries(texts: Sequence[str]) -> list[Entry]:
    """The texts themselves if they are few, and otherwise groups that begin alike."""
    if len(texts) <= _SHORT:
        return [Entry(text, [text]) for text in texts]
    depth = len(_common_words(texts)) + 1
    groups: dict[tuple[str, ...], list[str]] = {}
    for start, alike in groupby(texts, key=lambda text: tuple(text.split()[:depth])):
        groups.setdefault(start, []).extend(alike)
    return [
        Entry(f"{' '.join(_common_words(group))} ..." if len(group) > 1 else group[0], group)
        for group in groups.values()
    ]


def matching(texts: Sequence[str], typed: str) -> list[str]:
    """The text that was typed, or else all that begin with its words."""
    words = typed.casefold().split()
    exact = [text for text in texts if text.casefold().split() == words]
    return exact or [text for text in texts if text.casefold().split()[: len(words)] == words]


def _common_words(texts: Sequence[str]) -> list[str]:
    common = []
    for words in zip(*(text.split() for text in texts), strict=False):
        if len(set(words)) > 1:
            break
        common.append(words[0])
    return common
