import pytest
from tests.games.lineage.positions import RED, edited, family, sown

import pentapolis
from pentapolis.games.lineage import GAME
from pentapolis.kit import piles
from pentapolis.testing import legal_texts, play
from pentapolis.testing.playthrough import playthrough
from pentapolis.testing.scene_checks import CHECKS

TWO = "name,extraction,picture\nOak wood,0,forest\n<Ore>,5,volcano\n"
SIX = TWO + "a,1,field\nb,1,lake\nc,2,mountain\nd,3,pasture\n"


def load(folder, resources=None, **numbers):
    lines = (GAME.folder() / "content" / "numbers.csv").read_text(encoding="utf-8").splitlines()
    rows = dict(line.split(",") for line in lines)
    rows |= {name.replace("_", " "): value for name, value in numbers.items()}
    table = "".join(f"{name},{value}\n" for name, value in rows.items())
    (folder / "numbers.csv").write_text(table, encoding="utf-8")
    if resources:
        (folder / "resources.csv").write_text(resources, encoding="utf-8")
    return pentapolis.load("lineage", content=folder)


@pytest.mark.parametrize(
    ("resources", "numbers", "complaint"),
    [
        (TWO, {}, "column value.*'later trip stacks' is 3.*Use at most 2"),
        (SIX + "e,1,field\n", {}, "more than 6 rows"),
        (TWO + "a+b,1,lake\n", {}, "row 4, column name.*Rename"),
        (TWO + "pine,1,forest\n", {}, "row 4, column picture.*Row 2.*Use one of: field"),
        (None, {"expansion_types": 4}, "'expansion types' is 4.*Use at most 3"),
        (None, {"steal_roll": 7, "raze_roll": 8}, "'steal roll' is 7.*attack die"),
        (None, {"raze_roll": 3}, "'steal roll' is 4.*raze roll"),
        (None, {"expansions_per_drone": 1}, "from 2 to 32"),
        (None, {"stockpile_multiplier": 99}, "from 1 to 20"),
    ],
)
def test_content_that_cannot_be_played_is_refused(tmp_path, resources, numbers, complaint):
    with pytest.raises(pentapolis.PentapolisError, match=complaint):
        load(tmp_path, resources, **numbers)


def test_edited_numbers_change_the_rules(tmp_path):
    state = sown(game=load(tmp_path, stockpile_multiplier=7))
    play(state, "village 2-2", "village 5-3", "start I5", "start C3", "roll 1", "stop walking")
    state = edited(state, {"haul": {"trees": 1}}, tokens=["C2"])
    play(state, "roll 2", "walk C2")
    assert family(state, RED)["stockpile"] == {"trees": 7, "wheat": 7}


def test_the_largest_stockpile_pays_kind_by_kind(tmp_path):
    """All 8 tokens of a kind at 20 each, and 40 more from each player's trip, in every kind."""
    game = load(tmp_path, SIX, stockpile_multiplier=20, added_tokens=40, expansion_types=1)
    assert game.setup.most_of_a_kind() == 240 <= piles.MOST_TO_COVER
    state = sown([f"{x}-{y}" for y in "14" for x in "123456"], game)
    play(state, "village 2-2", "village 5-3")
    for scarce in game.setup.names:
        stockpile = dict.fromkeys(game.setup.names, 240) | {scarce: 2}
        rich = edited(
            state, {"stockpile": stockpile}, step="stack", site="B2", turn=RED, player=RED
        )
        assert family(rich, RED)["stockpile"] == stockpile
        barred = {text for text in game.action_texts if text.startswith("stack ")}
        assert barred - set(legal_texts(rich)) == {f"stack {scarce}+{scarce}+{scarce}"}


@pytest.mark.parametrize(
    ("resources", "numbers"),
    [
        (TWO, {"later_trip_stacks": 1, "expansion_tokens": 1, "expansion_types": 1}),
        (SIX, {"expansion_tokens": 4, "expansions_per_drone": 2, "stockpile_multiplier": 20}),
        (None, {"attack_die": 12, "raze_roll": 13, "flight_die": 1, "cells_per_pip": 1}),
        (None, {"present_rounds": 1, "walk_die": 1}),
    ],
)
def test_extreme_content_is_played_to_the_end_and_drawn(tmp_path, resources, numbers):
    run = playthrough(load(tmp_path, resources, future_rounds=10, **numbers), "greedy", 1)
    assert not [fault for state in run.states for fault in run.game.audit(state)]
    for check in CHECKS:
        check(run)
