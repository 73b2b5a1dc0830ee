"""Reading the words and small phrases that designers type."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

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
    raise BadPhrase(*_not_one_of(text, list(by_fold.values())))


def _not_one_of(text: str, words: list[str]) -> tuple[str, str]:
    choices = f"Use one of: {', '.join(words)}."
    guess = nearest(text, words)
    cause = f"{quoted(text)} is not known here." if text else "The phrase ends too soon."
    return cause, f"Did you mean {guess!r}? {choices}" if guess else choices


@lru_cache(maxsize=4096)
def tokens_of(text: str) -> tuple[str, ...]:
    return tuple(_TOKEN.findall(text.casefold().translate(_TYPOGRAPHY)))


class WrongWord(BadPhrase):
    """A phrase that another word might mend: the index of its token, and what could stand there."""

    def __init__(self, cause: str, suggestion: str, at: int, instead: list[str]) -> None:
        super().__init__(cause, suggestion)
        self.at = at
        self.instead = instead


class Phrase:
    """A cursor over a phrase's words, numbers and signs, for a game's own small language."""

    def __init__(self, text: str) -> None:
        self._tokens = tokens_of(text)
        self.at = 0
        """The index of the next token. Set it back to try another reading."""
        # The word at fault is the furthest that any reading has reached.
        self._furthest = 0
        self._tried: dict[str, None] = {}

    def peek(self) -> str:
        """The next token, or "" at the end."""
        return self._token(self.at)

    def accept(self, *wordings: str) -> str:
        """Take the longest of these, each of one word or more, that comes next. Or return ""."""
        found, end = "", self.at
        for wording in wordings:
            wanted, same = tokens_of(wording), 0
            while same < len(wanted) and wanted[same] == self._token(self.at + same):
                same += 1
            if same < len(wanted):
                self._miss(self.at + same, " ".join(wanted[same:]))
            elif self.at + same > end:
                found, end = wording, self.at + same
        self.at = end
        return found

    def sees(self, *wordings: str) -> bool:
        """Whether one of these comes next. It is not taken."""
        start, found = self.at, self.accept(*wordings)
        self.at = start
        return bool(found)

    def expect(self, *wordings: str) -> str:
        """Take one of `wordings`. The error suggests any word that could have stood here."""
        if found := self.accept(*wordings):
            return found
        tried = list(self._tried)
        raise WrongWord(*_not_one_of(self._token(self._furthest), tried), self._furthest, tried)

    def at_number(self) -> bool:
        return self.peek().isascii() and self.peek().isdigit()

    def number(self, least: int, most: int) -> int:
        allowed = f"Use a whole number from {least} to {most}."
        if not self.at_number():
            found = quoted(self.peek()) if self.peek() else "the end"
            tried = self._tried if self._furthest == self.at else ()
            cause = f"A number is missing before {found}."
            raise WrongWord(cause, allowed, self.at, [str(least), *tried])
        number = int(self.peek())
        if not least <= number <= most:
            nearest_number = str(min(max(number, least), most))
            cause = f"{quoted(number)} is out of range."
            raise WrongWord(cause, allowed, self.at, [nearest_number])
        self.at += 1
        return number

    def finish(self) -> None:
        if self.peek():
            self._reach(self.at)
            word, tried = self._token(self._furthest), list(self._tried)
            guess = nearest(word, tried)
            if not word or (self._furthest > self.at and not guess):
                self.expect()
            suggestion = f"Did you mean {guess!r}?" if guess else "The phrase should end before it."
            raise WrongWord(f"{quoted(word)} is not known here.", suggestion, self._furthest, tried)

    def _token(self, at: int) -> str:
        return self._tokens[at] if at < len(self._tokens) else ""

    def _reach(self, at: int) -> None:
        if at > self._furthest:
            self._furthest, self._tried = at, {}

    def _miss(self, at: int, wanted: str) -> None:
        self._reach(at)
        if at == self._furthest:
            self._tried[wanted] = None
