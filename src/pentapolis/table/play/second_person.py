"""Tells a player of their own doings: "You roll 3 and hit", where others read "Ada rolls".

Only English is conjugated by pattern. Other languages choose by the facts `$you` and `$to_you`.
"""

import re
from collections.abc import Sequence
from functools import lru_cache

from pentapolis.core.events import Event
from pentapolis.core.language import ENGLISH

_READER = "\ue000"
_FIRST_SEAT = 0xE001
_IRREGULAR = {"has": "have", "is": "are", "was": "were", "does": "do", "goes": "go"}
_LATER_VERBS = (
    "adds|builds|buys|draws|earns|finds|gains|gets|gives|goes|has|hits|is|keeps|launches|loses|"
    "misses|moves|pays|places|removes|retreats|rolls|scores|stays|stops|takes|uses|wins"
)
"""After "and" or a comma, only a list can tell a verb from a plural."""

_SUBJECT = re.compile(f"(^|[:.;!,] |, (?:and|but|so) ){_READER} (\\w+)([^:.;{_READER}]*)")
_LATER_VERB = re.compile(f"(, | and | but | then )({_LATER_VERBS})\\b")


def told_to(reader: int | None, event: Event, names: Sequence[str]) -> str:
    if reader is None or event.words.phrasebook.language != ENGLISH:
        return event.text(names, reader)
    # Rivals' names are held back too, so that no name is ever taken for a word.
    stand_ins = [chr(_FIRST_SEAT + seat) for seat in range(len(names))]
    text = _addressed(event.text(stand_ins), stand_ins[reader])
    return re.sub("|".join(stand_ins), lambda found: names[stand_ins.index(found[0])], text)


@lru_cache(maxsize=4096)
def _addressed(text: str, reader: str) -> str:
    if reader not in text:
        return text
    text = _SUBJECT.sub(_clause, text.replace(reader, _READER))
    text = re.sub(f"{_READER}['’]s", f"{_READER}r", text)
    return re.sub(f"(^|[.!?] ){_READER}", r"\1You", text).replace(_READER, "you")


def _clause(found: re.Match[str]) -> str:
    opening, verb, rest = found.groups()
    rest = _LATER_VERB.sub(lambda later: later[1] + _plain(later[2]), rest)
    return f"{opening}{_READER} {_plain(verb)}{rest}"


def _plain(verb: str) -> str:
    if verb in _IRREGULAR:
        return _IRREGULAR[verb]
    if re.search(r"..[^aeiou]ies$|^[a-z][lr]ies$", verb):
        return verb[:-3] + "y"
    return re.sub(r"(ss|sh|ch|x)es$|([^s])s$", r"\1\2", verb)
