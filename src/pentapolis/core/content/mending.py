"""Reads a whole phrase, and for one that fails, finds the nearest that works."""

import heapq
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from difflib import SequenceMatcher
from typing import TypeVar

from pentapolis.core.content.problems import BadPhrase
from pentapolis.core.content.words import SLIP, Phrase, WrongWord, tidy, tokens_of

T = TypeVar("T")
Tokens = tuple[str, ...]
Paraphrases = Mapping[str, str]
"""For `re.sub`, in order. The text is in small letters, with a space between any two tokens."""

_MOST_TRIES = 400
_DOUBT = 0.5
"""What each token that is still unread is expected to cost, where changing a word costs 1."""
_FURTHEST = 3.2
"""A phrase that costs more than this is another card, and no help."""
_TELLING = {"no", "not", "never", "unless", "without", "except", "less", "fewer", "more"}
_TELLING |= {"if", "-", ">"}
"""With or without one of these, a phrase would mean something else."""


def parsed(text: str, reader: Callable[[Phrase], T], paraphrases: Paraphrases | None = None) -> T:
    """What `reader` makes of all of `text`. It is also run on other texts, to suggest one.

    A text that can be read as it stands is never paraphrased, so a new paraphrase changes no card.
    """
    if paraphrases:
        with suppress(BadPhrase):
            return _whole(text, reader)
        text = " ".join(Phrase(text).tokens)
        for pattern, plainer in paraphrases.items():
            text = tidy(re.sub(pattern, plainer, text))
    try:
        return _whole(text, reader)
    except WrongWord as error:
        mended = _nearest(Phrase(text).tokens, error, reader)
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
            cost += spent
            if edited in seen or len(seen) > _MOST_TRIES or cost > _FURTHEST:
                continue
            seen.add(edited)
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
    if rest and rest[0] in _TELLING:
        return
    can_go = bool(rest) and not rest[0][0].isdigit()
    for wording, is_offered in fault.instead.items():
        words = tokens_of(wording)
        for replaced in range(1, min(len(words), len(rest)) + 1):
            likeness = SequenceMatcher(None, " ".join(rest[:replaced]), wording).ratio()
            if likeness >= SLIP:
                yield 1.2 - likeness, before + words + rest[replaced:]
        if is_offered and wording not in _TELLING:
            if can_go or (rest and wording.isdigit()):
                yield 0.95 + 0.05 * len(words), before + words + rest[1:]
            is_forced_in = rest and wording[0].isalnum()
            yield (1.5 if is_forced_in else 0.95) + 0.05 * len(words), before + words + rest
    if can_go:
        yield 0.98, before + rest[1:]
    if len(rest) > 1 and not any(word in _TELLING or word[0].isdigit() for word in rest):
        yield 0.9 * len(rest), before


def _written(tokens: Tokens) -> str:
    return re.sub(r" (/) |(?<=\d) (-) (?=\d)|(?<=[-(]) | (?=[:,;.)])", r"\1\2", " ".join(tokens))
