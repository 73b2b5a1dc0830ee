"""Every form of pattern, and every card, against a brute-force count on random cities."""

import random

import pytest
from librt.vecs import vec
from mypy_extensions import i64
from tests.games.micro_architects import brute_force
from tests.games.micro_architects.positions import GAME, random_city, spaces

import pentapolis
from pentapolis.games.micro_architects.advisor import promise
from pentapolis.games.micro_architects.advisor.weights import Weights
from pentapolis.games.micro_architects.reading import clauses
from pentapolis.games.micro_architects.reading.abilities import Reader
from pentapolis.games.micro_architects.reading.patterns import Patterns
from pentapolis.games.micro_architects.rules import patterns
from pentapolis.games.micro_architects.scene.highlights import scoring_buildings

OWN = pentapolis.load(GAME)
READER = Reader(Patterns(OWN.setup.green))
SCORING = [row.text("pattern") for deck in ("goals", "services") for row in OWN.content[deck]] + [
    "each building",
    "each house or landmark on grey",
    "each shop beside shop",
    "each shop on river beside 2 house or office",
    "each building beside 3 civic",
    "each office beside no building",
    "each house beside industry on mountain",
    "each green block with 2 colours + no landmark",
    "each grey block with shop on river + shop on mountain",
    "each block with no building",
    "each row with 3 house + 2 shop or civic",
    "each row with 8 building",
    "each column with no shop",
    "largest group of building",
    "largest group of office on green",
    "each group of 3 shop or house",
    "each group of 16 building",
    "each set of 3 civic",
    "each set of 2 shop + house or office + landmark on river",
    "each set of house on green + house on grey",
    "each house on edge",
    "each shop or office in corner",
    "largest group of building in centre",
    "each shop within 1 of landmark",
    "each house within 3 of 2 house",
    "each building on edge within 2 of no industry on river",
    "each civic within 10 of 16 building",
]
REQUIREMENTS = [row.text("pattern") for row in OWN.content["requirements"]] + [
    "this block with 2 landmark",
    "opposite block with no building",
    "surroundings with 4 building",
    "these columns with 2 colours + no shop on river",
    "this bank with 9 house or office",
    "this block with shop in corner + no house in centre",
]
RNG = random.Random(3)
CITIES = [random_city(RNG) for _ in range(250)]


def masks(city):
    kinds = [
        sum(1 << brute_force.ALL.index(space) for space, found in city.items() if found == letter)
        for letter in "SHOCIL"
    ]
    return vec[i64]([*kinds, sum(kinds)])


WEIGHTS = Weights(pentapolis.load("micro-architects").weights_file().values)
MASKS = [masks(city) for city in CITIES]


@pytest.mark.parametrize("text", SCORING)
def test_scoring_matches_brute_force(text):
    pattern = clauses.scoring(READER, 1, text)[0].pattern
    expected = [brute_force.count(text, city) for city in CITIES]
    assert len(set(expected)) > 1
    assert [patterns.count(pattern, city) for city in MASKS] == expected
    assert [len(scoring_buildings(pattern, city)) for city in MASKS] == expected
    assert [promise.worth(pattern, city, WEIGHTS, 1, 0) for city in MASKS] == expected


@pytest.mark.parametrize("text", REQUIREMENTS)
def test_requirements_match_brute_force(text):
    pattern = clauses.requirement(READER, 1, text)[0].pattern
    cases = [(at, (at + turn) % 8) for at in range(len(CITIES)) for turn in (0, 3)]
    expected = [brute_force.is_met(text, CITIES[at], block) for at, block in cases]
    assert set(expected) == {True, False}
    assert [patterns.is_met(pattern, MASKS[at], block) for at, block in cases] == expected
    lacking = [promise.lacking(pattern, MASKS[at], pattern.areas[block]) for at, block in cases]
    assert [number == 0 for number in lacking] == expected


@pytest.mark.parametrize(
    ("text", "city", "count"),
    [
        ("each shop beside office", " / S / O", 0),
        ("each shop beside office", ".......S / O", 0),
        ("each shop beside office", "OSO / .O", 1),
        ("each column with industry + civic", "I / / / C", 1),
        ("largest group of house", ".HHH / .H / .H", 4),
        ("each block with 3 colours", "SH / LL", 0),
        ("each set of shop + house", "SSS / / / HH", 2),
        ("each shop within 1 of office", " / S / O", 1),
        ("each house within 2 of house", "H..H", 0),
        ("each house at least 3 from industry", "I.HH / .HH", 2),
        ("each houses on the edge", "HH / HH / / .H", 4),
    ],
)
def test_examples(text, city, count):
    assert patterns.count(clauses.scoring(READER, 1, text)[0].pattern, masks(spaces(city))) == count
