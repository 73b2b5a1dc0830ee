"""Which buildings score for a card."""

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.games.micro_architects.board import ANY, LANDMARK, first_group
from pentapolis.games.micro_architects.components.cards import Card
from pentapolis.games.micro_architects.components.patterns import (
    AREAS,
    GROUPS,
    LARGEST_GROUP,
    ONCE,
    SETS,
    Pattern,
)
from pentapolis.games.micro_architects.rules import patterns
from pentapolis.games.micro_architects.scene import wording
from pentapolis.kit import sets


def lit_for(card: Card, city: vec[i64]) -> list[int]:
    """The owner's buildings that count for the card, in its favour or against."""
    own = [each.pattern for each in card.clauses if not each.of_rivals]
    named = [*own, *wording.counted(card).values()]
    return [group for pattern in named for group in scoring_buildings(pattern, city)]


def scoring_buildings(pattern: Pattern, city: vec[i64]) -> list[int]:
    """One set of spaces for each time that a goal or a service pays."""
    if pattern.form == AREAS:
        held = [area for area in pattern.areas if patterns.holds(pattern, city, area)]
        return [wanted_in(pattern, city, area) or area for area in held]
    if pattern.form == ONCE:
        return []
    if pattern.form == SETS:
        return [
            _set(pattern, city, number) for number in range(patterns.complete_sets(pattern, city))
        ]
    first = pattern.terms[0]
    subjects = first.found_in(city)
    if pattern.form == GROUPS:
        found = []
        while subjects:
            found.append(first_group(subjects))
            subjects = sets.without(subjects, found[-1])
        return [group for group in found if sets.size(group) >= first.least]
    if pattern.form == LARGEST_GROUP:
        subjects = patterns.largest_group(subjects)
    else:
        subjects = patterns.counted_singly(pattern, city)
    return [sets.only(space) for space in sets.members(subjects)]


def wanted_in(pattern: Pattern, city: vec[i64], area: int) -> int:
    """The buildings of an area that help it to meet the pattern."""
    wanted = sets.without(city[ANY], city[LANDMARK]) if pattern.colours else 0
    for term in pattern.terms:
        if term.least:
            wanted = sets.either(wanted, term.found_in(city))
    return sets.both(wanted, area)


def _set(pattern: Pattern, city: vec[i64], number: int) -> int:
    return sets.gathered(
        space
        for term in pattern.terms
        for space in sets.members(term.found_in(city))[number * term.least :][: term.least]
    )
