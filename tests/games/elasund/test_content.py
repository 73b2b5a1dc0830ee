from collections import Counter

import pytest
from tests.games.elasund.positions import edited, numbers

import pentapolis
from pentapolis.core.content.problems import ContentError
from pentapolis.games.elasund import phases
from pentapolis.games.elasund.rules import sites
from pentapolis.kit import cells
from pentapolis.testing import scene_checks
from pentapolis.testing.playthrough import playthrough


def row(index, **cells):
    return lambda rows: rows[index].update(cells)


@pytest.mark.parametrize(
    ("table", "change", "words"),
    [
        ("buildings", row(4, permits=2), "row 6, column permits.*from 1 to 1"),
        ("buildings", row(6, permits=0), "row 8, column permits"),
        ("buildings", row(6, name="Town-Hall"), "row 10, column name.*Rename"),
        ("buildings", row(6, name="Church"), "row 8, column name"),
        ("buildings", row(0, cubes=1), "row 2, column cubes"),
        ("buildings", row(0, copies=2), "row 2, column copies"),
        ("buildings", row(6, rows=4), "row 8, column rows"),
        ("board", row(5, C=""), "no foundation"),
        ("board", row(6, C="church"), "row 8, column C.*another foundation"),
        ("board", row(5, C="", D="church"), "row 7, column D.*might not fit"),
        ("huts", row(0, square="Z4"), "row 2, column square.*not a square"),
        ("huts", row(0, square="F4"), "row 2, column square.*outside"),
        ("huts", row(0, square="E9"), "row 3, column square.*Another hut"),
        ("huts", row(0, square="C8"), "row 2, column square.*foundation"),
        ("huts", row(0, building="Smal hut"), "Did you mean 'Small hut'"),
        ("huts", row(2, player=1), "row 4, column building"),
        ("walls", row(8, wall=11), "no wall 9"),
        ("numbers", numbers(starting_gold=13), "at most 12"),
    ],
)
def test_content_that_cannot_be_played_is_refused(tmp_path, table, change, words):
    with pytest.raises(ContentError, match=words):
        pentapolis.load("elasund", content=edited(tmp_path, **{table: change}))


def add_odd_buildings(rows):
    palace = {"name": "<Palace> & {co}", "columns": 3, "rows": 3, "permits": 4, "cubes": 4}
    rows.append(rows[-1] | palace | {"picture": "", "produces": "gold"})
    rows.append(rows[2] | {"name": "Rope walk", "columns": 3, "copies": 9, "gold": 0, "cubes": 2})
    rows.append(rows[2] | {"name": "Shed", "columns": 1, "copies": 20, "gold": 0})


VARIANTS = {
    "odd buildings": {
        "buildings": add_odd_buildings,
        "numbers": numbers(columns_for_2=9, highest_permit=7),
    },
    "a full board": {
        "buildings": add_odd_buildings,
        "numbers": numbers(cubes=30, round_limit=60, church_gold=0),
    },
    "an empty bank": {"numbers": numbers(bank_gold=12, influence_per_colour=2, round_limit=25)},
    "bare tables": {
        "walls": list.clear,
        "trade": list.clear,
        "huts": list.clear,
        "numbers": numbers(starting_influence=0, highest_permit=0, round_limit=20),
    },
}


@pytest.mark.parametrize("bot", ["random", "greedy"])
@pytest.mark.parametrize("variant", VARIANTS)
def test_a_variant_plays_to_the_end_and_can_be_drawn(tmp_path, variant, bot):
    game = pentapolis.load("elasund", content=edited(tmp_path, **VARIANTS[variant]))
    run = playthrough(game, bot, 1)
    assert not [fault for state in run.states for fault in game.audit(state)]
    scene_checks.every_legal_action_can_be_tapped(run)
    assert game.artist.printables()


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_masks_find_the_same_sites_as_trying_every_square(tmp_path, players):
    game = pentapolis.load(
        "elasund", players, content=edited(tmp_path, buildings=add_odd_buildings)
    )
    setup, found = game.setup, Counter()
    for state in playthrough(game, "random", 2).states:
        if state.phase == phases.BUILD and state.builds_left:
            verdicts = {
                game.verbs.build.on(building.kind) + corner: sites.verdict(
                    state, state.turn, building, corner
                )
                for building in setup.for_sale
                if state.in_supply(building, state.turn)
                for corner in cells.members(building.corners)
            }
            replacing = state.copy()
            replacing.phase = phases.REPLACE
            for listed, wanted in ((state, sites.ALLOWED), (replacing, sites.REPLACES)):
                expected = [build for build, verdict in verdicts.items() if verdict == wanted]
                assert list(filter(game.verbs.build.covers, listed.legal_actions())) == expected
                found[wanted] += len(expected)
    assert found[sites.ALLOWED] > 100 and found[sites.REPLACES] > 10
