"""What cards score for, and how often a city has it."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.games.micro_architects.rules.board import (
    COLOURS,
    SPACES,
    beside,
    bit,
    first_group,
    size,
)

COUNT: Final = 0
NEIGHBOURS: Final = 1
AREAS: Final = 2
LARGEST_GROUP: Final = 3
GROUPS: Final = 4
SETS: Final = 5
AROUND: Final = 6
"""A requirement: of its `areas`, only the one for the landmark's block is looked at."""


@final
class Term:
    """At least `least` buildings of either kind on the given spaces. A `least` of 0 forbids any."""

    def __init__(self, least: i64, kind: i64, other_kind: i64, spaces: i64, ground: str) -> None:
        self.least = least
        self.kind = kind
        self.other_kind = other_kind
        self.spaces = spaces
        self.ground = ground
        """The designer's word for `spaces`, or "" for everywhere."""

    def found_in(self, city: vec[i64]) -> i64:
        return (city[self.kind] | city[self.other_kind]) & self.spaces


@final
class Pattern:
    def __init__(
        self, form: i64, terms: list[Term], colours: i64, area: str, areas: list[int]
    ) -> None:
        self.form = form
        self.terms = terms
        self.colours = colours
        """How many different colours an area must hold."""
        self.area = area
        """The designer's words for `areas`."""
        self.areas = vec[i64]([i64(spaces) for spaces in areas])
        self.kinds: i64 = bit(COLOURS) - 1 if colours else 0
        """A bit for each kind that the pattern tells from the others."""
        for term in terms:
            self.kinds |= bit(term.kind) | bit(term.other_kind)


def count(pattern: Pattern, city: vec[i64]) -> i64:
    """How many times a goal or a service pays."""
    form = pattern.form
    if form == AREAS:
        found: i64 = 0
        for area in pattern.areas:
            if holds(pattern, city, area):
                found += 1
        return found
    if form == SETS:
        return sets(pattern, city)
    first = pattern.terms[0]
    subjects = first.found_in(city)
    if form == NEIGHBOURS:
        return size(subjects & well_placed(pattern.terms[1], city))
    if form == LARGEST_GROUP:
        return size(largest_group(subjects))
    if form == GROUPS:
        return groups(subjects, first.least)
    return size(subjects)


def is_met(requirement: Pattern, city: vec[i64], block: i64) -> bool:
    return holds(requirement, city, requirement.areas[block])


def holds(pattern: Pattern, city: vec[i64], area: i64) -> bool:
    """Whether the area has all that the pattern asks for, and nothing that it forbids."""
    for term in pattern.terms:
        found = size(term.found_in(city) & area)
        if found < term.least or (term.least == 0 and found > 0):
            return False
    return pattern.colours == 0 or colours_in(city, area) >= pattern.colours


def colours_in(city: vec[i64], area: i64) -> i64:
    found: i64 = 0
    for colour in range(i64(COLOURS)):
        found += i64(city[colour] & area != 0)
    return found


def well_placed(neighbours: Term, city: vec[i64]) -> i64:
    """The spaces that have these neighbours."""
    if neighbours.least == 0:
        return ~beside(neighbours.found_in(city), 1)
    return beside(neighbours.found_in(city), neighbours.least)


def largest_group(spaces: i64) -> i64:
    largest: i64 = 0
    while size(spaces) > size(largest):
        group = first_group(spaces)
        spaces ^= group
        if size(group) > size(largest):
            largest = group
    return largest


def groups(spaces: i64, least: i64) -> i64:
    found: i64 = 0
    while spaces:
        group = first_group(spaces)
        spaces ^= group
        if size(group) >= least:
            found += 1
    return found


def sets(pattern: Pattern, city: vec[i64]) -> i64:
    """No two terms can count the same building, so the scarcest one decides."""
    found: i64 = SPACES
    for term in pattern.terms:
        found = min(found, size(term.found_in(city)) // term.least)
    return found
