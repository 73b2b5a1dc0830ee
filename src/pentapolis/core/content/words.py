"""Reading the words and small phrases that designers type."""

import re
import unicodedata
from collections.abc import Iterable

from pentapolis.core.content.problems import BadPhrase
from pentapolis.core.errors import nearest, quoted

_TOKEN = re.compile(r"[0-9]+|[^\W\d]+(?:['-][^\W\d]+)*|\S")
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u202a\u202c\u2060\ufeff"))
_TYPOGRAPHY = str.maketrans("’−–", "'--")


def tidy(text: str) -> str:
    if not text.isascii():
        text = unicodedata.normalize("NFC", text.translate(_INVISIBLE))
    return " ".join(text.split())


def known_word(text: str, words: Iterable[str]) -> str:
    """The one of `words` that `text` is, in any letter case."""
    by_fold = {word.casefold(): word for word in words}
    if text.casefold() in by_fold:
        return by_fold[text.casefold()]
    choices = f"Use one of: {', '.join(by_fold.values())}."
    guess = nearest(text, by_fold.values())
    cause = f"{quoted(text)} is not known here." if text else "The phrase ends too soon."
    raise BadPhrase(cause, f"Did you mean {guess!r}? {choices}" if guess else choices)


class Phrase:
    """A cursor over a phrase's words, numbers and signs, for a game's own small language."""

    def __init__(self, text: str) -> None:
        self._tokens: list[str] = _TOKEN.findall(text.casefold().translate(_TYPOGRAPHY))[::-1]
        self._tried: list[str] = []

    def peek(self) -> str:
        """The next token, or "" at the end."""
        return self._tokens[-1] if self._tokens else ""

    def accept(self, *words: str) -> str:
        """Take the next token if it is one of `words`. Otherwise return ""."""
        if self.peek() in words:
            return self._take()
        self._tried += words
        return ""

    def expect(self, *words: str) -> str:
        """Take one of `words`. The error suggests any word that could have stood here."""
        return self.accept(*words) or known_word(self.peek(), self._tried)

    def at_number(self) -> bool:
        return self.peek().isascii() and self.peek().isdigit()

    def number(self, least: int, most: int) -> int:
        allowed = f"Use a whole number from {least} to {most}."
        if not self.at_number():
            found = quoted(self.peek()) if self.peek() else "the end"
            raise BadPhrase(f"A number is missing before {found}.", allowed)
        if not least <= int(self.peek()) <= most:
            raise BadPhrase(f"{quoted(int(self.peek()))} is out of range.", allowed)
        return int(self._take())

    def finish(self) -> None:
        if self._tokens:
            guess = nearest(self.peek(), self._tried)
            raise BadPhrase(
                f"{quoted(self.peek())} is not known here.",
                f"Did you mean {guess!r}?" if guess else "The phrase should end before it.",
            )

    def _take(self) -> str:
        self._tried = []
        return self._tokens.pop()
