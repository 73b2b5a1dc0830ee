"""Which buildings score for a card."""

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.games.micro_architects.rules import patterns
from pentapolis.games.micro_architects.rules.board import ANY, LANDMARK, first_group, members, size
from pentapolis.games.micro_architects.rules.patterns import Pattern


def scoring_buildings(pattern: Pattern, city: vec[i64]) -> list[int]:
    """One mask for each time that a goal or a service pays."""
    if pattern.form == patterns.AREAS:
        held = [area for area in pattern.areas if patterns.holds(pattern, city, area)]
        return [wanted_in(pattern, city, area) or area for area in held]
    if pattern.form == patterns.SETS:
        return [_set(pattern, city, number) for number in range(patterns.sets(pattern, city))]
    first = pattern.terms[0]
    subjects = first.found_in(city)
    if pattern.form == patterns.GROUPS:
        found = []
        while subjects:
            found.append(first_group(subjects))
            subjects ^= found[-1]
        return [group for group in found if size(group) >= first.least]
    if pattern.form == patterns.NEIGHBOURS:
        subjects &= patterns.well_placed(pattern.terms[1], city)
    elif pattern.form == patterns.LARGEST_GROUP:
        subjects = patterns.largest_group(subjects)
    return [1 << space for space in members(subjects)]


def wanted_in(pattern: Pattern, city: vec[i64], area: int) -> int:
    """The buildings of an area that help it to meet the pattern."""
    wanted = city[ANY] & ~city[LANDMARK] if pattern.colours else 0
    for term in pattern.terms:
        if term.least:
            wanted |= term.found_in(city)
    return wanted & area


def _set(pattern: Pattern, city: vec[i64], number: int) -> int:
    return sum(
        1 << space
        for term in pattern.terms
        for space in members(term.found_in(city))[number * term.least :][: term.least]
    )
