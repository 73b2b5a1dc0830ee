"""How often a city has what a card scores for."""

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.games.micro_architects.board import COLOURS, SPACES, beside, elsewhere, first_group
from pentapolis.games.micro_architects.components.patterns import (
    AREAS,
    COUNT,
    GROUPS,
    LARGEST_GROUP,
    NEIGHBOURS,
    ONCE,
    SETS,
    Pattern,
)
from pentapolis.kit import sets
from pentapolis.kit.sets import Set


def count(pattern: Pattern, city: vec[i64]) -> i64:
    """How many times a goal or a service pays."""
    form = pattern.form
    if form == AREAS:
        found: i64 = 0
        for area in pattern.areas:
            found += i64(holds(pattern, city, area))
        return found
    if form == SETS:
        return complete_sets(pattern, city)
    if form == ONCE:
        return 1
    first = pattern.terms[0]
    subjects = first.found_in(city)
    if form == NEIGHBOURS:
        return sets.size(sets.both(subjects, well_placed(pattern, city)))
    if form == LARGEST_GROUP:
        return sets.size(largest_group(subjects))
    if form == GROUPS:
        return groups(subjects, first.least)
    return sets.size(subjects)


def is_met(requirement: Pattern, city: vec[i64], block: i64) -> bool:
    return holds(requirement, city, requirement.areas[block])


def holds(pattern: Pattern, city: vec[i64], area: Set) -> bool:
    """Whether the area has all that the pattern asks for, and nothing that it forbids."""
    for term in pattern.terms:
        found = sets.size(sets.both(term.found_in(city), area))
        if found < term.least or (term.least == 0 and found > 0):
            return False
    return pattern.colours == 0 or colours_in(city, area) >= pattern.colours


def colours_in(city: vec[i64], area: Set) -> i64:
    found: i64 = 0
    for colour in range(i64(COLOURS)):
        found += i64(sets.meet(city[colour], area))
    return found


def counted_singly(pattern: Pattern, city: vec[i64]) -> Set:
    """The buildings that a count or a pattern of neighbours is about."""
    subjects = pattern.terms[0].found_in(city)
    return subjects if pattern.form == COUNT else sets.both(subjects, well_placed(pattern, city))


def well_placed(pattern: Pattern, city: vec[i64]) -> Set:
    """The spaces that have the neighbours that it asks for."""
    neighbours = pattern.terms[1]
    if neighbours.least == 0:
        return elsewhere(near(pattern, neighbours.found_in(city), 1))
    return near(pattern, neighbours.found_in(city), neighbours.least)


def near(pattern: Pattern, spaces: Set, least: i64) -> Set:
    """Where at least `least` of `spaces` are within the pattern's reach."""
    return _within_reach(pattern, spaces, least) if pattern.reach else beside(spaces, least)


def _within_reach(pattern: Pattern, spaces: Set, least: i64) -> Set:
    found: Set = 0
    for space in range(i64(SPACES)):
        if sets.size(sets.both(pattern.areas[space], spaces)) >= least:
            found = sets.adding(found, space)
    return found


def largest_group(spaces: Set) -> Set:
    largest: Set = 0
    while sets.size(spaces) > sets.size(largest):
        group = first_group(spaces)
        spaces = sets.without(spaces, group)
        if sets.size(group) > sets.size(largest):
            largest = group
    return largest


def groups(spaces: Set, least: i64) -> i64:
    found: i64 = 0
    while spaces:
        group = first_group(spaces)
        spaces = sets.without(spaces, group)
        found += i64(sets.size(group) >= least)
    return found


def complete_sets(pattern: Pattern, city: vec[i64]) -> i64:
    """No two terms can count the same building, so the scarcest one decides."""
    found: i64 = SPACES
    for term in pattern.terms:
        found = min(found, sets.size(term.found_in(city)) // term.least)
    return found
