"""Facts that the rules announce, for the log, animations, undo limits and the lab."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from pentapolis.core.messages import Catalogue, say


@dataclass(frozen=True)
class Event:
    """One thing that happened to `seat` (-1: to nobody in particular).

    `phrase` is the id of a message, or else a fixed format string, over `facts` and `who`, the
    seat's name. Facts are raw: numbers, names from the content, keywords, and lists and dicts of
    those. These mean the same in every game:

    - `rival`: another seat, which the phrase shows by name.
    - `card`: the content row concerned. `place`: the scene key of where it happened.
    - `points` and `source`: a change of score, and what kind of thing it was for. A seat's
      `points` add up to its score.
    - `dice`: the pips just rolled, as a list.
    """

    kind: str
    seat: int
    phrase: str
    facts: Mapping[str, Any]
    cover: str = ""
    """If set, only `seat` sees the phrase and the facts, and all others read this instead."""
    reveals: bool = False
    """Something hidden was shown, so the move cannot be undone."""
    words: Catalogue = field(default=say, compare=False, repr=False)

    def seen_by(self, seat: int | None) -> "Event":
        if not self.cover or seat == self.seat:
            return self
        return replace(self, phrase=self.cover, facts={})

    def text(self, names: Sequence[str], reader: int | None = None) -> str:
        """A message may choose by `$you`, if `reader` is the seat, and `$to_you`, if the rival."""
        words = dict(self.facts, who=names[self.seat] if self.seat >= 0 else "")
        if "rival" in words:
            words["rival"] = names[self.facts["rival"]]
        if self.words.has(self.phrase):
            if reader is not None:
                words |= {"you": reader == self.seat, "to_you": reader == self.facts.get("rival")}
            return self.words(self.phrase, **words)
        return self.phrase.format_map(words)
