"""Parts by their wordings, and the wordings of the players that an ability may mean."""

from collections.abc import Callable, Mapping
from typing import Final, Generic, TypeVar

from pentapolis.core.content.words import Phrase
from pentapolis.kit.effects import rivals

T = TypeVar("T")
Nouns = Mapping[str, T | Callable[[Phrase], T]]
"""By its wordings, such as "city|cities": a part, or what reads the words after them into one."""


class Lexicon(Generic[T]):
    """Of two parts that share a spelling, the later has it."""

    def __init__(self, *nouns: Nouns[T] | None) -> None:
        entries = [entry for each in nouns for entry in (each or {}).items()]
        taken: set[str] = set()
        self.wordings: list[str] = []
        self._parts: dict[str, T | Callable[[Phrase], T]] = {}
        for wording, part in reversed(entries):
            if spellings := [each for each in wording.split("|") if each not in taken]:
                taken.update(spellings)
                self.wordings.insert(0, "|".join(spellings))
                self._parts[spellings[0]] = part

    def accept(self, phrase: Phrase) -> T | None:
        wording = phrase.accept(*self.wordings)
        return self._read(wording, phrase) if wording else None

    def expect(self, phrase: Phrase) -> T:
        return self._read(phrase.expect(*self.wordings), phrase)

    def _read(self, wording: str, phrase: Phrase) -> T:
        part = self._parts[wording]
        return part(phrase) if callable(part) else part


def _of_rivals(*forms: str) -> str:
    return "|".join(form.format(one) for form in forms for one in ("rival", "opponent"))


_EACH_RIVAL: Final = _of_rivals("each {}", "every {}", "all {}s", "your {}s") + (
    "|each other player|every other player|all other players|everyone else"
)
_A_RIVAL: Final = "a rival|an opponent|another player"
_ANY_RIVAL: Final = "any rival|any opponent|any other player|anyone else"
_RIVALS: Final = {
    _EACH_RIVAL: rivals.EACH_RIVAL,
    _of_rivals("that {}") + "|that player|them|they": rivals.THAT_RIVAL,
}
_LEADER: Final = {
    "the leader|each rival in the lead|the player with the most points": rivals.LEADER
}
ACTORS = Lexicon[int](
    {"you": rivals.YOU, f"{_A_RIVAL}|{_ANY_RIVAL}": rivals.A_RIVAL},
    {"anyone|any player|a player|someone": rivals.EVERYONE},
)
VICTIMS = Lexicon[int](_RIVALS, _LEADER)
SUBJECTS = Lexicon[int](
    {"you": rivals.YOU, "each player|every player|all players|everyone": rivals.EVERYONE},
    _RIVALS,
    _LEADER,
)
# "More than any rival" is true of them all, and "any rival has more" of one.
COMPARED = Lexicon[int](_RIVALS, {_A_RIVAL: rivals.A_RIVAL, _ANY_RIVAL: rivals.EACH_RIVAL})
HOLDERS = Lexicon[int](_RIVALS, {f"{_A_RIVAL}|{_ANY_RIVAL}": rivals.A_RIVAL})
RIVALS_OWN: Final = _of_rivals("{}", "{}'s", "{}s'")
RIVALS_HAVE: Final = _of_rivals("that your {}s have", "your {}s have", "your {}s own")
