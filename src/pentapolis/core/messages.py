"""Puts a message id and raw facts into words, from a catalogue in Fluent (projectfluent.org).

A catalogue is a folder with a folder of `.ftl` files for each language. A message that runs over
several lines is one paragraph. A fact is a number, a text, a switch (`[yes]` or `[no]`), a list or
a dict. A list reads "a, b and c", and messages can also call:

- `OR($list)`: "a, b or c". `JOIN($list, " + ")`: with that between.
- `COUNT($list)`: its length, to choose a plural by.
- `CAPITAL(message)`: with a capital first letter, for a phrase that may also begin a sentence.
- `WORD("colour", $colour)`: the message `colour-red`, if that is the fact. Lists work too. A
  designer's own word has no message, and is given to `colour-custom` as `$item`.
- `EACH($items, "id")`: a list of that message for each item, given as `$item`. An item that is a
  dict gives its own facts, and a dict of counts gives each `$item` with its `$count`.
- `SAY($part)`, `SAY($part, "attribute")`: a dict's own message, whose id is its `say`, with its
  other facts. Lists of such work too.
- `NAME($item)`: the display name of a card, or of anything else that the content names. The facts
  `$card`, `$cards`, `$leaving`, `$zone`, `$zones` and `$hoard` are shown by theirs unasked.
- `GENDER($card)`, `GENDER("colour", $colour)`: the `.gender` of that name or word, to choose by.

Named arguments of `WORD`, `EACH`, `SAY` and `NAME` are passed on, such as a grammatical case.

A message whose id begins with `stock-` is found by its English text, which code or content holds.
"""

from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pentapolis.core.language import ENGLISH, SHARED_WORDS, language

if TYPE_CHECKING:
    from pentapolis.core.phrasing import Phrasebook

_PLAIN = frozenset((str, int, float))


class Catalogue:
    """It speaks the language in force, or English if it has no folder for that."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        # A scene says the same few hundred things at every move.
        self._worded = lru_cache(maxsize=16384)(self._word)
        self._fixed = cache(self._word)
        self._books: dict[str, Phrasebook] = {}

    def __call__(self, message: str, /, **facts: object) -> str:
        """`message` is an id, or an id and an attribute: `ship.title`."""
        if not facts:
            return self._fixed(language(), message)
        for key, fact in facts.items():
            if type(fact) not in _PLAIN:
                facts[key] = _frozen(fact)
        return self._worded(language(), message, **facts)

    def titled(self, message: str, /, **facts: object) -> tuple[str, str]:
        """The message's `.title` and its text, as a note, a lesson or a slide has them."""
        return self(f"{message}.title", **facts), self(message, **facts)

    def has(self, message: str) -> bool:
        return " " not in message and self.phrasebook.has(message)

    def name(self, english: str) -> str:
        """The display name of a stock card, title or colour. Any other stays as it was typed."""
        return english if language() == ENGLISH else self.phrasebook.name(english)

    def retold(self, english: str) -> str:
        """A stock sentence that was stored or raised in English, with the facts read from it."""
        return english if language() == ENGLISH else self.phrasebook.retold(english)

    def page(self, name: str) -> str:
        """A whole text that stands beside the messages, such as the rules."""
        file = self.folder / language() / name
        return (file if file.exists() else self.folder / ENGLISH / name).read_text(encoding="utf-8")

    @property
    def phrasebook(self) -> "Phrasebook":
        code = language()
        if code not in self._books:
            from pentapolis.core.phrasing import Phrasebook  # slow, and simulations never need it

            self._books[code] = Phrasebook(code, list(dict.fromkeys((self.folder, SHARED_WORDS))))
        return self._books[code]

    def _word(self, code: str, message: str, /, **facts: object) -> str:
        return self.phrasebook.word(message, facts)

    def __reduce__(self) -> tuple[Any, ...]:
        return catalogue, (self.folder,)


@cache
def catalogue(folder: Path) -> Catalogue:
    return Catalogue(folder)


def _frozen(fact: Any) -> Any:
    """The fact in a form that can be hashed: a dict is ("dict", its items), a list likewise."""
    kind = type(fact)
    if kind is bool:
        return "yes" if fact else "no"
    if kind is not list and kind is not tuple:
        if kind is dict or isinstance(fact, Mapping):
            if _PLAIN.issuperset(map(type, fact.values())):
                return "dict", *fact.items()
            return "dict", *[(key, _frozen(value)) for key, value in fact.items()]
        if kind in _PLAIN:
            return fact
        if isinstance(fact, str):
            return str(fact)
    return "list", *[item if type(item) in _PLAIN else _frozen(item) for item in fact]


say = catalogue(SHARED_WORDS)
