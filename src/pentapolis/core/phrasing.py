"""One language of a catalogue: Fluent's bundle, and the functions that `messages.py` lists."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import FluentInt, FluentType


class _Many(FluentType):
    """A list or a dict of facts."""

    def __init__(self, book: "Phrasebook", items: list[Any] | dict[Any, Any]) -> None:
        self.book = book
        self.items = items

    def format(self, locale: object) -> str:
        return self.book.listed(self, "list-and")


class Phrasebook:
    def __init__(self, language: str, catalogues: Iterable[Path]) -> None:
        """Where two catalogues have a message, the first one's counts."""
        functions: dict[str, Any] = {
            "OR": lambda many: self.listed(many, "list-or"),
            "JOIN": lambda many, joint: joint.join(map(str, many.items)),
            "COUNT": lambda many: FluentInt(len(many.items)),
            "CAPITAL": lambda words: words[:1].upper() + words[1:],
            "WORD": self._words,
            "EACH": self._each,
        }
        self._bundle = FluentBundle([language], functions, use_isolating=False)
        for folder in catalogues:
            for file in sorted((folder / language).glob("*.ftl")):
                self._bundle.add_resource(FluentResource(file.read_text(encoding="utf-8")))

    def has(self, message: str) -> bool:
        return self._bundle.has_message(message.partition(".")[0])

    def word(self, message: str, frozen_facts: tuple[Any, ...]) -> str:
        return self._format(message, {key: self._thawed(fact) for key, fact in frozen_facts[1:]})

    def listed(self, many: _Many, joint: str) -> str:
        *most, last = [*map(str, many.items)] or [""]
        return self._format(joint, {"most": ", ".join(most), "last": last}) if most else last

    def _format(self, message: str, facts: Mapping[str, Any]) -> str:
        name, _, attribute = message.partition(".")
        found = self._bundle.get_message(name)
        pattern = found.attributes[attribute] if attribute else found.value
        assert pattern is not None, f"{message} has only attributes"
        text, errors = self._bundle.format_pattern(pattern, dict(facts))
        if errors:
            raise LookupError(f"The message {message} cannot be worded: {errors[0]}")
        return " ".join(filter(None, str(text).split("\n")))

    def _thawed(self, fact: Any) -> Any:
        match fact:
            case ("list", *items):
                return _Many(self, [*map(self._thawed, items)])
            case ("dict", *items):
                return _Many(self, {key: self._thawed(value) for key, value in items})
        return fact

    def _words(self, prefix: str, fact: Any, **passed: Any) -> Any:
        if isinstance(fact, _Many):
            return _Many(self, [self._words(prefix, item, **passed) for item in fact.items])
        return self._format(f"{prefix}-{fact}".replace(" ", "-"), passed)

    def _each(self, many: _Many, message: str, **passed: Any) -> _Many:
        if isinstance(many.items, dict):
            each = [{"item": item, "count": count} for item, count in many.items.items()]
        else:
            each = [_facts_of(item) for item in many.items]
        return _Many(self, [self._format(message, facts | passed) for facts in each])


def _facts_of(item: Any) -> dict[str, Any]:
    is_dict = isinstance(item, _Many) and isinstance(item.items, dict)
    return dict(item.items) if is_dict else {"item": item}
