"""What a card asks of a city."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.games.micro_architects.board import COLOURS, KIND_NAMES_AND_ANY
from pentapolis.kit import sets
from pentapolis.kit.sets import Set

COUNT: Final = 0
NEIGHBOURS: Final = 1
AREAS: Final = 2
LARGEST_GROUP: Final = 3
GROUPS: Final = 4
SETS: Final = 5
AROUND: Final = 6
"""A requirement: of its `areas`, only the one for the landmark's block is looked at."""
ONCE: Final = 7
"""It counts 1 in any city, for a card that has only a condition or abilities."""

FORM_NAMES: Final = ("count", "neighbours", "areas", "largest", "groups", "sets", "around", "once")


@final
class Term:
    """At least `least` buildings of either kind on the given spaces. A `least` of 0 forbids any."""

    def __init__(self, least: i64, kind: i64, other_kind: i64, spaces: Set, ground: str) -> None:
        self.least = least
        self.kind = kind
        self.other_kind = other_kind
        self.spaces = spaces
        self.ground = ground
        """The designer's word for `spaces`, or "" for everywhere."""

    def found_in(self, city: vec[i64]) -> Set:
        return sets.both(sets.either(city[self.kind], city[self.other_kind]), self.spaces)

    def facts(self) -> dict[str, object]:
        is_single = self.other_kind == self.kind
        return {
            "count": self.least,
            "kind": KIND_NAMES_AND_ANY[self.kind],
            "other": "none" if is_single else KIND_NAMES_AND_ANY[self.other_kind],
            "ground": self.ground or "none",
        }


@final
class Pattern:
    def __init__(
        self, form: i64, terms: list[Term], colours: i64, area: str, areas: list[int]
    ) -> None:
        self.form = form
        self.terms = vec[Term](terms)
        self.colours = colours
        """How many different colours an area must hold."""
        self.area = area
        """The designer's words for `areas`."""
        self.areas = vec[i64]([i64(spaces) for spaces in areas])
        self.reach: i64 = 0
        """For neighbours within so many steps, whose `areas` are by space. 0 is "beside"."""
        self.kinds: Set = sets.below(COLOURS) if colours else i64(0)
        """The kinds that the pattern tells from the others."""
        for term in terms:
            self.kinds = sets.adding(sets.adding(self.kinds, term.kind), term.other_kind)

    def facts(self, number: i64) -> dict[str, object]:
        """For the catalogue: so many of what it counts, as a noun and what follows that."""
        parts = [term.facts() for term in self.terms]
        if self.colours:
            parts.insert(0, {"kind": "colour", "count": self.colours})
        area, form = self.area.replace(" ", "-"), FORM_NAMES[self.form]
        head = {AREAS: area, SETS: "set", GROUPS: "group"}.get(self.form, "term")
        if self.form == GROUPS and self.terms[0].least == 1:
            head = "separate-group"
        noun = {**parts[0], "say": f"noun-{head}", "count": number}
        if self.form == COUNT:
            return noun
        tail = {
            **parts[0],
            "say": "tail-distance" if self.reach else f"tail-{form}",
            "parts": parts[1:] if self.form == NEIGHBOURS else parts,
            "area": area,
            "reach": self.reach,
        }
        return tail if self.form == AROUND else {"say": "noun-pattern", "head": noun, "tail": tail}
