import math
from itertools import pairwise

import pytest
from tests.drawing.boxes import box, counts, named

import pentapolis

PRIVATE = (
    *("Geography Connected", "Geography Separated", "Geometry Connected", "Geometry Separated"),
    "Politics",
)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_box_holds_what_the_rules_list(players):
    game = pentapolis.load("empirebuilder", players)
    parts = game.artist.printables()
    piles, names = counts(parts), counts(parts, by="name")
    assert [names[n] for n in ("Architect", "Woodsman", "Gatherer", "Artisan")] == [players] * 4
    assert (piles["Builders"], piles["Tiles"]) == (6, 4)
    for age, least in (("I", 16), ("II", 12), ("III", 12)):
        assert piles[f"Underlings of Age {age}"] >= least
    assert min(piles["Public Geography"], piles["Public Politics"]) >= 4
    assert min(piles[deck] for deck in PRIVATE) >= 6
    assert all(
        names[row.text("name")] for t in ("underlings", "missions") for row in game.content[t]
    )
    for single in ("Map", "Round tracker", "Score track", "Start marker", "Round marker"):
        assert piles[single] == 1
    assert all(piles[cube] >= 6 * players for cube in ("Wood", "Stone", "Gold"))
    for seat in range(players):
        own = counts(parts, seat)
        assert own["Council mat"] == 1 and own["Score marker"]
        assert own["Settlement, with a city on its back"] > 18


def test_eb6_the_private_decks_share_a_back_and_the_ages_do_not():
    parts = box("empirebuilder")
    assert len({each.back for each in parts if each.pile in PRIVATE}) == 1
    assert len({each.back for each in parts if each.pile.startswith("Underlings of Age")}) == 3


@pytest.mark.parametrize("players", [2, 3, 4])
def test_no_seam_enters_a_hex_and_a_building_fits_one(players):
    artist = pentapolis.load("empirebuilder", players).artist
    parts, island = artist.printables(), artist.art.island
    board = named(parts, "Map")
    scale = board.width_mm / island.width
    centres = [(x * scale, y * scale) for x, y in island.centres]
    apart = min(math.dist(centres[0], other) for other in centres[1:])
    assert named(parts, "Settlement, with a city on its back").width_mm < 0.73 * apart
    assert len(board.seams) > 10
    for seam in board.seams:
        for spot in (((x + a) / 2, (y + b) / 2) for (x, y), (a, b) in pairwise(seam)):
            assert min(math.dist(spot, centre) for centre in centres) > apart / 2 - 0.1
