"""Puts a message id and raw facts into words, from a catalogue in Fluent (projectfluent.org).

A catalogue is a folder with a folder of `.ftl` files for each language. A message that runs over
several lines is one paragraph. A fact is a number, a text, a switch (`[yes]` or `[no]`), a list or
a dict. A list reads "a, b and c", and messages can also call:

- `OR($list)`: "a, b or c". `JOIN($list, " + ")`: with that between.
- `COUNT($list)`: its length, to choose a plural by.
- `CAPITAL(message)`: with a capital first letter, for a phrase that may also begin a sentence.
- `WORD("colour", $colour)`: the message `colour-red`, if that is the fact. Lists work too.
- `EACH($items, "id")`: a list of that message for each item, given as `$item`. An item that is a
  dict gives its own facts, and a dict of counts gives each `$item` with its `$count`.

Named arguments of `WORD` and `EACH` are passed on, such as a grammatical case.
"""

from collections.abc import Mapping
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pentapolis.core.phrasing import Phrasebook

_SHARED = Path(__file__).with_name("words")
LANGUAGE = "en"


class Catalogue:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        # A scene says the same few hundred things at every move.
        self._worded = lru_cache(maxsize=8192)(self._word)

    def __call__(self, message: str, /, **facts: object) -> str:
        """`message` is an id, or an id and an attribute: `ship.title`."""
        return self._worded(message, _frozen(facts) if facts else ())

    def titled(self, message: str, /, **facts: object) -> tuple[str, str]:
        """The message's `.title` and its text, as a note, a lesson or a slide has them."""
        return self(f"{message}.title", **facts), self(message, **facts)

    def has(self, message: str) -> bool:
        return " " not in message and self._phrasebook.has(message)

    def page(self, name: str) -> str:
        """A whole text that stands beside the messages, such as the rules."""
        return (self.folder / LANGUAGE / name).read_text(encoding="utf-8")

    def _word(self, message: str, facts: tuple[Any, ...]) -> str:
        return self._phrasebook.word(message, facts)

    @cached_property
    def _phrasebook(self) -> "Phrasebook":
        from pentapolis.core.phrasing import Phrasebook  # slow, and simulations never need it

        return Phrasebook(LANGUAGE, dict.fromkeys((self.folder, _SHARED)))

    def __reduce__(self) -> tuple[Any, ...]:
        return catalogue, (self.folder,)


@cache
def catalogue(folder: Path) -> Catalogue:
    return Catalogue(folder)


def _frozen(fact: Any) -> Any:
    """The fact in a form that can be hashed: a dict is ("dict", its items), a list likewise."""
    if type(fact) in (str, int, float):
        return fact
    if isinstance(fact, bool):
        return "yes" if fact else "no"
    if isinstance(fact, Mapping):
        return "dict", *((key, _frozen(value)) for key, value in fact.items())
    return str(fact) if isinstance(fact, str) else ("list", *map(_frozen, fact))


say = catalogue(_SHARED)
