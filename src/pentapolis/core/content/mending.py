"""Reads a whole phrase, and for one that fails, finds the nearest that works."""

import heapq
import re
from collections.abc import Callable, Iterator
from difflib import SequenceMatcher
from typing import TypeVar

from pentapolis.core.content.problems import BadPhrase
from pentapolis.core.content.words import Phrase, WrongWord, tokens_of

T = TypeVar("T")
Tokens = tuple[str, ...]

_MOST_TRIES = 400
_DOUBT = 0.5
"""What each token that is still unread is expected to cost, where changing a word costs 1."""


def parsed(text: str, reader: Callable[[Phrase], T]) -> T:
    """What `reader` makes of all of `text`. It is also run on other texts, to suggest one."""
    try:
        return _whole(text, reader)
    except WrongWord as error:
        mended = _nearest(tokens_of(text), error, reader)
        if not mended:
            raise
        suggestion = f'{error.suggestion} The nearest phrase that works is "{mended}".'
        raise BadPhrase(error.cause, suggestion) from None


def _whole(text: str, reader: Callable[[Phrase], T]) -> T:
    phrase = Phrase(text)
    found = reader(phrase)
    phrase.finish()
    return found


def _nearest(tokens: Tokens, error: WrongWord, reader: Callable[[Phrase], object]) -> str:
    """A best-first search that changes, adds or drops a word wherever reading stops."""
    seen = {tokens}
    queue: list[tuple[float, int, float, Tokens, WrongWord | None]] = [(0, 0, 0, tokens, error)]
    while queue:
        _, _, spent, tokens, fault = heapq.heappop(queue)
        if fault is None:
            return _written(tokens)
        for cost, edited in _edits(tokens, fault):
            if edited in seen or len(seen) > _MOST_TRIES:
                continue
            seen.add(edited)
            cost += spent
            try:
                _whole(" ".join(edited), reader)
            except WrongWord as again:
                expected = cost + 1 + _DOUBT * (len(edited) - again.at)
                heapq.heappush(queue, (expected, len(seen), cost, edited, again))
            except BadPhrase:
                continue
            else:
                heapq.heappush(queue, (cost, len(seen), cost, edited, None))
    return ""


def _edits(tokens: Tokens, fault: WrongWord) -> Iterator[tuple[float, Tokens]]:
    before, rest = tokens[: fault.at], tokens[fault.at :]
    for wording in fault.instead:
        words = tokens_of(wording)
        yield 0.9 + 0.1 * len(words), before + words + rest
        for replaced in range(1, min(len(words), len(rest)) + 1):
            likeness = SequenceMatcher(None, " ".join(rest[:replaced]), wording).ratio()
            yield 0.2 + 0.8 * len(words) * (1 - likeness), before + words + rest[replaced:]
    if rest:
        yield 1.1, before + rest[1:]
        yield 1.1 * len(rest), before


def _written(tokens: Tokens) -> str:
    return re.sub(r" ([/-]) | ([:,;.])", r"\1\2", " ".join(tokens))
