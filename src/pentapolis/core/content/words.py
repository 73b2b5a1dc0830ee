"""Reading the words and small phrases that designers type."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from pentapolis.core.content.problems import BadPhrase
from pentapolis.core.errors import nearest, quoted

_TOKEN = re.compile(r"[0-9]+(?:\.[0-9]+)?|[^\W\d]+(?:['-][^\W\d]+)*|\S")
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u202a\u202c\u2060\ufeff"))
_TYPOGRAPHY = str.maketrans("’−–", "'--")
_WRAPPING = "\"'“”„«»\u2018’ .!"
_NUMBERS = {"zero": 0, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7}
_NUMBERS |= {"eight": 8, "nine": 9, "ten": 10, "eleven": 11, "twelve": 12, "twenty": 20}

SLIP = 0.65
"""A word that is at least this like a known one is taken for a slip of the pen."""


def tidy(text: str) -> str:
    if not text.isascii():
        text = unicodedata.normalize("NFC", text.translate(_INVISIBLE))
    return " ".join(text.split())


def known_word(text: str, words: Iterable[str]) -> str:
    """The one of `words` that `text` is, in any letter case."""
    by_fold = {word.casefold(): word for word in words}
    if text.casefold() in by_fold:
        return by_fold[text.casefold()]
    known = list(by_fold.values())
    raise BadPhrase(_unknown(text), _advice(nearest(text, known), known))


def _unknown(text: str) -> str:
    return f"{quoted(text)} is not known here." if text else "The phrase ends too soon."


def _advice(guess: str, words: list[str]) -> str:
    choices = f"Use one of: {', '.join(w if w[:1].isalnum() else repr(w) for w in words)}."
    return f"Did you mean {guess!r}? {choices}" if guess else choices


@lru_cache(maxsize=4096)
def tokens_of(text: str) -> tuple[str, ...]:
    return tuple(_TOKEN.findall(text.casefold().translate(_TYPOGRAPHY)))


class _Spelling(NamedTuple):
    tokens: tuple[str, ...]
    name: str
    """The first spelling of its wording."""
    is_synonym: bool


@lru_cache(maxsize=4096)
def _spellings(wordings: tuple[str, ...]) -> dict[str | None, list[_Spelling]]:
    """By their first token, and all of them under `None`."""
    index: dict[str | None, list[_Spelling]] = {None: []}
    for wording in wordings:
        spellings = wording.split("|")
        for rank, spelling in enumerate(spellings):
            if tokens := tokens_of(spelling):
                for key in (None, tokens[0]):
                    index.setdefault(key, []).append(_Spelling(tokens, spellings[0], rank > 0))
    return index


class WrongWord(BadPhrase):
    """A phrase that another word might mend: the index of its token, and what could stand there.

    `instead` says of each such spelling whether it is one to offer, and not a mere synonym.
    """

    def __init__(self, cause: str, suggestion: str, at: int, instead: dict[str, bool]) -> None:
        super().__init__(cause, suggestion)
        self.at = at
        self.instead = instead


class Phrase:
    """A cursor over a phrase's words, numbers and signs, for a game's own small language.

    A wording is one word or more. It may have synonyms, as in "gain|get", and then goes by the
    first. Quotation marks round the phrase, and a full stop after it, are no part of it.
    """

    def __init__(self, text: str) -> None:
        self.tokens = tokens_of(text.strip(_WRAPPING))
        self.at = 0
        """The index of the next token. Set it back to try another reading."""
        self._tried: list[tuple[int, tuple[str, ...]]] = []

    def peek(self) -> str:
        """The next token, or "" at the end."""
        return self._token(self.at)

    def accept(self, *wordings: str) -> str:
        """Take the longest of these that comes next. Or return ""."""
        self._tried.append((self.at, wordings))
        found, longest, rest = "", 0, self.tokens[self.at :]
        for wanted, name, _ in _spellings(wordings).get(self.peek(), ()):
            if len(wanted) > longest and rest[: len(wanted)] == wanted:
                found, longest = name, len(wanted)
        self.at += longest
        return found

    def skip(self, filler: str) -> None:
        """Pass over a wording that adds nothing, if it comes next. No error offers it."""
        self.accept(f"|{filler}")

    def sees(self, *wordings: str) -> bool:
        """Whether one of these comes next. It is not taken."""
        start, found = self.at, self.accept(*wordings)
        self.at = start
        return bool(found)

    def expect(self, *wordings: str) -> str:
        """Take one of `wordings`. The error suggests any word that could have stood here."""
        if found := self.accept(*wordings):
            return found
        raise self._fault(may_end=False)

    def at_number(self) -> bool:
        return self.peek() in _NUMBERS or "0" <= self.peek()[:1] <= "9"

    def number(self, least: int, most: int) -> int:
        """In figures or in words."""
        word, allowed = self.peek(), f"Use a whole number from {least} to {most}."
        if least == most:
            allowed = f"Only {least} can stand here."
        if not self.at_number():
            cause = f"A number is missing before {quoted(word) if word else 'the end'}."
            at, instead = self._furthest()
            others = instead if at == self.at else {}
            raise WrongWord(cause, allowed, self.at, {str(least): True, **others})
        whole, point, _ = word.partition(".")
        number = _NUMBERS[word] if word in _NUMBERS else int(whole)
        if point or not least <= number <= most:
            cause = f"{word} is not whole." if point else f"{quoted(number)} is out of range."
            raise WrongWord(cause, allowed, self.at, {str(min(max(number, least), most)): True})
        self.at += 1
        return number

    def finish(self) -> None:
        if self.peek():
            raise self._fault(may_end=True)

    def _token(self, at: int) -> str:
        return self.tokens[at] if at < len(self.tokens) else ""

    def _fault(self, may_end: bool) -> WrongWord:
        at, instead = self._furthest()
        word = self._token(at)
        guess = nearest(word, instead, SLIP)
        if may_end and at == self.at:
            advice = f"Did you mean {guess!r}?" if guess else "The phrase should end before it."
        else:
            advice = _advice(guess, [each for each, offered in instead.items() if offered])
        return WrongWord(_unknown(word), advice, at, instead)

    def _furthest(self) -> tuple[int, dict[str, bool]]:
        """The word at fault is the furthest that any reading has reached."""
        furthest, instead = self.at, dict[str, bool]()
        for at, missing, offered in self._misses():
            if at > furthest:
                furthest, instead = at, {}
            if at == furthest:
                instead[missing] = offered or instead.get(missing, False)
        return furthest, instead

    def _misses(self) -> Iterator[tuple[int, str, bool]]:
        for start, wordings in dict.fromkeys(self._tried):
            # One that fails at once, before the cursor, cannot be the furthest.
            first = None if start >= self.at else self._token(start)
            for wanted, _, is_synonym in _spellings(wordings).get(first, ()):
                same = 0
                while same < len(wanted) and wanted[same] == self._token(start + same):
                    same += 1
                if same < len(wanted):
                    yield start + same, " ".join(wanted[same:]), not is_synonym or same > 0
