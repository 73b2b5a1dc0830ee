"""How near a city is to scoring more for a pattern. All figures are hundredths of one count."""

from typing import Final

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.games.micro_architects.advisor.weights import OUT_OF_REACH, Weights
from pentapolis.games.micro_architects.board import (
    ANY,
    CITY_SETS,
    EVERYWHERE,
    KINDS,
    SPACES,
    beside,
    elsewhere,
    first_group,
    toggle,
)
from pentapolis.games.micro_architects.components.patterns import (
    AREAS,
    COUNT,
    GROUPS,
    LARGEST_GROUP,
    NEIGHBOURS,
    Pattern,
)
from pentapolis.games.micro_architects.rules.patterns import (
    colours_in,
    complete_sets,
    count,
    largest_group,
    near,
    well_placed,
)
from pentapolis.games.micro_architects.setup import Setup
from pentapolis.kit import sets
from pentapolis.kit.sets import Set

WHOLE: Final = 100
_SAMPLE_CITIES: Final = 40


def worth(pattern: Pattern, city: vec[i64], weights: Weights, each: i64, hope: i64) -> i64:
    """`each` for every count that the city has, and a part of `hope` for each near miss."""
    if pattern.form == AREAS:
        return _worth_of_areas(pattern, city, weights, each, hope)
    total = each * count(pattern, city)
    return total + hope * _near_misses(pattern, city, weights) // WHOLE if hope else total


def lacking(pattern: Pattern, city: vec[i64], area: Set) -> i64:
    """How many more buildings the area needs, or `OUT_OF_REACH` if building alone will not do."""
    empty = sets.without(area, city[ANY])
    needed: i64 = 0
    for term in pattern.terms:
        found = sets.size(sets.both(term.found_in(city), area))
        if found < term.least:
            room = sets.both(empty, term.spaces)
            if term.spaces != EVERYWHERE and sets.size(room) < term.least - found:
                return OUT_OF_REACH
            needed += term.least - found
        elif term.least == 0 and found > 0:
            return OUT_OF_REACH
    if pattern.colours:
        needed = max(needed, pattern.colours - colours_in(city, area))
    return needed if needed < OUT_OF_REACH and needed <= sets.size(empty) else i64(OUT_OF_REACH)


def _worth_of_areas(
    pattern: Pattern, city: vec[i64], weights: Weights, each: i64, hope: i64
) -> i64:
    found: i64 = 0
    almost: i64 = 0
    for area in pattern.areas:
        needed = lacking(pattern, city, area)
        if needed == 0:
            found += 1
        elif needed != OUT_OF_REACH:
            almost += weights.nearness[needed]
    return each * found + hope * almost // WHOLE


def _near_misses(pattern: Pattern, city: vec[i64], weights: Weights) -> i64:
    form = pattern.form
    empty = elsewhere(city[ANY])
    first = pattern.terms[0]
    subjects = first.found_in(city)
    free = sets.both(empty, first.spaces)
    if form == COUNT:
        return weights.free_ground * sets.size(free) if first.ground else i64(0)
    if form == NEIGHBOURS:
        neighbours = pattern.terms[1]
        if neighbours.least == 0:
            return 0
        placed = well_placed(pattern, city)
        could_be = near(pattern, sets.both(empty, neighbours.spaces), 1)
        waiting = sets.both(sets.without(subjects, placed), could_be)
        spaces = min(sets.size(sets.both(free, placed)), i64(4))
        almost = weights.lacks_a_neighbour * sets.size(waiting)
        return almost + weights.free_space_with_neighbours * spaces
    if form == LARGEST_GROUP:
        group = largest_group(subjects)
        room = sets.both(beside(group, 1), free)
        loose = sets.size(sets.both(sets.without(subjects, group), beside(room, 1)))
        return weights.free_space_by_group * (min(sets.size(room), i64(3)) + 2 * loose)
    if form == GROUPS:
        return _growing_groups(subjects, free, first.least, weights)
    return _parts_of_sets(pattern, city, weights)


def _growing_groups(subjects: Set, free: Set, least: i64, weights: Weights) -> i64:
    almost: i64 = 0
    while subjects and least > 1:
        group = first_group(subjects)
        subjects = sets.without(subjects, group)
        if sets.size(group) < least and sets.meet(beside(group, 1), free):
            almost += weights.nearness_of_a_group[least - sets.size(group) - 1]
    return almost


def _parts_of_sets(pattern: Pattern, city: vec[i64], weights: Weights) -> i64:
    """Spare parts count towards the next set, and half as much towards the one after."""
    whole = complete_sets(pattern, city)
    halves: i64 = 0
    parts: i64 = 0
    for term in pattern.terms:
        spare = sets.size(term.found_in(city)) - whole * term.least
        halves += min(spare, term.least) + min(spare, 2 * term.least)
        parts += term.least
    return weights.part_of_a_set * halves // (2 * parts + 2)


def growth_rates(setup: Setup) -> list[int]:
    """For each service, what a building adds to its owner's points whatever the rivals do."""
    return [
        sum([growth_rate(each.pattern, each.points) for each in card.clauses if each.is_plain])
        for card in setup.services
    ]


def growth_rate(pattern: Pattern, points: i64) -> int:
    """The hundredths of a point that a building adds, in cities built by lot."""
    total: i64 = 0
    for city in _SAMPLES:
        total += count(pattern, city) - count(pattern, _EMPTY)
    return WHOLE * points * total // (_SAMPLE_CITIES * SPACES)


def _cities_by_lot() -> list[vec[i64]]:
    rng, cities = Random(0), [_EMPTY[:] for _ in range(_SAMPLE_CITIES)]
    for city in cities:
        for space in range(i64(SPACES)):
            toggle(city, rng.randrange(2 * KINDS - 1) // 2, space)
        city[ANY] = EVERYWHERE
    return cities


_EMPTY: Final = vec[i64]([0] * CITY_SETS)
_SAMPLES: Final = _cities_by_lot()
