"""The choices made before a game starts."""

import operator
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pentapolis.core.errors import BadArgument, quoted, unknown

Choices = Mapping[str, str | bool]
"""What was chosen for each option, by its name."""


@dataclass(frozen=True)
class Option:
    name: str
    help: str
    choices: tuple[str, ...] | tuple[bool, ...]
    """The first is the default."""
    title: str = ""
    """What players call the option. Records and programs use `name`."""
    labels: tuple[str, ...] = ()
    """What players call each choice."""

    @property
    def heading(self) -> str:
        return self.title or _plain_words(self.name)

    def label(self, choice: str | bool) -> str:
        if self.labels:
            return dict(zip(self.choices, self.labels, strict=True))[choice]
        return _plain_words(choice)

    def as_json(self, shown: Callable[[str], str] = str) -> dict[str, object]:
        """`shown` translates what players read."""
        return {
            "name": self.name,
            "title": shown(self.heading),
            "help": shown(self.help),
            "choices": list(self.choices),
            "labels": [shown(self.label(choice)) for choice in self.choices],
        }

    def read(self, value: object) -> str | bool:
        """The choice that `value` names. Text does for a switch, as a command line gives it."""
        by_word: dict[str, str | bool] = {str(choice).lower(): choice for choice in self.choices}
        if isinstance(value, str | bool) and str(value).strip().lower() in by_word:
            return by_word[str(value).strip().lower()]
        raise unknown(self.name, value, by_word)


def _plain_words(value: str | bool) -> str:
    if isinstance(value, bool):
        return "Yes" if value else "No"
    return value.replace("_", " ").capitalize()


def settle_options(offered: Sequence[Option], given: object) -> dict[str, str | bool]:
    """Every option's value, with defaults for those not given."""
    if not isinstance(given, Mapping):
        raise BadArgument(f"Options are a mapping of names to values, not {quoted(given)}.")
    names = [option.name for option in offered]
    for name in given:
        if name not in names:
            raise unknown("option", name, names)
    return {
        option.name: option.read(given.get(option.name, option.choices[0])) for option in offered
    }


def whole_number(value: Any, allowed: range) -> int | None:
    """`value` as an int if it is one (NumPy's too) and is allowed."""
    try:
        number = operator.index(value)
    except TypeError:
        return None
    return number if number in allowed and not isinstance(value, bool) else None
