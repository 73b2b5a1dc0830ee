"""The engine's count of sets against a brute force that shares no geometry or search with it."""

import itertools
import random
from functools import cache

import pytest
from tests.games.empirebuilder.positions import standard

from pentapolis.games.empirebuilder.board import LAND, Board
from pentapolis.games.empirebuilder.components.missions import ALL, Mission
from pentapolis.games.empirebuilder.components.survey import Survey
from pentapolis.games.empirebuilder.reading.missions import read_mission
from pentapolis.games.empirebuilder.reading.placements import Placer
from pentapolis.games.empirebuilder.scene.missions import best_sets
from pentapolis.kit.cells import gathered

FORMS = (
    *("pair", "grouping of 3", "grouping of 4", "grouping value 4", "line", "line of 4"),
    *("triangle", "bend", "diamond", "arc", "star", "pair on forest/plains"),
    "grouping value 3 with forest + mountain",
    "grouping all beside rival with city",
    "grouping beside rival city",
    "grouping linking 2 citadels",
    *("2 separated buildings", "3 separated buildings", "3 separated pairs"),
    *("2 separated triangles", "2 separated groupings value 3", "2 separated cities"),
    "city separated from pair",
    "building separated from building",
    "grouping with city separated from building beside lake",
    "city separated from building beside rival separated from building on forest/plains",
    "pair separated from city separated from building",
)
EMPIRES = 80
SPOTS = [(column - row // 2, row) for row in range(11) for column in range(11)]
SPECIAL = {47: "citadel", 50: "citadel", 82: "citadel", 60: "lake", 74: "lake", 38: "lake"}


def span(one, other):
    """The square of the distance between two hexes' centres."""
    q, r = SPOTS[one][0] - SPOTS[other][0], SPOTS[one][1] - SPOTS[other][1]
    return q * q + q * r + r * r


NEAR = [{other for other in range(121) if span(one, other) == 1} for one in range(121)]
SPANS = {
    "line": ([1, 1, 4], [1, 1, 1, 4, 4, 9]),
    "triangle": ([1, 1, 1],),
    "bend": ([1, 1, 3],),
    "diamond": ([1, 1, 1, 1, 1, 3],),
    "arc": ([1, 1, 1, 3, 3, 4],),
    "star": ([1, 1, 1, 3, 3, 3],),
}


@cache
def placer():
    rng = random.Random(0)
    terrains = [SPECIAL.get(place) or rng.choice(LAND) for place in range(121)]
    board = Board(list(map(str, range(121))), terrains, SPOTS)
    return board, Placer(board)


def linked(start, places):
    found = {start}
    while more := {near for place in found for near in NEAR[place]} & places - found:
        found |= more
    return frozenset(found)


def fits(pattern, places, cities, rivals, rival_cities):
    terrains = placer()[0].terrains
    if linked(min(places), places) != places or len(places) + len(places & cities) < pattern.value:
        return False
    spans = sorted(itertools.starmap(span, itertools.combinations(places, 2)))
    if spans not in SPANS.get(pattern.shape, [spans]):
        return False
    citadels = {near for place in places for near in NEAR[place] if terrains[near] == "citadel"}
    meets = {
        "on": lambda place, wanted: terrains[place] in wanted,
        "beside": lambda place, wanted: any(terrains[near] in wanted for near in NEAR[place]),
        "city": lambda place, _: place in cities,
        "rival": lambda place, _: bool(NEAR[place] & rivals),
        "rival city": lambda place, _: bool(NEAR[place] & rival_cities),
    }
    return len(citadels) >= pattern.citadels and all(
        sum(meets[need.kind](place, need.terrains) for place in places)
        >= (len(places) if need.least == ALL else need.least)
        for need in pattern.needs
    )


def every_set(patterns, own, *others):
    choices = []
    for pattern in patterns:
        sizes = range(pattern.smallest, pattern.largest + 1)
        subsets = (frozenset(c) for size in sizes for c in itertools.combinations(own, size))
        choices += [[s for s in subsets if fits(pattern, s, *others)]] * pattern.copies
    clump = {place: linked(place, own) for place in own}
    return {
        frozenset().union(*parts)
        for parts in itertools.product(*choices)
        if len({clump[min(part)] for part in parts}) == len(parts)
    }


def most_disjoint(sets, own):
    @cache
    def most(free):
        if not free:
            return 0
        first = min(free)
        with_first = (1 + most(free - one) for one in sets if first in one and one <= free)
        return max(most(free - {first}), 0, *with_first)

    return most(frozenset(own))


def random_empire(rng, count, seeds):
    land = [place for place in range(33, 99) if place not in SPECIAL]
    own = set(rng.sample(land, seeds))
    while len(own) < count:
        own.add(rng.choice([near for place in own for near in NEAR[place] if near in land]))
    rivals = set(rng.sample([place for place in land if place not in own], 14))
    cities = set(rng.sample(sorted(own), count // 2))
    return own, cities, rivals, set(rng.sample(sorted(rivals), 6))


def surveyed(own, cities, rivals, rival_cities):
    board = placer()[0]
    survey = Survey(board)
    survey.suppose(gathered(own), gathered(cities))
    survey.by_rival = board.beside(gathered(rivals))
    survey.by_rival_city = board.beside(gathered(rival_cities))
    return survey


@cache
def mission_of(form):
    return Mission(form, 0, [placer()[1].place(pattern) for pattern in read_mission(form)])


def steps_to_score(form, empire):
    survey = surveyed(*empire)
    survey.count_sets(mission_of(form))
    return survey.packing.steps


def check(form, empires):
    patterns, mission, counts = read_mission(form), mission_of(form), []
    for empire in empires:
        survey, valid = surveyed(*empire), every_set(patterns, *empire)
        expected = most_disjoint(valid, empire[0])
        assert survey.count_sets(mission) == expected, empire
        assert survey.has_set(mission) == (expected > 0)
        shown = [frozenset(itertools.chain(*one)) for one in best_sets(survey, mission)]
        assert len(shown) == expected and set(shown) <= valid
        assert len(frozenset().union(*shown)) == sum(map(len, shown))
        counts.append(expected)
    return counts


@pytest.mark.parametrize("form", dict.fromkeys([*FORMS, *(m["set"] for m in standard("missions"))]))
def test_the_count_and_the_outlined_sets_match_brute_force(form):
    rng = random.Random(form)
    seeds = (3, 4, 5) if "separated" in form else (1, 1, 2)
    empires = (random_empire(rng, rng.randint(7, 12), rng.choice(seeds)) for _ in range(EMPIRES))
    counts = check(form, empires)
    assert max(counts) > 0 or form not in FORMS


@pytest.mark.parametrize(
    ("form", "buildings", "seeds"),
    [
        ("grouping of 4 with forest + city + beside rival", 21, 1),
        ("bend", 24, 1),
        ("pair with city separated from pair beside rival", 24, 4),
    ],
)
def test_searches_long_enough_to_use_prices_match_brute_force(form, buildings, seeds):
    rng = random.Random(form)
    empires = (random_empire(rng, buildings, seeds) for _ in range(400))
    hard = (empire for empire in empires if steps_to_score(form, empire) > 160)
    assert len(check(form, itertools.islice(hard, 6))) == 6


@pytest.mark.parametrize("form", ["grouping of 4 with forest + city", "grouping value 5", "arc"])
def test_dense_empires_of_thirty_take_few_steps(form):
    rng = random.Random(form)
    assert 0 < max(steps_to_score(form, random_empire(rng, 30, 1)) for _ in range(5)) < 20_000
