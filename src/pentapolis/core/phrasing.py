"""One language of a catalogue: Fluent's bundle, and the functions that `messages.py` lists."""

import re
from collections.abc import Mapping, Sequence
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import FluentInt, FluentType
from fluent.syntax import ast

from pentapolis.core.language import ENGLISH

STOCK = "stock-"
ALWAYS_KNOWN = {"you": "no", "to_you": "no", "case": "", "form": ""}
"""Facts that any message may choose by, and their values where nobody gives them."""
_NAMING = frozenset(("card", "cards", "leaving", "zone", "zones", "hoard"))


@cache
def resources(folder: Path, language: str) -> dict[str, ast.Resource]:
    """The parsed files of one language of one catalogue, by their names."""
    files = sorted((folder / language).glob("*.ftl"))
    return {file.name: FluentResource(file.read_text(encoding="utf-8-sig")) for file in files}


def entries(folder: Path, language: str) -> dict[str, ast.Message]:
    found = (entry for file in resources(folder, language).values() for entry in file.body)
    return {entry.id.name: entry for entry in found if isinstance(entry, ast.Message)}


class _Name(str):
    """A display name that remembers the English one, so that a message can decline it."""

    english: str


class _Whole(FluentInt):
    """Babel takes longer over a number than Fluent does over its sentence."""

    def format(self, locale: Any) -> str:
        return str(int(self)) if 0 <= self < 1000 else super().format(locale)


_whole = lru_cache(maxsize=1024)(_Whole)


class _Many(FluentType):
    """A list or a dict of facts."""

    def __init__(self, book: "Phrasebook", items: list[Any] | dict[Any, Any]) -> None:
        self.book = book
        self.items = items

    def format(self, locale: object) -> str:
        return self.book.listed(self, "list-and")


class Phrasebook:
    def __init__(self, language: str, catalogues: Sequence[Path]) -> None:
        """Where two catalogues have a message, the first one's counts. English fills any gap."""
        self.language = language if resources(catalogues[0], language) else ENGLISH
        self._catalogues = catalogues
        functions: dict[str, Any] = {
            "OR": lambda many: self.listed(many, "list-or"),
            "JOIN": lambda many, joint: joint.join(map(str, many.items)),
            "COUNT": lambda many: _whole(len(many.items)),
            "CAPITAL": lambda words: words[:1].upper() + words[1:],
            "WORD": self._words,
            "EACH": self._each,
            "SAY": self._said,
            "NAME": self._named,
            "GENDER": self._gender,
        }
        self._bundle = FluentBundle([self.language, ENGLISH], functions, use_isolating=False)
        for code in dict.fromkeys((self.language, ENGLISH)):
            for folder in catalogues:
                for resource in resources(folder, code).values():
                    self._bundle.add_resource(resource)

    def has(self, message: str) -> bool:
        return self._bundle.has_message(message.partition(".")[0])

    def word(self, message: str, frozen_facts: Mapping[str, Any]) -> str:
        facts = {key: self._thawed(fact, key) for key, fact in frozen_facts.items()}
        return self._format(message, facts)

    def name(self, english: str, **passed: Any) -> str:
        message = self._stock.get(re.escape(english))
        return self._format(message, passed) if message else english

    def retold(self, english: str) -> str:
        for wording, message in self._stock.items():
            if found := re.fullmatch(wording, english):
                facts = found.groupdict().items()
                return self._format(message, {key: _read(key, fact) for key, fact in facts})
        return english

    @cached_property
    def _stock(self) -> dict[str, str]:
        """The id of each stock message, by a regular expression for its English."""
        return {
            stock_wording(message): key
            for folder in reversed(self._catalogues)
            for key, message in entries(folder, ENGLISH).items()
            if key.startswith(STOCK)
        }

    def listed(self, many: _Many, joint: str) -> str:
        *most, last = [*map(str, many.items)] or [""]
        return self._format(joint, {"most": ", ".join(most), "last": last}) if most else last

    def _format(self, message: str, facts: Mapping[str, Any]) -> str:
        name, _, attribute = message.partition(".")
        found = self._bundle.get_message(name)
        pattern = found.attributes[attribute] if attribute else found.value
        assert pattern is not None, f"{message} has only attributes"
        text, errors = self._bundle.format_pattern(pattern, {**ALWAYS_KNOWN, **facts})
        if errors:
            raise LookupError(f"The message {message} cannot be worded: {errors[0]}")
        return " ".join(filter(None, str(text).split("\n")))

    def _thawed(self, fact: Any, key: object) -> Any:
        match fact:
            case int():
                return _whole(fact)
            case ("list", *items):
                return _Many(self, [self._thawed(item, key) for item in items])
            case ("dict", *items):
                return _Many(self, {key: self._thawed(value, key) for key, value in items})
            case str() if key in _NAMING and self.language != ENGLISH:
                return self._named(fact)
        return fact

    def _named(self, fact: Any, **passed: Any) -> Any:
        if isinstance(fact, _Many):
            return _Many(self, [self._named(item, **passed) for item in fact.items])
        english = _english(fact)
        name = _Name(self.name(english, **passed))
        name.english = english
        return name

    def _gender(self, first: str, fact: Any = None) -> str:
        if fact is None:
            message = self._stock.get(re.escape(_english(first)), "")
        else:
            message = f"{first}-{_english(fact)}".replace(" ", "-")
        is_told = self.has(message) and "gender" in self._bundle.get_message(message).attributes
        return self._format(f"{message}.gender", {}) if is_told else ""

    def _words(self, prefix: str, fact: Any, **passed: Any) -> Any:
        if isinstance(fact, _Many):
            return _Many(self, [self._words(prefix, item, **passed) for item in fact.items])
        message = f"{prefix}-{_english(fact)}".replace(" ", "-")
        if not self.has(message) and self.has(f"{prefix}-custom"):
            return self._format(f"{prefix}-custom", {"item": fact, **passed})
        return self._format(message, passed)

    def _each(self, many: _Many, message: str, **passed: Any) -> _Many:
        if isinstance(many.items, dict):
            each = [{"item": item, "count": count} for item, count in many.items.items()]
        else:
            each = [_facts_of(item) for item in many.items]
        return _Many(self, [self._format(message, facts | passed) for facts in each])

    def _said(self, part: _Many, attribute: str = "", **passed: Any) -> Any:
        if isinstance(part.items, list):
            return _Many(self, [self._said(item, attribute, **passed) for item in part.items])
        return self._format(f"{part.items['say']}.{attribute}", part.items | passed)


def stock_wording(message: ast.Message) -> str:
    """A stock message's English has only text and bare facts in it."""
    parts: list[Any] = message.value.elements if message.value else []
    return "".join(
        re.escape(part.value.replace("\n", " "))
        if isinstance(part, ast.TextElement)
        else f"(?P<{part.expression.id.name}>.+)"
        for part in parts
    )


def _read(key: str, fact: str) -> str | int:
    return int(fact) if key == "count" and fact.isdecimal() else fact


def _english(fact: Any) -> str:
    return fact.english if isinstance(fact, _Name) else str(fact)


def _facts_of(item: Any) -> dict[str, Any]:
    is_dict = isinstance(item, _Many) and isinstance(item.items, dict)
    return dict(item.items) if is_dict else {"item": item}
