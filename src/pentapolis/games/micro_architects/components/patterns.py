"""What a card asks of a city."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.games.micro_architects.board import COLOURS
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

FORM_NAMES: Final = ("count", "neighbours", "areas", "largest", "groups", "sets", "around")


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
        self.kinds: Set = sets.below(COLOURS) if colours else i64(0)
        """The kinds that the pattern tells from the others."""
        for term in terms:
            self.kinds = sets.adding(sets.adding(self.kinds, term.kind), term.other_kind)
